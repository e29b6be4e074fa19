package io.github.gridphysics.core.internal.bits;

/**
 * Puts a small plane, the <i>shape</i>, on a large one.
 *
 * <p>To try every position at once, the large plane is shifted once for each cell of the shape. AND
 * of the shifted planes says where the shape fits, and OR says what it covers.
 *
 * <pre>{@code
 * plane   one to the left   both: where ## fits
 * ###.#   ##.#.             ##...
 * }</pre>
 */
public final class Shapes {
  private Shapes() {}

  /** Returns whether every cell of a shape lands on a cell of the plane. */
  public static boolean fits(
      Layout layout, long[] plane, Layout shapeLayout, long[] shape, int row, int column) {
    for (int down = 0; down < shapeLayout.rows(); down++) {
      for (int left = 0; left < shapeLayout.columns(); left += Long.SIZE) {
        long cells = shapeLayout.read(shape, down, left);
        if (cells != 0
            && (cells & ~read(layout, plane, (long) row + down, (long) column + left)) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns 64 cells of a row from any position, with zeroes off the grid. */
  private static long read(Layout layout, long[] plane, long row, long left) {
    if (row < 0 || row >= layout.rows() || left <= -Long.SIZE || left >= layout.columns()) {
      return 0;
    }
    return Bits.window(plane, layout.index((int) row, (int) left))
        & Bits.range((int) -left, layout.columns() - (int) left);
  }

  /** Returns a new plane of the cells at which a shape fits. */
  public static long[] placements(Layout layout, long[] plane, Layout shapeLayout, long[] shape) {
    int bottom = 0;
    int right = 0;
    for (int word = 0; word < shape.length; word++) {
      for (long cells = shape[word]; cells != 0; cells &= cells - 1) {
        bottom = shapeLayout.row(Bits.firstIndex(word, cells));
        right = Math.max(right, shapeLayout.column(Bits.firstIndex(word, cells)));
      }
    }
    // From these positions no cell leaves the grid, so a shift of the whole plane joins no rows.
    long[] fits = layout.rectangle(0, layout.rows() - bottom, 0, layout.columns() - right);
    if (!Bits.isEmpty(fits)) {
      Bits.forEach(
          shape,
          cell ->
              andShifted(
                  fits, plane, layout.index(shapeLayout.row(cell), shapeLayout.column(cell))));
    }
    return fits;
  }

  /** Keeps the cells for which the plane is set {@code offset} bits further on. */
  private static void andShifted(long[] cells, long[] plane, int offset) {
    int words = offset >>> 6;
    int last = plane.length - 1 - words;
    if (offset % Long.SIZE == 0) {
      // On a wide grid, the shape's first column moves whole words.
      for (int i = 0; i < last; i++) {
        cells[i] &= plane[i + words];
      }
    } else {
      for (int i = 0; i < last; i++) {
        cells[i] &= Bits.join(plane[i + words], plane[i + words + 1], offset);
      }
    }
    cells[last] &= plane[plane.length - 1] >>> offset;
  }

  /** Returns a new plane of all that a shape covers when it is put on each cell of the plane. */
  public static long[] stamp(Layout layout, long[] plane, Layout shapeLayout, long[] shape) {
    long[] covered = layout.newPlane();
    Bits.forEach(
        shape,
        cell -> {
          int down = shapeLayout.row(cell);
          int right = shapeLayout.column(cell);
          if (layout.contains(down, right)) {
            Bits.orInPlace(covered, Shifts.translate(layout, plane, down, right));
          }
        });
    return covered;
  }
}
