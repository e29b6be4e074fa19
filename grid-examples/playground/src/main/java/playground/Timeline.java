package playground;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.DoubleConsumer;

/**
 * Animations that play one after another, and the input that waits for them. They hurry while input
 * waits.
 */
final class Timeline {
  private static final double HURRY = 4;

  private final Queue<Scene> scenes = new ArrayDeque<>();
  private final Queue<Runnable> inputs = new ArrayDeque<>();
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

  /** Leaves out the first milliseconds of the scene that is playing. */
  void skip(double millis) {
    elapsed += millis;
  }

  /** Drops every scene, and the input that was waiting. */
  void clear() {
    scenes.clear();
    inputs.clear();
    elapsed = 0;
  }

  boolean isBusy() {
    return !scenes.isEmpty() || !inputs.isEmpty();
  }

  /** Returns how many scenes are still to be shown, with a fraction for the one that is playing. */
  double scenesLeft() {
    return scenes.isEmpty() ? 0 : scenes.size() - elapsed / scenes.element().millis;
  }

  /**
   * Lets time pass. If no scene is left, {@code idle} may add one. With no {@code motion}, every
   * scene is skipped.
   */
  void advance(double millis, boolean motion, Runnable idle) {
    elapsed += millis * (inputs.isEmpty() ? 1 : HURRY);
    dropEndedScenes(motion);
    while (scenes.isEmpty() && !inputs.isEmpty()) {
      elapsed = 0;
      inputs.remove().run();
      dropEndedScenes(motion);
    }
    if (scenes.isEmpty()) {
      idle.run();
      dropEndedScenes(motion);
    }
    elapsed = scenes.isEmpty() ? 0 : elapsed;
  }

  private void dropEndedScenes(boolean motion) {
    while (!scenes.isEmpty() && (!motion || elapsed >= scenes.element().millis)) {
      elapsed -= scenes.remove().millis;
    }
  }

  /** Draws the current scene. There must be one. */
  void draw() {
    scenes.element().draw.accept(elapsed / scenes.element().millis);
  }
}
