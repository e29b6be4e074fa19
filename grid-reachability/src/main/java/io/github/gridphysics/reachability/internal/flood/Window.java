package io.github.gridphysics.reachability.internal.flood;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Shifts;

/**
 * A rectangle of a map that a flood is limited to. It starts in an even row, so that hex rows keep
 * their offsets.
 */
public record Window(int top, int left, Layout layout) {
  /** A map of up to this many words is flooded whole. */
  private static final int SMALL = 512;

  /** Returns the window that is all of a grid. */
  public static Window whole(Layout grid) {
    return new Window(0, 0, grid);
  }

  /** Returns the smallest window, or nearly, that holds some cells of a grid. */
  public static Window around(Layout grid, long[] cells) {
    int first = grid.words() <= SMALL ? cells.length : Bits.nextWord(cells, 0);
    if (first == cells.length) {
      return whole(grid);
    }
    int end = Bits.endWord(cells);
    int left = grid.columns();
    int right = 0;
    boolean inOneRow = grid.pitch() >= Long.SIZE;
    for (int i = first; i < end; i++) {
      if (cells[i] != 0) {
        left = Math.min(left, inOneRow ? grid.column(Bits.firstIndex(i, cells[i])) : 0);
        right =
            Math.max(
                right,
                inOneRow
                    ? grid.column(Bits.firstIndex(i, Long.highestOneBit(cells[i]))) + 1
                    : grid.columns());
      }
    }
    return cut(grid, grid.row(first << 6), left, grid.row((end << 6) - 1) + 1, right);
  }

  /**
   * Returns this window with a margin on every side. Returns the whole grid if the window would be
   * more than an eighth of it.
   */
  public Window widened(Layout grid, int margin) {
    Window wider =
        cut(
            grid,
            top - margin,
            left - margin,
            top + layout.rows() + margin,
            left + layout.columns() + margin);
    return wider.layout.cells() > grid.cells() / 8 ? whole(grid) : wider;
  }

  private static Window cut(Layout grid, int top, int left, int bottom, int right) {
    int firstRow = Math.max(0, top) & ~1;
    int firstColumn = Math.max(0, left);
    return new Window(
        firstRow,
        firstColumn,
        Layout.of(
            Math.min(bottom, grid.rows()) - firstRow,
            Math.min(right, grid.columns()) - firstColumn));
  }

  /** Returns the cells of a grid that are in this window. The plane must not be written. */
  public long[] cells(Layout grid) {
    return layout.equals(grid) ? grid.all() : Shifts.place(layout, layout.all(), grid, top, left);
  }

  /** Returns the part of a grid's plane that is in this window, which may be the same array. */
  long[] crop(Layout grid, long[] plane) {
    return layout.equals(grid) ? plane : Shifts.place(grid, plane, layout, -top, -left);
  }
}
