package io.github.gridphysics.gravity;

import static io.github.gridphysics.gravity.SmallBoard.EACH_FIELD;
import static io.github.gridphysics.gravity.SmallBoard.field;
import static io.github.gridphysics.gravity.SmallBoard.join;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.RowCodec;

/**
 * Settles a {@link SmallBoard} up or down. The four fields of a word are the planes of one row. A
 * board with fewer planes repeats its last, which is harmless.
 */
final class SmallColumns {
  private SmallColumns() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    View view = scene.pointingDown();
    long[][] after = SmallBoard.blank(view);
    long empty = rowOf(view.emptyCode(), view);
    // The result's planes serve as scratch until they are filled in.
    long[] cargo = after[0];
    long[] gaps = after.length > 1 ? after[1] : new long[cargo.length];
    long[] open = after.length > 2 ? after[2] : new long[cargo.length];

    pack(view.planes(), empty, cargo);
    int depthBefore = survey(view, empty, cargo, gaps, open);
    boolean more = true;
    for (int distance = 1; more && distance < cargo.length; distance *= 2) {
      more = round(cargo, gaps, open, distance);
    }
    int total = depth(cargo) - depthBefore;
    unpack(empty, after);
    return scene.fall(view, after, total);
  }

  /**
   * {@link Restacking} without its loops over the columns. Each column's count is in a byte, offset
   * so that its top bit says whether the pile reaches the current row.
   */
  static <T> Fall<T> restack(Scene<T> scene) {
    long[] cells = scene.grid().planes()[0];
    boolean atEnd = Restacking.pilesAtEnd(scene);
    long low = (atEnd ? 128 - cells.length : 127) * Bits.BYTE_LOWS;
    long high = low;
    for (long bits : cells) {
      low += RowCodec.spread(bits);
      high += RowCodec.spread(bits >>> 8);
    }
    long step = atEnd ? Bits.BYTE_LOWS : -Bits.BYTE_LOWS;
    long[] piles = new long[cells.length];
    int change = 0;
    for (int row = 0; row < cells.length; row++, low += step, high += step) {
      piles[row] = RowCodec.gather(low >>> 7) | RowCodec.gather(high >>> 7) << 8;
      change += row * (Long.bitCount(piles[row]) - Long.bitCount(cells[row]));
    }
    return scene.fall(new long[][] {piles}, Math.abs(change));
  }

  private static void pack(long[][] planes, long empty, long[] cargo) {
    long[] a = planes[0];
    long[] b = plane(planes, 1);
    long[] c = plane(planes, 2);
    long[] d = plane(planes, 3);
    for (int row = 0; row < cargo.length; row++) {
      cargo[row] = join(a[row], b[row], c[row], d[row]) ^ empty;
    }
  }

  /** Finds the gaps and the cells that are not fixed, and returns the {@link #depth}. */
  private static int survey(View view, long empty, long[] cargo, long[] gaps, long[] open) {
    long[] fixed = SmallBoard.fixedByPlace(view);
    boolean walled = view.wallCode() != Planes.ABSENT;
    long wall = rowOf(view.wallCode(), view) ^ empty;
    int depth = 0;
    long covered = 0;
    for (int row = 0; row < cargo.length; row++) {
      long bits = cargo[row];
      long occupied = inEveryField(bits);
      long free =
          walled ? inEveryField(bits ^ wall) : fixed == null ? -1L : ~(fixed[row] * EACH_FIELD);
      covered = (covered | occupied) & free;
      gaps[row] = covered & ~occupied;
      open[row] = free;
      depth += row * Long.bitCount(occupied);
    }
    return depth / 4;
  }

  /** Does one round of {@link Compaction}, and returns whether gaps remain. */
  private static boolean round(long[] cargo, long[] gaps, long[] open, int distance) {
    // Each remaining gap stands for this many, so none is in a lower row.
    int lowest = cargo.length - distance;
    long odd = gaps[lowest];
    long remaining = 0;
    for (int row = lowest - 1; row >= 0; row--) {
      odd &= open[row];
      long moving = cargo[row] & odd;
      cargo[row] ^= moving;
      cargo[row + distance] |= moving;
      long gap = gaps[row];
      gaps[row] = gap & odd;
      remaining |= gap & odd;
      odd ^= gap;
    }
    return remaining != 0;
  }

  /** Returns the sum of the occupied cells' rows. */
  private static int depth(long[] cargo) {
    int depth = 0;
    for (int row = 0; row < cargo.length; row++) {
      depth += row * Long.bitCount(inEveryField(cargo[row]));
    }
    return depth / 4;
  }

  /** Spreads the cargo, which is in the first plane, over them all. */
  private static void unpack(long empty, long[][] planes) {
    long[] a = planes[0];
    long[] b = plane(planes, 1);
    long[] c = plane(planes, 2);
    long[] d = plane(planes, 3);
    for (int row = 0; row < a.length; row++) {
      long codes = a[row] ^ empty;
      a[row] = field(codes, 0);
      b[row] = field(codes, 1);
      c[row] = field(codes, 2);
      d[row] = field(codes, 3);
    }
  }

  private static long[] plane(long[][] planes, int field) {
    return planes[Math.min(field, planes.length - 1)];
  }

  /** Returns the word for a row that is full of one code. */
  private static long rowOf(int code, View view) {
    // Extending the code's top bit repeats the last plane, and the product gives each bit a field.
    int unused = Integer.SIZE - view.planes().length;
    int bits = code << unused >> unused & 0xF;
    return (bits * 0x0000200040008001L & EACH_FIELD) * view.shape().lastWordMask();
  }

  /** Returns the union of the four fields, in each of them. */
  private static long inEveryField(long word) {
    long halves = word | Long.rotateLeft(word, 32);
    return halves | Long.rotateLeft(halves, 16);
  }
}
