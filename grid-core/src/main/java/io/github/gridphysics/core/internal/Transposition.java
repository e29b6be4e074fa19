package io.github.gridphysics.core.internal;

import java.util.Arrays;

/**
 * Transposes a plane in blocks of 64 by 64 cells.
 *
 * <p>A matrix is transposed by exchanging its two off-diagonal quarters and then transposing each
 * quarter. Word logic does that to all the quarters of one size at once, so a block takes six
 * rounds of exchanges. Three rounds involve only eight words, and run in registers.
 */
public final class Transposition {
  private Transposition() {}

  /** Returns the plane, of the transposed shape, in which rows are columns. */
  public static long[] transpose(Shape shape, long[] plane) {
    Shape turned = shape.transposed();
    long[] result = turned.newPlane();
    long[] block = new long[Long.SIZE];
    for (int top = 0; top < shape.rows(); top += Long.SIZE) {
      int height = Math.min(Long.SIZE, shape.rows() - top);
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        int width = Math.min(Long.SIZE, shape.columns() - left);
        int source = shape.word(top, left);
        for (int i = 0; i < height; i++) {
          block[i] = plane[source + i * shape.stride()];
        }
        Arrays.fill(block, height, Long.SIZE, 0);
        transposeBlock(block, width);
        int target = turned.word(/* row= */ left, /* column= */ top);
        for (int i = 0; i < width; i++) {
          result[target + i * turned.stride()] = block[i];
        }
      }
    }
    return result;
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
   * Transposes 8 by 8 fields of {@code unit} bits. The masks pick the lower of each pair of fields
   * of four units, two units and one.
   */
  private static void exchange(
      long[] words, int first, int step, int unit, long fours, long twos, long ones) {
    long a = words[first];
    long b = words[first + step];
    long c = words[first + 2 * step];
    long d = words[first + 3 * step];
    long e = words[first + 4 * step];
    long f = words[first + 5 * step];
    long g = words[first + 6 * step];
    long h = words[first + 7 * step];

    long a4 = lows(a, e, fours, 4 * unit);
    long b4 = lows(b, f, fours, 4 * unit);
    long c4 = lows(c, g, fours, 4 * unit);
    long d4 = lows(d, h, fours, 4 * unit);
    long e4 = highs(a, e, fours, 4 * unit);
    long f4 = highs(b, f, fours, 4 * unit);
    long g4 = highs(c, g, fours, 4 * unit);
    long h4 = highs(d, h, fours, 4 * unit);

    long a2 = lows(a4, c4, twos, 2 * unit);
    long b2 = lows(b4, d4, twos, 2 * unit);
    long c2 = highs(a4, c4, twos, 2 * unit);
    long d2 = highs(b4, d4, twos, 2 * unit);
    long e2 = lows(e4, g4, twos, 2 * unit);
    long f2 = lows(f4, h4, twos, 2 * unit);
    long g2 = highs(e4, g4, twos, 2 * unit);
    long h2 = highs(f4, h4, twos, 2 * unit);

    words[first] = lows(a2, b2, ones, unit);
    words[first + step] = highs(a2, b2, ones, unit);
    words[first + 2 * step] = lows(c2, d2, ones, unit);
    words[first + 3 * step] = highs(c2, d2, ones, unit);
    words[first + 4 * step] = lows(e2, f2, ones, unit);
    words[first + 5 * step] = highs(e2, f2, ones, unit);
    words[first + 6 * step] = lows(g2, h2, ones, unit);
    words[first + 7 * step] = highs(g2, h2, ones, unit);
  }

  /** Interleaves the lower fields of two words. */
  private static long lows(long first, long second, long mask, int bits) {
    return first ^ ((first >>> bits ^ second) & mask) << bits;
  }

  /** Interleaves the higher fields of two words. */
  private static long highs(long first, long second, long mask, int bits) {
    return second ^ (first >>> bits ^ second) & mask;
  }
}
