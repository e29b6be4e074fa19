package playground;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The few things that the tabs need from the browser. */
final class Page {
  private Page() {}

  static HTMLElement element(String id) {
    return HTMLDocument.current().getElementById(id);
  }

  /**
   * Sets a text. If it is the same, it is left alone, so that a screen reader does not repeat it.
   */
  static void say(String id, String text) {
    if (!text.equals(element(id).getTextContent())) {
      element(id).setTextContent(text);
    }
  }

  /** Returns the value of the radio button that is chosen in a group. */
  @JSBody(
      params = "group",
      script = "return document.querySelector('input[name=' + group + ']:checked').value;")
  static native String choice(String group);

  @JSBody(
      params = {"group", "value"},
      script =
          "document.querySelector('input[name=' + group + '][value=' + value + ']').checked = true;")
  static native void choose(String group, String value);

  @JSBody(params = "id", script = "return document.getElementById(id).value;")
  static native String value(String id);

  @JSBody(
      params = {"id", "value"},
      script = "document.getElementById(id).value = value;")
  static native void setValue(String id, String value);

  /** Returns the part of the address after its {@code #}. */
  @JSBody(script = "return location.hash.slice(1);")
  static native String address();

  @JSBody(params = "text", script = "history.replaceState(null, '', '#' + text);")
  static native void setAddress(String text);

  /** Reads a number from an event, such as {@code pointerId}. */
  @JSBody(
      params = {"event", "name"},
      script = "return event[name];")
  static native double number(Event event, String name);

  @JSBody(
      params = {"event", "name"},
      script = "return event[name];")
  static native boolean flag(Event event, String name);

  @JSBody(
      params = {"element", "event"},
      script = "element.setPointerCapture(event.pointerId);")
  static native void capture(HTMLElement element, Event event);

  /** Returns how far across an element a pointer is, from 0 to 1. */
  @JSBody(
      params = {"element", "event"},
      script =
          "var box = element.getBoundingClientRect(); return (event.clientX - box.left) / box.width;")
  static native double across(HTMLElement element, Event event);

  @JSBody(
      params = {"element", "event"},
      script =
          "var box = element.getBoundingClientRect(); return (event.clientY - box.top) / box.height;")
  static native double down(HTMLElement element, Event event);

  /** Returns how many of the screen's own pixels an element is wide. */
  @JSBody(
      params = "element",
      script = "return Math.round(element.getBoundingClientRect().width * devicePixelRatio);")
  static native int pixels(HTMLElement element);

  /** Returns whether an element has the focus, and got it by keyboard. */
  @JSBody(params = "element", script = "return element.matches(':focus-visible');")
  static native boolean showsFocus(HTMLElement element);

  @JSBody(script = "return !matchMedia('(prefers-reduced-motion: reduce)').matches;")
  static native boolean wantsMotion();

  @JSBody(script = "return matchMedia('(forced-colors: active)').matches;")
  static native boolean forcesColours();

  @JSBody(script = "return document.activeElement.type === 'text';")
  static native boolean isTyping();
}
