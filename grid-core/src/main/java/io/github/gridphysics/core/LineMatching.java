package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Motions;
import io.github.gridphysics.core.internal.Neighbors;
import io.github.gridphysics.core.internal.Shape;
import java.util.function.BinaryOperator;

/**
 * Finds straight runs of cells.
 *
 * <p>A run of n cells is n - 1 links in a row. Intersecting the links with a shifted copy of
 * themselves leaves the cells at which a run that long begins, and uniting those with shifted
 * copies draws the runs back in. The shifts double, so either takes log n passes.
 */
final class LineMatching {
  /** Steps down and right: along a row, along a column, and then along the two diagonals. */
  private static final int[][] AXES = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private LineMatching() {}

  /** Returns those of {@code cells} that lie in a run of at least {@code length} equal codes. */
  static long[] lines(Shape shape, long[] cells, long[][] codes, Neighborhood along, int length) {
    if (length == 1) {
      return cells;
    }
    long[] result = shape.newPlane();
    if (length > Math.max(shape.rows(), shape.columns())) {
      return result;
    }
    for (int axis = 0; axis < (Neighbors.hasDiagonals(along) ? 4 : 2); axis++) {
      int down = AXES[axis][0];
      int right = AXES[axis][1];
      long[] links = Links.equal(shape, cells, codes, down, right);
      long[] firsts = smear(shape, links, -down, -right, length - 1, Bits::and);
      result = Bits.or(result, smear(shape, firsts, down, right, length, Bits::or));
    }
    return result;
  }

  /** Combines the plane moved by 0, 1, and so on up to {@code copies - 1} steps. */
  private static long[] smear(
      Shape shape, long[] plane, int down, int right, int copies, BinaryOperator<long[]> combine) {
    long[] result = plane;
    for (int done = 1; done < copies; done *= 2) {
      int steps = Math.min(done, copies - done);
      result = combine.apply(result, Motions.translate(shape, result, down * steps, right * steps));
    }
    return result;
  }

  static long[] fullRows(Shape shape, long[] cells) {
    long[] result = shape.newPlane();
    for (int start = 0; start < cells.length; start += shape.stride()) {
      if (Bits.count(cells, start, start + shape.stride()) == shape.columns()) {
        System.arraycopy(cells, start, result, start, shape.stride());
      }
    }
    return result;
  }

  static long[] fullColumns(Shape shape, long[] cells) {
    long[] result = cells.clone();
    int stride = shape.stride();
    for (int i = stride; i < result.length; i++) {
      result[i] &= result[i - stride];
    }
    for (int i = result.length - stride - 1; i >= 0; i--) {
      result[i] = result[i + stride];
    }
    return result;
  }
}
