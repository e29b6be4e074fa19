package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.gravity.SmallBoard.EACH_FIELD;
import static io.github.gridphysics.gravity.SmallBoard.field;
import static io.github.gridphysics.gravity.SmallBoard.join;
import static io.github.gridphysics.gravity.SmallBoard.plane;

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
    long empty = SmallBoard.emptyRow(view);
    long lanes = view.shape().lastWordMask() * EACH_FIELD;
    long[] fixed = view.fixedOrNone();
    boolean mirrored = scene.direction() == RIGHT;
    int total = 0;
    // The last four rows come first, since they may overlap the four above, which then overwrite.
    for (int top = fixed.length - 1 & -4; top >= 0; top -= 4) {
      int row = Math.min(top, fixed.length - 4);
      long open = mirror(lanes & ~read(fixed, row) & -1L << 16 * (top - row), mirrored);
      long a = mirror(read(plane(before, 0), row) ^ field(empty, 0) * EACH_FIELD, mirrored);
      long b = mirror(read(plane(before, 1), row) ^ field(empty, 1) * EACH_FIELD, mirrored);
      long c = mirror(read(plane(before, 2), row) ^ field(empty, 2) * EACH_FIELD, mirrored);
      long d = mirror(read(plane(before, 3), row) ^ field(empty, 3) * EACH_FIELD, mirrored);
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
      write(plane(after, 0), row, mirror(a, mirrored) ^ field(empty, 0) * EACH_FIELD);
      write(plane(after, 1), row, mirror(b, mirrored) ^ field(empty, 1) * EACH_FIELD);
      write(plane(after, 2), row, mirror(c, mirrored) ^ field(empty, 2) * EACH_FIELD);
      write(plane(after, 3), row, mirror(d, mirrored) ^ field(empty, 3) * EACH_FIELD);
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

  private static void write(long[] plane, int row, long word) {
    plane[row] = field(word, 0);
    plane[row + 1] = field(word, 1);
    plane[row + 2] = field(word, 2);
    plane[row + 3] = field(word, 3);
  }
}
