package io.github.gridphysics.gravity;

import static io.github.gridphysics.gravity.SmallBoard.EACH_FIELD;
import static io.github.gridphysics.gravity.SmallBoard.field;
import static io.github.gridphysics.gravity.SmallBoard.join;
import static io.github.gridphysics.gravity.SmallBoard.plane;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.RowCodec;

/** Settles a {@link SmallBoard} up or down. The four fields of a word are the planes of one row. */
final class SmallColumns {
  private SmallColumns() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    View view = scene.pointingDown();
    long[][] after = SmallBoard.blank(view);
    long empty = SmallBoard.emptyRow(view);
    // The result's planes serve as scratch until they are filled in.
    long[] cargo = after[0];
    long[] gaps = after.length > 1 ? after[1] : new long[cargo.length];
    long[] open = after.length > 2 ? after[2] : new long[cargo.length];

    int depthBefore = pack(view, empty, cargo, gaps, open);
    boolean more = true;
    for (int distance = 1; more && distance < cargo.length; distance *= 2) {
      more = round(cargo, gaps, open, distance);
    }
    return scene.fall(view, after, unpack(empty, after) - depthBefore);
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

  /** Fills in the three arrays, and returns the sum of the occupied cells' rows. */
  private static int pack(View view, long empty, long[] cargo, long[] gaps, long[] open) {
    long[] a = plane(view.planes(), 0);
    long[] b = plane(view.planes(), 1);
    long[] c = plane(view.planes(), 2);
    long[] d = plane(view.planes(), 3);
    long[] fixed = view.fixedOrNone();
    int depth = 0;
    long covered = 0;
    for (int row = 0; row < cargo.length; row++) {
      long bits = join(a[row], b[row], c[row], d[row]) ^ empty;
      long occupied = inEveryField(bits);
      long free = ~(fixed[row] * EACH_FIELD);
      covered = (covered | occupied) & free;
      cargo[row] = bits;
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

  /**
   * Spreads the cargo, in the first plane, over them all, and returns the sum of its cells' rows.
   */
  private static int unpack(long empty, long[][] planes) {
    long[] a = plane(planes, 0);
    long[] b = plane(planes, 1);
    long[] c = plane(planes, 2);
    long[] d = plane(planes, 3);
    int depth = 0;
    for (int row = 0; row < a.length; row++) {
      depth += row * Long.bitCount(inEveryField(a[row]));
      long codes = a[row] ^ empty;
      a[row] = field(codes, 0);
      b[row] = field(codes, 1);
      c[row] = field(codes, 2);
      d[row] = field(codes, 3);
    }
    return depth / 4;
  }

  /** Returns the union of the four fields, in each of them. */
  private static long inEveryField(long word) {
    long halves = word | Long.rotateLeft(word, 32);
    return halves | Long.rotateLeft(halves, 16);
  }
}
