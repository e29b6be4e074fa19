package io.github.gridphysics.core.internal.bits;

import java.util.Arrays;

/**
 * Transposes a plane in blocks of 64 by 64 cells.
 *
 * <p>A matrix is transposed by exchanging its two off-diagonal quarters and then transposing each
 * quarter. Word logic does that to all the quarters of one size at once, so a block takes six
 * rounds of exchanges. Three rounds involve only eight words, and are written out. See Warren,
 * Hacker's Delight, section 7-3.
 */
public final class Transposition {
  private Transposition() {}

  /**
   * Returns a new plane in which rows have become columns. {@code readOrder} and {@code writeOrder}
   * are each 1 to go through the rows from the top, or -1 from the bottom. If exactly one is -1,
   * the result is rotated by 90 degrees.
   */
  public static long[] transpose(Layout layout, long[] plane, int readOrder, int writeOrder) {
    Layout turned = layout.transposed();
    long[] result = turned.newPlane();
    long[] block = new long[Long.SIZE];
    for (int top = 0; top < layout.rows(); top += Long.SIZE) {
      int height = Math.min(Long.SIZE, layout.rows() - top);
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        int width = Math.min(Long.SIZE, layout.columns() - left);
        for (int i = 0; i < height; i++) {
          block[i] = layout.read(plane, nthRow(layout, readOrder, top + i), left);
        }
        Arrays.fill(block, height, Long.SIZE, 0);
        transposeBlock(block, width);
        for (int i = 0; i < width; i++) {
          turned.write(result, nthRow(turned, writeOrder, left + i), top, block[i]);
        }
      }
    }
    return result;
  }

  private static int nthRow(Layout layout, int order, int n) {
    return order > 0 ? n : layout.rows() - 1 - n;
  }

  private static void transposeBlock(long[] block, int width) {
    for (int i = 0; i < 8; i++) {
      transposeBytes(block, i, 8);
    }
    for (int i = 0; i < width; i += 8) {
      exchange(block, i, 1, 1, 0x0F0F0F0F0F0F0F0FL, 0x3333333333333333L, 0x5555555555555555L);
    }
  }

  /** Transposes in place the 8 by 8 bytes in eight words, {@code step} apart from {@code first}. */
  public static void transposeBytes(long[] words, int first, int step) {
    exchange(words, first, step, 8, 0x00000000FFFFFFFFL, 0x0000FFFF0000FFFFL, 0x00FF00FF00FF00FFL);
  }

  /**
   * Transposes an 8 by 8 matrix whose elements have {@code unit} bits. The masks select the lower
   * half of each group of eight elements, of four, and of two.
   */
  private static void exchange(
      long[] words, int first, int step, int unit, long fours, long twos, long ones) {
    swap(words, first, first + 4 * step, fours, 4 * unit);
    swap(words, first + step, first + 5 * step, fours, 4 * unit);
    swap(words, first + 2 * step, first + 6 * step, fours, 4 * unit);
    swap(words, first + 3 * step, first + 7 * step, fours, 4 * unit);

    swap(words, first, first + 2 * step, twos, 2 * unit);
    swap(words, first + step, first + 3 * step, twos, 2 * unit);
    swap(words, first + 4 * step, first + 6 * step, twos, 2 * unit);
    swap(words, first + 5 * step, first + 7 * step, twos, 2 * unit);

    swap(words, first, first + step, ones, unit);
    swap(words, first + 2 * step, first + 3 * step, ones, unit);
    swap(words, first + 4 * step, first + 5 * step, ones, unit);
    swap(words, first + 6 * step, first + 7 * step, ones, unit);
  }

  /** Exchanges the higher fields of one word with the lower fields of another. */
  private static void swap(long[] words, int first, int second, long lower, int bits) {
    long difference = ((words[first] >>> bits) ^ words[second]) & lower;
    words[first] ^= difference << bits;
    words[second] ^= difference;
  }
}
