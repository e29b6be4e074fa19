package io.github.gridphysics.core.internal.predicates;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.Set;
import java.util.function.Predicate;

/** The selections behind the factories of {@link CellPredicate}. */
public final class Selections {
  /** Up to this many values are looked up in the palette, and not the palette in them. */
  private static final int FEW = 4;

  private Selections() {}

  /** Returns the cells that hold one of the values. */
  public static <T> long[] anyOf(PackedGrid<T> grid, ImmutableList<T> values, Set<T> asSet) {
    if (values.size() > FEW) {
      return byValue(grid, asSet::contains);
    }
    long[] all = grid.shape().all();
    long[] cells = grid.shape().newPlane();
    for (int k = 0; k < values.size(); k++) {
      int code = grid.palette().find(values.get(k));
      for (int i = 0; code != Planes.ABSENT && i < cells.length; i++) {
        cells[i] |= all[i] & ~Planes.others(grid.planes(), i, code);
      }
    }
    return cells;
  }

  /** Tests each value that is in the grid once. */
  public static <T> long[] byValue(PackedGrid<T> grid, Predicate<? super T> test) {
    int[] answers = new int[grid.palette().size()];
    for (int code = 0; code < answers.length; code++) {
      answers[code] = !grid.isSpare(code) && test.test(grid.palette().get(code)) ? 1 : 0;
    }
    return Recoding.selectAll(grid.shape(), grid.planes(), answers);
  }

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
