package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Layout;

/**
 * Finds the rows and columns that a set of cells fills completely. Each method returns a new plane.
 */
public final class FullLines {
  private FullLines() {}

  /** Returns the rows that {@code cells} fill. */
  public static long[] rows(Layout layout, long[] cells) {
    long[] result = new long[cells.length];
    int stride = layout.stride();
    if (stride == 1) {
      // Adding 1 to a full row carries a bit into its padding. Subtracting 1 from that bit sets the
      // whole row again.
      for (int i = 0; i < result.length; i++) {
        long carries = (cells[i] + layout.firstColumn()) & ~layout.wordMask();
        result[i] = carries - (carries >>> layout.columns());
      }
      return result;
    }
    for (int start = 0; start < cells.length; start += stride) {
      int count = 0;
      for (int i = start; i < start + stride; i++) {
        count += Long.bitCount(cells[i]);
      }
      if (count == layout.columns()) {
        System.arraycopy(cells, start, result, start, stride);
      }
    }
    return result;
  }

  /** Returns the columns that {@code cells} fill. */
  public static long[] columns(Layout layout, long[] cells) {
    long[] result = layout.newPlane();
    for (int left = 0; left < layout.columns(); left += Long.SIZE) {
      long full = -1L;
      for (int row = layout.rows() - 1; row >= 0 && full != 0; row--) {
        full &= layout.read(cells, row, left);
      }
      for (int i = left >>> 6; i < result.length; i += layout.stride()) {
        result[i] = full * layout.firstColumn();
      }
    }
    return layout.trim(result);
  }
}
