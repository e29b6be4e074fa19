package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Shape;

/** Measures a fall from the cells before and after it, without pairing them up. */
final class Depths {
  private Depths() {}

  /**
   * Returns the sum of the cells' rows or columns, signed so that it grows {@code toward} a side.
   */
  static long sum(Shape shape, long[] cells, Direction toward) {
    return toward.rowStep() != 0
        ? toward.rowStep() * sumOfRows(shape, cells)
        : toward.columnStep() * sumOfColumns(shape, cells);
  }

  private static long sumOfRows(Shape shape, long[] cells) {
    int stride = shape.stride();
    long sum = 0;
    for (int row = 0; row < shape.rows(); row++) {
      sum += (long) row * Bits.count(cells, row * stride, (row + 1) * stride);
    }
    return sum;
  }

  private static long sumOfColumns(Shape shape, long[] cells) {
    int stride = shape.stride();
    long sum = 0;
    for (int start = 0; start < cells.length; start += stride) {
      for (int k = 0; k < stride; k++) {
        long bits = cells[start + k];
        sum += sumOfPositions(bits) + (long) k * Long.SIZE * Long.bitCount(bits);
      }
    }
    return sum;
  }

  /** Adds up the positions of the set bits, one binary digit of the position at a time. */
  private static int sumOfPositions(long bits) {
    return Long.bitCount(bits & 0xAAAAAAAAAAAAAAAAL)
        + 2 * Long.bitCount(bits & 0xCCCCCCCCCCCCCCCCL)
        + 4 * Long.bitCount(bits & 0xF0F0F0F0F0F0F0F0L)
        + 8 * Long.bitCount(bits & 0xFF00FF00FF00FF00L)
        + 16 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
        + 32 * Long.bitCount(bits & 0xFFFFFFFF00000000L);
  }
}
