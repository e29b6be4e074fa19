package io.github.gridphysics.core.internal;

import static io.github.gridphysics.core.Neighborhood.EIGHT;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Neighborhood;
import java.util.Set;

/** Counts neighbours for 64 cells at a time, in one pass for each neighbour. */
public final class Neighbors {
  /** Steps down and right: to the four sides, and then to the four corners. */
  private static final int[][] STEPS = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
  };

  private Neighbors() {}

  /** Returns whether cells that share only a corner are neighbours. */
  public static boolean hasDiagonals(Neighborhood neighborhood) {
    return neighborhood == EIGHT;
  }

  /**
   * Returns the cells with at least {@code minimum} neighbours that are set in {@code plane} or lie
   * beyond one of {@code openSides}.
   */
  public static long[] atLeast(
      Shape shape, long[] plane, Set<Direction> openSides, Neighborhood neighborhood, int minimum) {
    int neighbors = hasDiagonals(neighborhood) ? 8 : 4;
    if (minimum > neighbors) {
      return shape.newPlane();
    }
    // A tally in unary: moreThan[n] holds the cells that have met more than n neighbours so far.
    long[][] moreThan = new long[minimum][shape.words()];
    for (int k = 0; k < neighbors; k++) {
      long[] met = beside(shape, plane, openSides, STEPS[k][0], STEPS[k][1]);
      for (int n = minimum - 1; n >= 0; n--) {
        long[] tally = moreThan[n];
        long[] oneFewer = n == 0 ? met : moreThan[n - 1];
        for (int i = 0; i < met.length; i++) {
          tally[i] |= oneFewer[i] & met[i];
        }
      }
    }
    return moreThan[minimum - 1];
  }

  /** Returns the cells from which a step leads to a set cell, or beyond one of the open sides. */
  public static long[] beside(
      Shape shape, long[] plane, Set<Direction> openSides, int down, int right) {
    long[] result = Motions.translate(shape, plane, -down, -right);
    for (Direction side : openSides) {
      if (side.rowStep() * down + side.columnStep() * right > 0) {
        Bits.setEdge(shape, result, side);
      }
    }
    return result;
  }
}
