package io.github.gridphysics.core.internal.bits;

/** Shifts and reflections of a plane. Each takes one pass and returns a new plane. */
public final class Shifts {
  private Shifts() {}

  /** Returns the plane moved down and right, without the cells that leave it. */
  public static long[] translate(Shape shape, long[] plane, int down, int right) {
    if (misses(shape, shape, down, right)) {
      return shape.newPlane();
    }
    boolean wide = shape.stride() > 1;
    if (wide && Math.abs(right) > 1) {
      return place(shape, plane, shape, down, right);
    }
    // Bits that leave a row are masked off, or land in the padding. So the whole plane can be
    // shifted as one long number.
    long kept =
        wide ? -1L : Bits.range(right, shape.columns() + Math.min(right, 0)) * shape.firstColumn();
    int source = -shape.index(down, right);
    long[] result = shape.newPlane();
    long low = Bits.word(plane, source >> 6);
    for (int i = 0; i < result.length; i++) {
      long high = Bits.word(plane, (source >> 6) + i + 1);
      result[i] = Bits.join(low, high, source) & kept;
      low = high;
    }
    return shape.trim(result);
  }

  /**
   * Returns a plane of shape {@code to}, with the top left corner of {@code plane} at row {@code
   * down} and column {@code right}. Whatever overhangs is dropped.
   */
  public static long[] place(Shape from, long[] plane, Shape to, int down, int right) {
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

  private static boolean misses(Shape from, Shape to, int down, int right) {
    return down <= -from.rows()
        || down >= to.rows()
        || right <= -from.columns()
        || right >= to.columns();
  }

  /** Returns the plane with top and bottom exchanged. */
  public static long[] flipVertically(Shape shape, long[] plane) {
    long[] result = shape.newPlane();
    for (int row = 0; row < shape.rows(); row++) {
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        shape.write(result, shape.rows() - 1 - row, left, shape.read(plane, row, left));
      }
    }
    return result;
  }

  /** Returns the plane with left and right exchanged. */
  public static long[] flipHorizontally(Shape shape, long[] plane) {
    long[] result = shape.newPlane();
    for (int row = 0; row < shape.rows(); row++) {
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        int end = shape.columns() - left;
        long bits = Long.reverse(Bits.window(plane, shape.index(row, end - Long.SIZE)));
        shape.write(result, row, left, bits & Bits.range(0, end));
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
