package io.github.gridphysics.core.internal;

/** Shifts and reflections of a plane. Each takes one pass and returns a new plane. */
public final class Motions {
  private Motions() {}

  /** Returns the plane moved down and right, without the cells that leave it. */
  public static long[] translate(Shape shape, long[] plane, int down, int right) {
    return place(shape, plane, shape, down, right);
  }

  /**
   * Returns a plane of shape {@code to}, with the top left corner of {@code plane} at row {@code
   * down} and column {@code right}. Whatever overhangs is dropped.
   */
  public static long[] place(Shape from, long[] plane, Shape to, int down, int right) {
    long[] result = to.newPlane();
    if (down <= -from.rows()
        || down >= to.rows()
        || right <= -from.columns()
        || right >= to.columns()) {
      return result;
    }
    int endRow = Math.min(to.rows(), from.rows() + down);
    if (from.stride() == 1 && to.stride() == 1) {
      // Game boards: one loop in place of a loop for each row.
      long kept = to.lastWordMask() & (right < 0 ? -1L >>> -right : -1L << right);
      for (int row = Math.max(0, down); row < endRow; row++) {
        result[row] = Long.rotateLeft(plane[row - down], right) & kept;
      }
      return result;
    }
    int wholeWords = right >> 6;
    for (int row = Math.max(0, down); row < endRow; row++) {
      int source = (row - down) * from.stride();
      int target = row * to.stride();
      long previous = wordOrZero(plane, source, -wholeWords - 1, from.stride());
      for (int i = 0; i < to.stride(); i++) {
        long current = wordOrZero(plane, source, i - wholeWords, from.stride());
        result[target + i] = shiftIn(current, previous, right);
        previous = current;
      }
      result[target + to.stride() - 1] &= to.lastWordMask();
    }
    return result;
  }

  private static long wordOrZero(long[] plane, int rowStart, int index, int stride) {
    return index >= 0 && index < stride ? plane[rowStart + index] : 0;
  }

  /** Shifts {@code word} up by {@code bits % 64}, and fills in from the top of {@code previous}. */
  private static long shiftIn(long word, long previous, int bits) {
    // Two steps, because Java takes a shift by 64 for a shift by 0.
    return word << bits | previous >>> 1 >>> ~bits;
  }

  /** Returns the plane with top and bottom exchanged. */
  public static long[] flipVertically(Shape shape, long[] plane) {
    long[] result = new long[plane.length];
    int stride = shape.stride();
    int target = plane.length - stride;
    for (int i = 0, inRow = 0; i < plane.length; i++) {
      result[target + inRow++] = plane[i];
      if (inRow == stride) {
        inRow = 0;
        target -= stride;
      }
    }
    return result;
  }

  /** Returns the plane with left and right exchanged. */
  public static long[] flipHorizontally(Shape shape, long[] plane) {
    long[] result = new long[plane.length];
    int stride = shape.stride();
    int padding = -shape.columns() & 63;
    for (int start = 0; start < plane.length; start += stride) {
      long previous = 0;
      for (int i = 0; i < stride; i++) {
        // Moving the padding to the front of the row puts it at the end of the reversed row.
        long current = plane[start + i];
        result[start + stride - 1 - i] = Long.reverse(shiftIn(current, previous, padding));
        previous = current;
      }
    }
    return result;
  }
}
