package playground;

import org.jspecify.annotations.Nullable;

/** Turns pointer events into strokes. Only one pointer acts, and a second one cancels the first. */
final class Gestures {
  private static final double DOUBLE_CLICK_MILLIS = 500;
  private static final double DOUBLE_CLICK_RANGE = 0.3;

  private final Controls controls;
  private @Nullable Stroke stroke;
  private int pointer;
  private @Nullable Point lastTap;
  private double lastTapTime;

  Gestures(Controls controls) {
    this.controls = controls;
  }

  /** {@code first} is false if another finger is already on the screen. */
  void down(int id, boolean first, Point point, double millis) {
    if (stroke != null || !first) {
      cancel();
      return;
    }
    boolean repeat =
        lastTap != null
            && lastTap.distanceTo(point) < DOUBLE_CLICK_RANGE
            && millis - lastTapTime < DOUBLE_CLICK_MILLIS;
    pointer = id;
    stroke =
        new Stroke(
            controls.board(), point, repeat ? Stroke.Source.SECOND_CLICK : Stroke.Source.POINTER);
    controls.update(stroke);
  }

  void move(int id, Point point) {
    if (stroke != null && id == pointer) {
      stroke.extendTo(point);
      controls.update(stroke);
    }
  }

  void up(int id, Point point, double millis) {
    move(id, point);
    Stroke finished = stroke;
    if (finished != null && id == pointer) {
      stroke = null;
      lastTap = finished.isTap() ? point : null;
      lastTapTime = millis;
      controls.finish(finished);
    }
  }

  void cancel() {
    if (stroke != null) {
      stroke = null;
      controls.cancel();
    }
  }

  boolean isActive() {
    return stroke != null;
  }
}
