package io.github.gridphysics.examples.problems;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;

/**
 * Boxes, problem 9455 of the Baekjoon Online Judge.
 *
 * <p>Some cells of an upright grid hold a box. Each box falls until it lies on the floor or on
 * another box. How many cells do they travel, all together?
 *
 * <pre>{@code
 * 10      00
 * 01  ->  10   (2 in all)
 * 10      11
 * }</pre>
 */
public final class Boxes {
  private static final CellGravity<Integer> GRAVITY = CellGravity.withEmpty(0);

  private Boxes() {}

  /**
   * Lets the boxes fall, where 1 is a box and 0 is none. The answer is the result's {@link
   * Fall#totalDistance totalDistance()}.
   */
  public static Fall<Integer> solve(Grid<Integer> boxes) {
    return GRAVITY.settle(boxes);
  }
}
