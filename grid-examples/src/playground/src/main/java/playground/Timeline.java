package playground;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.DoubleConsumer;

/**
 * Scenes that play one after another, and the input that waits for them. Nothing that the player
 * does meanwhile is lost: it is served in order, and the scenes hurry.
 */
final class Timeline {
  private static final double HURRY = 4;

  private final Queue<Scene> scenes = new ArrayDeque<>();
  private final Queue<Runnable> inputs = new ArrayDeque<>();
  private final double pace = Page.wantsLittleMotion() ? HURRY : 1;
  private double elapsed;

  private record Scene(double millis, DoubleConsumer draw) {}

  /** Adds a scene, which is told how far along it is, from 0 up to 1. */
  void show(double millis, DoubleConsumer draw) {
    scenes.add(new Scene(millis, draw));
  }

  /** Runs an action once all that came before it has been shown. */
  void then(Runnable input) {
    inputs.add(input);
  }

  boolean isBusy() {
    return !scenes.isEmpty() || !inputs.isEmpty();
  }

  /**
   * Lets time pass, and returns whether a scene is to be drawn. If none is left, {@code idle} may
   * add one.
   */
  boolean advance(double millis, Runnable idle) {
    elapsed += millis * (inputs.isEmpty() ? pace : HURRY);
    while (!scenes.isEmpty() && elapsed >= scenes.peek().millis) {
      elapsed -= scenes.remove().millis;
    }
    while (scenes.isEmpty() && !inputs.isEmpty()) {
      inputs.remove().run();
      elapsed = 0;
    }
    if (scenes.isEmpty()) {
      idle.run();
    }
    elapsed = scenes.isEmpty() ? 0 : Math.min(elapsed, scenes.element().millis);
    return !scenes.isEmpty();
  }

  void draw() {
    scenes.element().draw.accept(elapsed / Math.max(scenes.element().millis, 1));
  }
}
