package playground;

import io.github.gridphysics.core.Cell;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The few things that the tabs need of the document. */
final class Page {
  private Page() {}

  static HTMLElement element(String id) {
    return HTMLDocument.current().getElementById(id);
  }

  static void on(String id, String event, Runnable action) {
    element(id).addEventListener(event, unused -> action.run());
  }

  /**
   * Sets a text. One that is the same is left alone, so that a screen reader does not repeat it.
   */
  static void say(String id, String text) {
    if (!text.equals(element(id).getTextContent())) {
      element(id).setTextContent(text);
    }
  }

  /** Returns a count with its noun. */
  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Names a cell as the library does, from 0. */
  static String name(Cell cell) {
    return "(" + cell.row() + ", " + cell.column() + ")";
  }

  /** Returns the value of the radio button that is chosen in a group. */
  @JSBody(
      params = "group",
      script = "return document.querySelector('input[name=' + group + ']:checked').value;")
  static native String choice(String group);

  @JSBody(params = "id", script = "return document.getElementById(id).value;")
  static native String value(String id);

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

  @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
  static native boolean wantsLittleMotion();
}
