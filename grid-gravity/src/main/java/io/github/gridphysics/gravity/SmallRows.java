package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.internal.Bits.broadcast;
import static io.github.gridphysics.gravity.SmallBoard.EACH_FIELD;
import static io.github.gridphysics.gravity.SmallBoard.field;
import static io.github.gridphysics.gravity.SmallBoard.join;

import io.github.gridphysics.core.internal.Planes;

/**
 * Settles a {@link SmallBoard} sideways, which is much quicker than turning it. The four fields of
 * a word are four rows of one plane, mirrored if need be so that cells fall toward the low bits.
 */
final class SmallRows {
  private SmallRows() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    View view = scene.upright();
    long[][] before = view.planes();
    long[][] after = SmallBoard.blank(view);
    long[] fixed = SmallBoard.fixedByPlace(view);
    int empty = view.emptyCode();
    int rows = view.shape().rows();
    long lanes = view.shape().lastWordMask() * EACH_FIELD;
    boolean mirrored = scene.direction() == RIGHT;
    int total = 0;
    // The last four rows come first, since they may overlap the four above, which then overwrite.
    for (int top = rows - 1 & -4; top >= 0; top -= 4) {
      int row = Math.min(top, rows - 4);
      long a = lift(before, 0, row, empty, lanes, mirrored);
      long b = lift(before, 1, row, empty, lanes, mirrored);
      long c = lift(before, 2, row, empty, lanes, mirrored);
      long d = lift(before, 3, row, empty, lanes, mirrored);
      long open = lanes & -1L << 16 * (top - row);
      open = mirror(fixed == null ? open : open & ~read(fixed, row), mirrored);
      if (view.wallCode() != Planes.ABSENT) {
        int wall = view.wallCode() ^ empty;
        open &=
            a ^ broadcast(wall, 0)
                | b ^ broadcast(wall, 1)
                | c ^ broadcast(wall, 2)
                | d ^ broadcast(wall, 3);
      }
      long gaps = open & ~(a | b | c | d);
      for (int distance = 1; gaps != 0; distance *= 2) {
        long odd = oddBefore(gaps, open & ~EACH_FIELD);
        gaps &= odd;
        total += Long.bitCount((a | b | c | d) & odd) * distance;
        a = a & ~odd | (a & odd) >>> distance;
        b = b & ~odd | (b & odd) >>> distance;
        c = c & ~odd | (c & odd) >>> distance;
        d = d & ~odd | (d & odd) >>> distance;
      }
      setDown(after, 0, row, empty, lanes, mirror(a, mirrored));
      setDown(after, 1, row, empty, lanes, mirror(b, mirrored));
      setDown(after, 2, row, empty, lanes, mirror(c, mirrored));
      setDown(after, 3, row, empty, lanes, mirror(d, mirrored));
    }
    return scene.fall(after, total);
  }

  /**
   * Returns the open bits that have an odd number of gaps below them, back to one that is not open.
   */
  private static long oddBefore(long gaps, long open) {
    long open2 = open & open << 1;
    long open4 = open2 & open2 << 2;
    long open8 = open4 & open4 << 4;
    long odd = gaps << 1 & open;
    odd ^= odd << 1 & open;
    odd ^= odd << 2 & open2;
    odd ^= odd << 4 & open4;
    return odd ^ odd << 8 & open8;
  }

  private static long mirror(long word, boolean mirrored) {
    return mirrored ? Long.reverse(word) : word;
  }

  private static long read(long[] plane, int row) {
    return join(plane[row], plane[row + 1], plane[row + 2], plane[row + 3]);
  }

  /** Returns where four rows of a plane differ from empty: nowhere, if there is no such plane. */
  private static long lift(
      long[][] planes, int p, int row, int empty, long lanes, boolean mirrored) {
    return p < planes.length
        ? mirror(read(planes[p], row) ^ broadcast(empty, p) & lanes, mirrored)
        : 0;
  }

  private static void setDown(long[][] planes, int p, int row, int empty, long lanes, long cargo) {
    if (p < planes.length) {
      long word = cargo ^ broadcast(empty, p) & lanes;
      long[] plane = planes[p];
      plane[row] = field(word, 0);
      plane[row + 1] = field(word, 1);
      plane[row + 2] = field(word, 2);
      plane[row + 3] = field(word, 3);
    }
  }
}
