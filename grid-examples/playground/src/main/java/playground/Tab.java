package playground;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The part of a tab that all three share: a canvas, its input, and when to draw it. */
final class Tab implements Address.Part {
  /** What is particular to one tab. */
  interface View {
    Controls controls();

    /** Draws the board when no animation is playing. */
    void draw();

    /** Writes the status, and brings the buttons up to date. */
    void report(boolean animating);

    /** Is called in each frame in which no animation is playing. It may start one. */
    default void idle(boolean motion) {}

    /** Is called when the address has replaced what was on the board. */
    default void opened() {}
  }

  final Timeline timeline = new Timeline();
  final Painter painter;

  private final String id;
  private final HTMLCanvasElement canvas;
  private final View view;
  private final CanvasInput input;
  private boolean stale = true;

  /** Creates the tab's view, and starts to listen for input. */
  Tab(String id, Function<Tab, View> newView) {
    this.id = id;
    canvas = (HTMLCanvasElement) Page.element(id + "-board");
    painter = new Painter(canvas);
    view = newView.apply(this);
    input = new CanvasInput(canvas, painter, view.controls(), this::redraw);
    on("undo", "click", this::undo);
    input.onUndoKey(this::undo);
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

  private void undo() {
    if (view.controls().canUndo()) {
      timeline.clear();
      view.controls().undo();
      redraw();
    }
  }

  @Override
  public Map<String, String> save() {
    return view.controls().save();
  }

  @Override
  public void open(Map<String, String> fields) {
    input.gestures.cancel();
    view.controls().open(fields);
    timeline.clear();
    view.opened();
    redraw();
  }

  /** Lets some milliseconds pass. Runs {@code changed} if it draws, except during a stroke. */
  void frame(double millis, Runnable changed) {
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
    if (!input.gestures.isActive()) {
      changed.run();
    }
    stale = false;
  }
}
