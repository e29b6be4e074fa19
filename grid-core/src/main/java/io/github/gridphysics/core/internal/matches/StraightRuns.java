package io.github.gridphysics.core.internal.matches;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import io.github.gridphysics.core.internal.groups.EqualNeighbors;

/**
 * Finds straight runs of cells that have the same code.
 *
 * <p>A cell is <i>joined</i> if the next cell has the same code, so a run of n cells is n - 1 joins
 * in a row.
 *
 * <ol>
 *   <li>AND the joins with shifted copies of themselves. What is left is the first cell of each
 *       long run.
 *   <li>OR those cells with shifted copies of themselves, to get the whole runs.
 * </ol>
 *
 * <p>The shifts double each time, so each step takes log n passes.
 */
public final class StraightRuns {
  private StraightRuns() {}

  /** Returns those of {@code cells} that lie in a run of at least {@code length} equal codes. */
  public static long[] find(
      Layout layout, long[] cells, long[][] codes, Stencil along, int length) {
    if (length == 1) {
      return cells;
    }
    return Threes.supports(layout, codes, along, length)
        ? Threes.lines(layout, cells, codes)
        : byAxes(layout, cells, codes, along, length);
  }

  static long[] byAxes(Layout layout, long[] cells, long[][] codes, Stencil along, int length) {
    long[] result = null;
    for (int axis = 0; axis < along.axes(); axis++) {
      Step step = along.forward(axis);
      long[] runs =
          keepFirsts(layout, EqualNeighbors.find(layout, cells, codes, step), step, length);
      if (!Bits.isEmpty(runs)) {
        draw(layout, runs, step, length);
      }
      result = result == null ? runs : Bits.orInPlace(result, runs);
    }
    return checkNotNull(result);
  }

  /** Keeps in place those of {@code joins} at which a run of {@code length} cells begins. */
  private static long[] keepFirsts(Layout layout, long[] joins, Step forward, int length) {
    if (length > (forward.down() == 0 ? layout.columns() : layout.rows())) {
      return layout.newPlane();
    }
    for (int done = 1; done < length - 1; done *= 2) {
      Step jump = forward.times(Math.min(done, length - 1 - done));
      for (int i = 0; i < joins.length; i++) {
        joins[i] &= jump.ahead(layout, joins, i);
      }
    }
    return joins;
  }

  /** Adds in place the cells that follow each of {@code firsts} in its run. */
  static void draw(Layout layout, long[] firsts, Step forward, int length) {
    for (int done = 1; done < length; done *= 2) {
      Step jump = forward.times(Math.min(done, length - done));
      for (int i = firsts.length - 1; i >= 0; i--) {
        firsts[i] |= jump.behind(layout, firsts, i);
      }
    }
  }
}
