package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Shape;

/**
 * Settles a grid of two values and no obstacles in one pass, by counting each lane and drawing its
 * pile afresh.
 *
 * <p>The grid is a single plane. If its set bits are the empty cells they are piled at the opposite
 * side, and travel just as far in all.
 */
final class Restacking {
  /** The most rows that a count in one byte can take. */
  private static final int BATCH = 255;

  private Restacking() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    Shape shape = scene.grid().shape();
    long[] cells = scene.grid().planes()[0];
    Direction toward = scene.emptyCode() == 0 ? scene.direction() : scene.direction().opposite();
    long[] piles = shape.newPlane();
    long depths =
        toward.rowStep() != 0
            ? pileColumns(shape, cells, toward, piles)
            : pileRows(shape, cells, toward, piles);
    return scene.fall(new long[][] {piles}, depths - Depths.sum(shape, cells, toward));
  }

  /** Draws the piles and returns the {@linkplain Depths#sum sum of their depths}. */
  private static long pileRows(Shape shape, long[] cells, Direction toward, long[] piles) {
    long depths = 0;
    for (int row = 0; row < shape.rows(); row++) {
      int count = Bits.count(cells, row * shape.stride(), (row + 1) * shape.stride());
      int first = toward == LEFT ? 0 : shape.columns() - count;
      Bits.setRun(shape, piles, row, first, first + count);
      depths += sumOfRange(first, count);
    }
    return toward.columnStep() * depths;
  }

  /** Draws the piles and returns the {@linkplain Depths#sum sum of their depths}. */
  private static long pileColumns(Shape shape, long[] cells, Direction toward, long[] piles) {
    int[] counts = countColumns(shape, cells);
    long depths = 0;
    // Mark the tip of each pile, and then smear the marks to the floor.
    for (int column = 0; column < counts.length; column++) {
      int count = counts[column];
      if (count > 0) {
        int first = toward == UP ? 0 : shape.rows() - count;
        Bits.set(shape, piles, toward == UP ? count - 1 : first, column);
        depths += sumOfRange(first, count);
      }
    }
    int stride = shape.stride();
    if (toward == DOWN) {
      for (int i = stride; i < piles.length; i++) {
        piles[i] |= piles[i - stride];
      }
    } else {
      for (int i = piles.length - stride - 1; i >= 0; i--) {
        piles[i] |= piles[i + stride];
      }
    }
    return toward.rowStep() * depths;
  }

  private static long sumOfRange(int first, int count) {
    return (2L * first + count - 1) * count / 2;
  }

  /** Counts 64 columns at once, in the bytes of eight words. */
  private static int[] countColumns(Shape shape, long[] cells) {
    int[] counts = new int[shape.columns()];
    long[] sums = new long[8];
    for (int top = 0; top < shape.rows(); top += BATCH) {
      int rows = Math.min(BATCH, shape.rows() - top);
      for (int left = 0; left < counts.length; left += Long.SIZE) {
        sumBits(cells, shape.word(top, left), shape.stride(), rows, sums);
        for (int bit = 0; bit < Math.min(Long.SIZE, counts.length - left); bit++) {
          counts[left + bit] += (int) (sums[bit & 7] >>> (bit & 56)) & 0xFF;
        }
      }
    }
    return counts;
  }

  /** Sets each byte of {@code sums[i]} to the count of bit {@code i} of that byte in the words. */
  private static void sumBits(long[] cells, int first, int stride, int words, long[] sums) {
    long a = 0;
    long b = 0;
    long c = 0;
    long d = 0;
    long e = 0;
    long f = 0;
    long g = 0;
    long h = 0;
    for (int i = 0; i < words; i++) {
      long bits = cells[first + i * stride];
      a += bits & Bits.BYTE_LOWS;
      b += bits >>> 1 & Bits.BYTE_LOWS;
      c += bits >>> 2 & Bits.BYTE_LOWS;
      d += bits >>> 3 & Bits.BYTE_LOWS;
      e += bits >>> 4 & Bits.BYTE_LOWS;
      f += bits >>> 5 & Bits.BYTE_LOWS;
      g += bits >>> 6 & Bits.BYTE_LOWS;
      h += bits >>> 7 & Bits.BYTE_LOWS;
    }
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
    sums[4] = e;
    sums[5] = f;
    sums[6] = g;
    sums[7] = h;
  }
}
