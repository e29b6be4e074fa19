package io.github.gridphysics.gravity.internal;

import org.jspecify.annotations.Nullable;

/**
 * The options of slide gravity. Every kernel that slides takes this whole value.
 *
 * @param mirrored whether cells try the right first
 * @param test says whether a slide is allowed, or is null if all are
 */
public record SlideOptions<T>(boolean mirrored, @Nullable Test<T> test) {
  /** Says whether a cell may slide. */
  @FunctionalInterface
  public interface Test<T> {
    /** Takes a cell, the cell below it, and the cell on the side that it would slide to. */
    boolean test(T value, T below, T beside);
  }
}
