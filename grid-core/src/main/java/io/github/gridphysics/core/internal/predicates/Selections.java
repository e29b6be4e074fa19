package io.github.gridphysics.core.internal.predicates;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.storage.PackedGrid;

/** The selections behind the factories of {@link CellPredicate}. */
public final class Selections {

  private Selections() {}

  /** Tests each cell. */
  public static <T> long[] byCell(PackedGrid<T> grid, CellPredicate.Test<? super T> test) {
    Shape shape = grid.shape();
    long[] bits = shape.newPlane();
    RowCodec.forEachRow(
        shape,
        grid.planes(),
        (row, codes) -> {
          for (int column = 0; column < shape.columns(); column++) {
            if (test.test(row, column, grid.palette().get(codes[column]))) {
              Bits.set(bits, shape.index(row, column));
            }
          }
        });
    return bits;
  }

  /** Returns one cell, which must be on the grid. */
  public static long[] cell(Shape shape, Cell cell) {
    long[] bits = shape.newPlane();
    Bits.set(bits, shape.checkedIndex("cell", cell));
    return bits;
  }

  /** Returns the part of a rectangle that is on the grid. */
  public static long[] rectangle(Shape shape, int top, int bottom, int left, int right) {
    long[] bits = shape.newPlane();
    int from = Ints.constrainToRange(left, 0, shape.columns());
    int to = Ints.constrainToRange(right, 0, shape.columns());
    for (int row = Math.max(top, 0); row < Math.min(bottom, shape.rows()); row++) {
      Bits.setRun(bits, shape.index(row, from), shape.index(row, to));
    }
    return bits;
  }
}
