package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Shape;

/**
 * Finds the rows and columns that a set of cells fills completely. Each method returns a new plane.
 */
public final class FullLines {
  private FullLines() {}

  /** Returns the rows that {@code cells} fill. */
  public static long[] rows(Shape shape, long[] cells) {
    long[] result = shape.newPlane();
    int stride = shape.stride();
    if (stride == 1) {
      // Adding 1 to a full row carries a bit into its padding. Subtracting 1 from that bit sets the
      // whole row again.
      for (int i = 0; i < result.length; i++) {
        long carries = (cells[i] + shape.firstColumn()) & ~shape.wordMask();
        result[i] = carries - (carries >>> shape.columns());
      }
      return result;
    }
    for (int start = 0; start < cells.length; start += stride) {
      int count = 0;
      for (int i = start; i < start + stride; i++) {
        count += Long.bitCount(cells[i]);
      }
      if (count == shape.columns()) {
        System.arraycopy(cells, start, result, start, stride);
      }
    }
    return result;
  }

  /** Returns the columns that {@code cells} fill. */
  public static long[] columns(Shape shape, long[] cells) {
    long[] result = shape.newPlane();
    for (int left = 0; left < shape.columns(); left += Long.SIZE) {
      long full = -1L;
      for (int row = shape.rows() - 1; row >= 0 && full != 0; row--) {
        full &= shape.read(cells, row, left);
      }
      for (int i = left >>> 6; i < result.length; i += shape.stride()) {
        result[i] = full * shape.firstColumn();
      }
    }
    return shape.trim(result);
  }
}
