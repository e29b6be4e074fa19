package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Stencil;

/**
 * Finds lines of three along rows and columns, and their swaps, on boards of up to 15 columns. On
 * such a board, all the cells that matter to a cell are in its own word or an adjacent one, so one
 * or two passes are enough.
 */
final class Threes {
  // Each of these planes has the cells that equal another cell: the next on the right, the next
  // below, and so on.
  private static final int EAST = 0;
  private static final int SOUTH = 1;
  private static final int TWO_EAST = 2;
  private static final int TWO_SOUTH = 3;
  private static final int SOUTH_EAST = 4;
  private static final int SOUTH_WEST = 5;
  private static final int PLANES = 6;

  private final long[] cells;

  // Four planes of codes. With fewer, a plane is repeated, because testing the number of planes
  // would make the JIT copy each loop.
  private final long[] a;
  private final long[] b;
  private final long[] c;
  private final long[] d;

  /** The six planes of equal cells, interleaved word by word, with a word of zeroes at each end. */
  private final long[] alike;

  private Threes(long[] cells, long[][] codes, int planes) {
    this.cells = cells;
    a = codes[0];
    b = codes[Math.min(1, codes.length - 1)];
    c = codes[Math.min(2, codes.length - 1)];
    d = codes[codes.length - 1];
    alike = new long[planes * (cells.length + 2)];
  }

  static boolean supports(Layout layout, long[][] codes, Stencil along, int length) {
    return length == 3
        && !along.leans()
        && layout.pitch() <= 16
        && codes.length >= 1
        && codes.length <= 4;
  }

  /** Does what {@link StraightRuns#find} does. */
  static long[] lines(Layout layout, long[] cells, long[][] codes) {
    Threes planes = new Threes(cells, codes, 0);
    int pitch = layout.pitch();
    long[] lines = new long[cells.length];
    // A line down a column is found at its middle cell, and so may reach into the word before.
    long southAbove = 0;
    long middlesAbove = 0;
    for (int i = 0; i < lines.length; i++) {
      long east = planes.alikeInRow(i, 1);
      long across = east & (east >>> 1);
      long south = planes.alike(i, pitch);
      long middles = south & ((south << pitch) | (southAbove >>> -pitch));
      lines[Math.max(i - 1, 0)] |= middles << -pitch;
      lines[i] =
          across
              | (across << 1)
              | (across << 2)
              | middles
              | (middles << pitch)
              | (middles >>> pitch)
              | (middlesAbove >>> -pitch);
      southAbove = south;
      middlesAbove = middles;
    }
    return lines;
  }

  /**
   * Does what {@link SwapSearch#find} does, but may set pairs that leave the grid. A cell that
   * moves one way can meet four pairs:
   *
   * <pre>{@code
   * A o A A     . A     . A     A o
   *             A o     . A     . A
   *             . A     A o     . A
   * }</pre>
   */
  static long[][] swaps(Layout layout, long[] cells, long[][] codes) {
    Threes planes = new Threes(cells, codes, PLANES);
    int pitch = layout.pitch();
    planes.compare(pitch);
    long[] across = new long[cells.length];
    long[] down = new long[cells.length];
    long upBelow = 0;
    for (int i = cells.length - 1; i >= 0; i--) {
      int at = PLANES * (i + 1);
      long southEast = planes.alike[at + SOUTH_EAST];
      long southWest = planes.alike[at + SOUTH_WEST];
      long northWest = planes.behind(at + SOUTH_EAST, pitch + 1);
      long northEast = planes.behind(at + SOUTH_WEST, pitch - 1);
      long east = planes.alike[at + EAST];
      long twoEast = planes.alike[at + TWO_EAST];
      long toRight =
          (twoEast & (east >>> 2))
              | meets(
                  southEast,
                  planes.ahead(at + SOUTH, pitch + 1),
                  northEast,
                  planes.behind(at + SOUTH, 2 * pitch - 1));
      long toLeft =
          ((twoEast << 2) & (east << 3))
              | meets(
                  southWest,
                  planes.ahead(at + SOUTH, pitch - 1),
                  northWest,
                  planes.behind(at + SOUTH, 2 * pitch + 1));
      long toBelow =
          (planes.alike[at + TWO_SOUTH] & planes.ahead(at + SOUTH, 2 * pitch))
              | meets(
                  southEast,
                  planes.ahead(at + EAST, pitch + 1),
                  southWest,
                  planes.ahead(at + EAST, pitch - 2));
      long toAbove =
          (planes.behind(at + TWO_SOUTH, 2 * pitch) & planes.behind(at + SOUTH, 3 * pitch))
              | meets(
                  northEast,
                  planes.behind(at + EAST, pitch - 1),
                  northWest,
                  planes.behind(at + EAST, pitch + 2));
      across[i] = (toRight | (toLeft >>> 1)) & ~east;
      down[i] = (toBelow | Bits.join(toAbove, upBelow, pitch)) & ~planes.alike[at + SOUTH];
      upBelow = toAbove;
    }
    return new long[][] {across, down};
  }

  /**
   * Returns the cells that make a line with two cells on the diagonal. A cell must equal both
   * corners, or equal one corner that equals the cell beyond it.
   */
  private static long meets(long one, long pastOne, long other, long pastOther) {
    return (one & (other | pastOne)) | (other & pastOther);
  }

  private long ahead(int at, int offset) {
    return Bits.join(alike[at], alike[at + PLANES], offset);
  }

  private long behind(int at, int offset) {
    return (alike[at] << offset) | (alike[at - PLANES] >>> -offset);
  }

  private void compare(int pitch) {
    for (int i = 0, at = PLANES; i < cells.length; i++, at += PLANES) {
      long east = alikeInRow(i, 1);
      long south = alike(i, pitch);
      long twoEast = alikeInRow(i, 2);
      long twoSouth = alike(i, 2 * pitch);
      long southEast = alike(i, pitch + 1);
      long southWest = alike(i, pitch - 1);
      alike[at + EAST] = east;
      alike[at + SOUTH] = south;
      alike[at + TWO_EAST] = twoEast;
      alike[at + TWO_SOUTH] = twoSouth;
      alike[at + SOUTH_EAST] = southEast;
      alike[at + SOUTH_WEST] = southWest;
    }
  }

  /** Does {@link #alike} for a cell in the same row, which is in the same word. */
  private long alikeInRow(int word, int offset) {
    return cells[word]
        & (cells[word] >>> offset)
        & ~((a[word] ^ (a[word] >>> offset))
            | (b[word] ^ (b[word] >>> offset))
            | (c[word] ^ (c[word] >>> offset))
            | (d[word] ^ (d[word] >>> offset)));
  }

  /** Returns the cells of a word that equal the cell {@code offset} bits further on. */
  private long alike(int word, int offset) {
    // This is 0 for the last word. No cells follow it, so it does not matter which codes are read.
    int more = (word + 1 - cells.length) >>> 31;
    int next = word + more;
    return cells[word]
        & ((cells[word] >>> offset) | ((cells[next] & -more) << -offset))
        & ~(unlike(a, word, next, offset)
            | unlike(b, word, next, offset)
            | unlike(c, word, next, offset)
            | unlike(d, word, next, offset));
  }

  private static long unlike(long[] plane, int word, int next, int offset) {
    return plane[word] ^ ((plane[word] >>> offset) | (plane[next] << -offset));
  }
}
