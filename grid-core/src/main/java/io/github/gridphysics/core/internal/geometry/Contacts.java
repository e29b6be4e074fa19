package io.github.gridphysics.core.internal.geometry;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import java.util.Set;

/** Counts neighbours for 64 cells at a time, in one pass for each neighbour. */
public final class Contacts {

  /**
   * A count in unary: {@code moreThan[n]} holds the cells that have more than n contacts so far.
   */
  private final long[][] moreThan;

  /** Starts a count that will find the cells with at least {@code minimum} contacts. */
  public Contacts(Layout layout, int minimum) {

    moreThan = Planes.blank(layout.words(), minimum);
  }

  /** Returns the cells that have at least {@code minimum} neighbours in a plane. */
  public static long[] atLeast(Layout layout, long[] plane, Stencil stencil, int minimum) {
    if (minimum > stencil.size()) {
      return layout.newPlane();
    }
    Contacts tally = new Contacts(layout, minimum);
    for (int k = 0; k < stencil.size(); k++) {
      tally.add(facing(layout, plane, ImmutableSet.of(), stencil.step(k)));
    }
    return tally.result();
  }

  /** Counts one contact for each of {@code cells}. */
  public void add(long[] cells) {
    for (int n = moreThan.length - 1; n >= 0; n--) {
      long[] tally = moreThan[n];
      long[] oneFewer = n == 0 ? cells : moreThan[n - 1];
      for (int i = 0; i < cells.length; i++) {
        tally[i] |= oneFewer[i] & cells[i];
      }
    }
  }

  /** Returns the contacts of one cell, up to the minimum. */
  public int count(int index) {
    int count = 0;
    while (count < moreThan.length && Bits.get(moreThan[count], index)) {
      count++;
    }
    return count;
  }

  /** Returns the cells that have reached the minimum. */
  public long[] result() {
    return moreThan[moreThan.length - 1];
  }

  /** Returns the cells from which a step leads into a plane, or beyond one of the open sides. */
  public static long[] facing(Layout layout, long[] plane, Set<Direction> openSides, Step step) {
    long[] result = layout.newPlane();
    for (int i = 0; i < result.length; i++) {
      result[i] = step.ahead(layout, plane, i) & layout.wordMask();
    }
    for (Direction side : openSides) {
      if (side.rowStep() * step.down() > 0) {
        int first = layout.index(side.rowStep() < 0 ? 0 : layout.rows() - 1, 0);
        Bits.setRun(result, first, first + layout.columns());
      }
      int column = side.columnStep() < 0 ? 0 : layout.columns() - 1;
      for (int parity = 0; parity < 2; parity++) {
        if (side.columnStep() * step.right(parity) > 0) {
          for (int row = parity; row < layout.rows(); row += 2) {
            Bits.set(result, layout.index(row, column));
          }
        }
      }
    }
    return layout.trim(result);
  }

  /** Returns the cells along the given sides, in a new plane. */
  public static long[] edges(Layout layout, Set<Direction> sides) {
    long[] plane = layout.newPlane();
    for (Direction side : sides) {
      Lanes.of(layout, side).addEnds(plane);
    }
    return plane;
  }
}
