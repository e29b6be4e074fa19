package io.github.gridphysics.core.internal.bits;

/** Shifts and reflections of a plane. Each takes one pass and returns a new plane. */
public final class Shifts {
  private Shifts() {}

  /** Returns the plane moved down and right, without the cells that leave it. */
  public static long[] translate(Layout layout, long[] plane, int down, int right) {
    if (misses(layout, layout, down, right)) {
      return layout.newPlane();
    }
    boolean wide = layout.stride() > 1;
    if (wide && Math.abs(right) > 1) {
      return place(layout, plane, layout, down, right);
    }
    // Bits that leave a row are masked off, or land in the padding. So the whole plane can be
    // shifted as one long number.
    long kept =
        wide
            ? -1L
            : Bits.range(right, layout.columns() + Math.min(right, 0)) * layout.firstColumn();
    int source = -layout.index(down, right);
    long[] result = new long[plane.length];
    long low = Bits.word(plane, source >> 6);
    for (int i = 0; i < result.length; i++) {
      long high = Bits.word(plane, (source >> 6) + i + 1);
      result[i] = Bits.join(low, high, source) & kept;
      low = high;
    }
    return layout.trim(result);
  }

  /**
   * Returns a plane of layout {@code to}, with the top left corner of {@code plane} at row {@code
   * down} and column {@code right}. Whatever overhangs is dropped.
   */
  public static long[] place(Layout from, long[] plane, Layout to, int down, int right) {
    long[] result = to.newPlane();
    if (misses(from, to, down, right)) {
      return result;
    }
    int endRow = Math.min(to.rows(), from.rows() + down);
    int endColumn = Math.min(to.columns(), from.columns() + right);
    for (int row = Math.max(0, down); row < endRow; row++) {
      for (int left = Math.max(0, right) & -Long.SIZE; left < endColumn; left += Long.SIZE) {
        long bits = Bits.window(plane, from.index(row - down, left - right));
        to.write(result, row, left, bits & Bits.range(right - left, endColumn - left));
      }
    }
    return result;
  }

  private static boolean misses(Layout from, Layout to, int down, int right) {
    return down <= -from.rows()
        || down >= to.rows()
        || right <= -from.columns()
        || right >= to.columns();
  }

  /** Returns the plane with top and bottom exchanged. */
  public static long[] flipVertically(Layout layout, long[] plane) {
    long[] result = layout.newPlane();
    for (int row = 0; row < layout.rows(); row++) {
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        layout.write(result, layout.rows() - 1 - row, left, layout.read(plane, row, left));
      }
    }
    return result;
  }

  /** Returns the plane with left and right exchanged. */
  public static long[] flipHorizontally(Layout layout, long[] plane) {
    long[] result = layout.newPlane();
    for (int row = 0; row < layout.rows(); row++) {
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        int end = layout.columns() - left;
        long bits = Long.reverse(Bits.window(plane, layout.index(row, end - Long.SIZE)));
        layout.write(result, row, left, bits & Bits.range(0, end));
      }
    }
    return result;
  }

  /** Returns all the bits of a plane in the opposite order. Its padding is then before its rows. */
  public static long[] reverse(long[] plane) {
    long[] result = new long[plane.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = Long.reverse(plane[plane.length - 1 - i]);
    }
    return result;
  }
}
