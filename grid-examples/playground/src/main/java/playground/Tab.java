package playground;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The part of a tab that all three share: a canvas, its input, and when to draw it. */
final class Tab {
  /** What is particular to one tab. */
  interface View {
    Controls controls();

    /** Draws the board when no animation is playing. */
    void draw();

    /** Writes the status, and brings the buttons up to date. */
    void report(boolean animating);

    /** Is called in each frame in which no animation is playing. It may start one. */
    default void idle(boolean motion) {}
  }

  final Timeline timeline = new Timeline();
  final Painter painter;

  private final String id;
  private final HTMLCanvasElement canvas;
  private boolean stale = true;

  Tab(String id) {
    this.id = id;
    canvas = (HTMLCanvasElement) Page.element(id + "-board");
    painter = new Painter(canvas);
  }

  /** Runs an action when one of this tab's controls is used. */
  void on(String control, String event, Runnable action) {
    Page.element(id + "-" + control)
        .addEventListener(
            event,
            unused -> {
              action.run();
              redraw();
            });
  }

  void say(String part, String text) {
    Page.say(id + "-" + part, text);
  }

  /** Unlike {@code disabled}, this lets a button keep the keyboard's focus. */
  void enable(String control, boolean enabled) {
    Page.element(id + "-" + control).setAttribute("aria-disabled", String.valueOf(!enabled));
  }

  void redraw() {
    stale = true;
  }

  /**
   * Starts to listen for input. Returns the action for each frame, which takes the milliseconds
   * since the last.
   */
  DoubleConsumer start(View view) {
    CanvasInput input = new CanvasInput(canvas, painter, view.controls(), this::redraw);
    Runnable undo =
        () -> {
          if (view.controls().canUndo()) {
            timeline.clear();
            view.controls().undo();
            redraw();
          }
        };
    on("undo", "click", undo);
    input.onUndoKey(undo);
    return millis -> frame(view, input, millis);
  }

  private void frame(View view, CanvasInput input, double millis) {
    boolean motion = Page.wantsMotion();
    stale |= timeline.isBusy();
    timeline.advance(millis, motion, () -> view.idle(motion));
    boolean animating = timeline.isBusy();
    if (!(painter.fit(view.controls().board()) || stale || animating)) {
      return;
    }
    painter.clear();
    view.controls().aim(Optional.of(input.cursor.place()).filter(cell -> input.showsCursor()));
    if (animating) {
      timeline.draw();
    } else {
      view.draw();
      // The board as text, for screen readers and for the browser check.
      say("text", view.controls().board().toString());
      say("cursor", input.showsCursor() ? input.cursor.describe() : "");
    }
    if (input.showsCursor()) {
      painter.cursor(input.cursor.point());
    }
    view.report(animating);
    enable("undo", view.controls().canUndo());
    canvas
        .getStyle()
        .setProperty("touch-action", view.controls().takesDrags() ? "pinch-zoom" : "manipulation");
    canvas.setAttribute("aria-busy", String.valueOf(animating));
    stale = false;
  }
}
