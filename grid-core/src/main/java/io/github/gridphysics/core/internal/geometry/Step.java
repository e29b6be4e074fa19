package io.github.gridphysics.core.internal.geometry;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;

/**
 * A step from any cell to another. On a hex grid, how far it goes to the right depends on whether
 * it starts in an even row or an odd one.
 */
public record Step(int down, int evenRight, int oddRight) {
  /** Returns the step that is the same from every row. */
  public static Step of(int down, int right) {
    return new Step(down, right, right);
  }

  /** Returns the step in a direction. */
  public static Step of(Direction toward) {
    return of(toward.rowStep(), toward.columnStep());
  }

  /** Returns what this step adds to the column, from a row. */
  public int right(int row) {
    return (row & 1) == 0 ? evenRight : oddRight;
  }

  /** Returns what this step adds to the index, from a row. */
  public int offset(Layout layout, int row) {
    return layout.index(down, right(row));
  }

  /**
   * Returns the index that this step leads to. Off the grid, that is padding or beyond the plane.
   */
  public int from(Layout layout, int index) {
    return index + offset(layout, layout.row(index));
  }

  /** Returns the step that undoes this one. */
  public Step reversed() {
    return new Step(-down, -right(down), -right(down + 1));
  }

  /** Returns {@code count} of these steps in a row, along an axis of a {@link Stencil}. */
  public Step times(int count) {
    int pairs = (count >> 1) * (evenRight + oddRight);
    return new Step(count * down, pairs + (count & 1) * evenRight, pairs + (count & 1) * oddRight);
  }

  /**
   * Returns a word in which each cell has the bit of the cell that this step leads to. Padding bits
   * may be set. A step of several columns may wrap into another row.
   */
  public long ahead(Layout layout, long[] plane, int word) {
    long even = Bits.window(plane, (word << 6) + offset(layout, 0));
    if (evenRight == oddRight) {
      return even;
    }
    long odd = Bits.window(plane, (word << 6) + offset(layout, 1));
    return odd ^ ((odd ^ even) & layout.evenRows(word));
  }

  /**
   * Moves the cells of a plane by this step, and returns one word of the result. No cell may leave
   * the grid.
   */
  public long behind(Layout layout, long[] plane, int word) {
    if (evenRight == oddRight) {
      return Bits.window(plane, (word << 6) - offset(layout, 0));
    }
    return rowsFrom(layout, plane, (word << 6) - offset(layout, 0), 0)
        | rowsFrom(layout, plane, (word << 6) - offset(layout, 1), -1L);
  }

  /** Returns a window of a plane's even rows, or if {@code invert} is -1, of its odd rows. */
  private static long rowsFrom(Layout layout, long[] plane, int index, long invert) {
    int low = index >> 6;
    return Bits.join(
        Bits.word(plane, low) & (layout.evenRows(low) ^ invert),
        Bits.word(plane, low + 1) & (layout.evenRows(low + 1) ^ invert),
        index);
  }
}
