package playground;

import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Passes a canvas's pointer and key events to {@link Gestures} and a {@link KeyCursor}. */
final class CanvasInput {
  final Gestures gestures;
  final KeyCursor cursor;

  private final HTMLElement canvas;
  private final Painter painter;
  private boolean byKeys;

  /** {@code changed} is called after each event. */
  CanvasInput(HTMLElement canvas, Painter painter, Controls controls, Runnable changed) {
    this.canvas = canvas;
    this.painter = painter;
    gestures = new Gestures(controls);
    cursor = new KeyCursor(controls);
    Map<String, Consumer<Event>> handlers =
        Map.of(
            "pointerdown", this::pointerDown,
            "pointermove", event -> gestures.move(id(event), point(event)),
            "pointerup",
                event -> gestures.up(id(event), point(event), Page.number(event, "timeStamp")),
            "pointercancel", event -> gestures.cancel(),
            "keydown", event -> keyDown((KeyboardEvent) event),
            "focus", event -> byKeys = Page.showsFocus(canvas),
            "blur", event -> byKeys = false);
    handlers.forEach(
        (type, handler) ->
            canvas.addEventListener(
                type,
                event -> {
                  handler.accept(event);
                  changed.run();
                }));
    // The browser would take a quick stroke for a fling, and then drop the tap that follows it.
    canvas.addEventListener(
        "touchmove",
        event -> {
          if (gestures.isActive() && controls.takesDrags() && Page.flag(event, "cancelable")) {
            event.preventDefault();
          }
        });
    // The second finger of a pinch may land outside the canvas.
    HTMLDocument.current()
        .addEventListener(
            "pointerdown",
            event -> {
              if (!Page.flag(event, "isPrimary")) {
                gestures.cancel();
                changed.run();
              }
            });
  }

  boolean showsCursor() {
    return byKeys;
  }

  private static int id(Event event) {
    return (int) Page.number(event, "pointerId");
  }

  private Point point(Event event) {
    return painter.toPoint(Page.down(canvas, event), Page.across(canvas, event));
  }

  private void pointerDown(Event event) {
    if (Page.number(event, "button") == 0) {
      Page.capture(canvas, event);
      byKeys = false;
      cursor.moveTo(point(event).cell());
      gestures.down(
          id(event), Page.flag(event, "isPrimary"), point(event), Page.number(event, "timeStamp"));
    }
  }

  /**
   * Runs an action for Ctrl+Z anywhere on the page while this board shows, except in a text field
   * or during a stroke.
   */
  void onUndoKey(Runnable action) {
    HTMLDocument.current()
        .addEventListener(
            "keydown",
            event -> {
              if (key((KeyboardEvent) event).isUndo()
                  && !gestures.isActive()
                  && !Page.isTyping()
                  && canvas.getClientWidth() > 0) {
                event.preventDefault();
                action.run();
              }
            });
  }

  private static KeyCursor.Key key(KeyboardEvent event) {
    return new KeyCursor.Key(
        event.getKey(),
        event.isShiftKey(),
        event.isCtrlKey() || event.isMetaKey(),
        event.isAltKey(),
        Page.flag(event, "repeat"));
  }

  private void keyDown(KeyboardEvent event) {
    if (gestures.isActive()) {
      if (event.getKey().equals("Escape")) {
        gestures.cancel();
      }
    } else if (cursor.press(key(event))) {
      event.preventDefault();
      byKeys = true;
    }
  }
}
