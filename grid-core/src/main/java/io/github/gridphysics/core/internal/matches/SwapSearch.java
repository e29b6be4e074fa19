package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import io.github.gridphysics.core.internal.groups.EqualNeighbors;

/**
 * Finds the swaps that make a line, for 64 cells at a time.
 *
 * <p>An <i>arm</i> is a run of equal cells that starts next to a cell and leads away from it. A
 * value that is swapped into the cell makes a line in two cases:
 *
 * <ul>
 *   <li>It matches one arm that is long enough.
 *   <li>It matches two opposite arms that are long enough together.
 * </ul>
 *
 * <p>The arm toward the cell that the value came from does not count. The lengths of the arms are
 * the same for every swap, so they are computed once.
 *
 * <pre>{@code
 * . A . .     A comes down into o. The arm on the left
 * A o A .     and the arm on the right make three with it.
 * }</pre>
 */
final class SwapSearch {
  private final Layout layout;
  private final long[] cells;
  private final long[][] codes;
  private final Stencil stencil;
  private final int length;

  /** For each axis, the cells that have the same code as the next cell along it. */
  private final long[][] joins;

  // Scratch space for one word: the codes of the neighbours, and which arms are long enough, alone
  // or with the opposite arm.
  private final long[] present;
  private final long[] neighborCodes;
  private final long[] alone;
  private final long[] together;
  private final long[] arms;

  private SwapSearch(Layout layout, long[] cells, long[][] codes, Stencil stencil, int length) {
    this.layout = layout;
    this.cells = cells;
    this.codes = codes;
    this.stencil = stencil;
    this.length = length;
    joins = new long[stencil.axes()][];
    for (int axis = 0; axis < joins.length; axis++) {
      joins[axis] = EqualNeighbors.find(layout, cells, codes, stencil.forward(axis));
    }
    present = new long[stencil.size()];
    neighborCodes = new long[stencil.size() * codes.length];
    alone = new long[stencil.size()];
    together = new long[stencil.axes()];
    arms = new long[length];
  }

  /**
   * Returns the first cell of each swap that makes a line, with a plane for each axis along which
   * cells share a side.
   */
  static long[][] find(KeyedCells grid, Stencil along, int length) {
    return Threes.supports(grid.layout(), grid.codes(), along, length)
        ? Threes.swaps(grid.layout(), grid.cells(), grid.codes())
        : byArms(grid, along, length);
  }

  static long[][] byArms(KeyedCells grid, Stencil along, int length) {
    Layout layout = grid.layout();
    long[][] pairs = Planes.blank(layout.words(), along.sides().axes());
    if (length > Math.max(layout.rows(), layout.columns())) {
      return pairs;
    }
    SwapSearch search = new SwapSearch(layout, grid.cells(), grid.codes(), along, length);
    long[][] gains = search.gains();
    int axes = along.axes();
    for (int axis = 0, side = 0; axis < axes; axis++) {
      if (along.sharesSide(axes + axis)) {
        long[] firsts = pairs[side++];
        for (int i = 0; i < firsts.length; i++) {
          firsts[i] =
              (gains[axes + axis][i] | along.forward(axis).ahead(layout, gains[axes - 1 - axis], i))
                  & ~search.joins[axis][i];
        }
      }
    }
    return pairs;
  }

  /** Returns, for each neighbour, the cells that would be in a line if they took its code. */
  private long[][] gains() {
    int size = stencil.size();
    long[][] gains = Planes.blank(cells.length, size);
    for (int i = 0; i < cells.length; i++) {
      lookAround(i);
      for (int axis = 0; axis < stencil.axes(); axis++) {
        measureArms(i, axis);
      }
      for (int source = 0; source < size; source++) {
        gains[source][i] = stencil.sharesSide(source) ? gain(source) : 0;
      }
    }
    return gains;
  }

  private void lookAround(int word) {
    for (int k = 0; k < present.length; k++) {
      Step step = stencil.step(k);
      present[k] = step.ahead(layout, cells, word);
      for (int p = 0; p < codes.length; p++) {
        neighborCodes[k * codes.length + p] = step.ahead(layout, codes[p], word);
      }
    }
  }

  private void measureArms(int word, int axis) {
    int forward = stencil.axes() + axis;
    int backward = stencil.axes() - 1 - axis;
    // arms[n] holds the cells whose forward arm has n cells or more. An arm ends at the padding.
    long arm = present[forward];
    for (int n = 1; n < length; n++) {
      arms[n] = arm;
      arm =
          arm == 0 || n == length - 1
              ? arm
              : arm & stencil.step(forward).times(n).ahead(layout, joins[axis], word);
    }
    alone[forward] = arm;
    together[axis] = 0;
    arm = present[backward];
    for (int n = 1; n < length - 1 && arm != 0; n++) {
      together[axis] |= arm & arms[length - 1 - n];
      arm &= stencil.step(backward).times(n + 1).ahead(layout, joins[axis], word);
    }
    alone[backward] = arm;
  }

  private long gain(int source) {
    long gain = 0;
    for (int axis = 0; axis < together.length; axis++) {
      int forward = together.length + axis;
      int backward = together.length - 1 - axis;
      long ahead = alike(source, forward);
      long behind = alike(source, backward);
      gain |=
          (ahead & alone[forward]) | (behind & alone[backward]) | (ahead & behind & together[axis]);
    }
    return gain & present[source];
  }

  private long alike(int source, int other) {
    if (source == other) {
      return 0;
    }
    long different = 0;
    for (int p = 0; p < codes.length; p++) {
      different |=
          neighborCodes[source * codes.length + p] ^ neighborCodes[other * codes.length + p];
    }
    return ~different;
  }
}
