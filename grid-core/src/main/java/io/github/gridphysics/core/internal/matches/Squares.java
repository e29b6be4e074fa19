package io.github.gridphysics.core.internal.matches;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import java.util.Arrays;

/**
 * Finds 2x2 squares of cells with the same code, and the swaps that make one, 64 cells at a time.
 */
final class Squares {
  private static final Step ACROSS = Step.of(RIGHT);
  private static final Step BELOW = Step.of(DOWN);

  private Squares() {}

  /** Returns the cells of the squares, in a new plane. */
  static long[] find(KeyedCells grid) {
    Layout layout = grid.layout();
    long[] cells = corners(layout, grid.alike(ACROSS), grid.alike(BELOW));
    StraightRuns.draw(layout, cells, ACROSS, 2);
    StraightRuns.draw(layout, cells, BELOW, 2);
    return cells;
  }

  private static long[] corners(Layout layout, long[] across, long[] down) {
    for (int i = 0; i < down.length; i++) {
      down[i] &= across[i] & BELOW.ahead(layout, across, i);
    }
    return down;
  }

  /**
   * Adds the swaps that make a square to {@code pairs}, which has the first cell of each swap along
   * a row, and along a column.
   *
   * <pre>{@code
   * A o A     The left A moves to o. Three comparisons show that it makes a square:
   * . A A     with the cell below o, that cell with its right neighbour, and that with the cell above it.
   * }</pre>
   */
  static void addSwaps(KeyedCells grid, long[][] pairs) {
    Layout layout = grid.layout();
    // For each of the 3x3 cells around a cell, in reading order: the cells that have the same key
    // as that neighbour.
    long[][] alike = new long[9][];
    Arrays.setAll(alike, k -> k == 4 ? grid.cells() : grid.alike(Step.of(k / 3 - 1, k % 3 - 1)));
    for (int axis = 0; axis < 2; axis++) {
      int way = axis == 0 ? 1 : 3;
      Step step = Stencil.FOUR.forward(axis);
      long[] forward = gains(layout, alike, way);
      long[] back = gains(layout, alike, -way);
      for (int i = 0; i < forward.length; i++) {
        pairs[axis][i] |= (forward[i] | step.ahead(layout, back, i)) & ~alike[4 + way][i];
      }
    }
  }

  /** Returns the cells that would make a square if they moved one step in a direction. */
  private static long[] gains(Layout layout, long[][] alike, int way) {
    long[] gains = layout.newPlane();
    for (int side : new int[] {3 / way, -3 / way}) {
      int corner = offset(layout, way) + offset(layout, side);
      for (int i = 0; i < gains.length; i++) {
        gains[i] |=
            alike[4 + way + side][i]
                & Bits.window(alike[4 + way], (i << 6) + corner)
                & Bits.window(alike[4 - side], (i << 6) + corner + offset(layout, way));
      }
    }
    return gains;
  }

  private static int offset(Layout layout, int way) {
    return layout.index(way / 3, way % 3);
  }
}
