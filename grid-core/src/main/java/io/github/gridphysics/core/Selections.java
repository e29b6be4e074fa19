package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Recoding;
import io.github.gridphysics.core.internal.RowCodec;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;
import java.util.function.Predicate;

/** The selections behind the factories of {@link CellPredicate}. */
final class Selections {
  private Selections() {}

  /** Tests each distinct value once. */
  static <T> Region byValue(PackedGrid<T> grid, Predicate<? super T> test) {
    int[] answers = new int[grid.palette().size()];
    Arrays.setAll(answers, code -> test.test(grid.palette().get(code)) ? 1 : 0);
    return grid.region(Recoding.selectAll(grid.shape(), grid.planes(), answers));
  }

  static <T> Region byCell(PackedGrid<T> grid, CellPredicate.Test<? super T> test) {
    Shape shape = grid.shape();
    long[] bits = shape.newPlane();
    RowCodec.forEachRow(
        shape,
        grid.planes(),
        (row, codes) -> {
          for (int column = 0; column < shape.columns(); column++) {
            if (test.test(row, column, grid.palette().get(codes[column]))) {
              Bits.set(shape, bits, row, column);
            }
          }
        });
    return grid.region(bits);
  }

  /** Returns the part of a rectangle that is on the grid. */
  static Region rectangle(PackedGrid<?> grid, int top, int bottom, int left, int right) {
    Shape shape = grid.shape();
    long[] bits = shape.newPlane();
    for (int row = Math.max(top, 0); row < Math.min(bottom, shape.rows()); row++) {
      Bits.setRun(shape, bits, row, Math.max(left, 0), Math.min(right, shape.columns()));
    }
    return grid.region(bits);
  }
}
