package io.github.gridphysics.core.internal.predicates;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Palette;
import java.util.Arrays;
import java.util.function.Predicate;

/** The selections behind the factories of {@link CellPredicate}. */
public final class Selections {

  private Selections() {}

  /** Tests each distinct value that some cell has. */
  public static <T> long[] byValue(PackedGrid<T> grid, Predicate<? super T> test) {
    Palette<T> palette = grid.palette();
    if (palette.size() > Planes.TABLE_CODES) {
      int[] answers = new int[palette.size()];
      Arrays.setAll(answers, code -> test.test(palette.get(code)) ? 1 : 0);
      return Recoding.selectAll(grid.shape(), grid.planes(), answers);
    }
    int passed = 0;
    for (int codes = grid.codesInUse(); codes != 0; codes &= codes - 1) {
      int code = Integer.numberOfTrailingZeros(codes);
      passed |= test.test(palette.get(code)) ? 1 << code : 0;
    }
    return Planes.selectByTable(grid.shape(), grid.planes(), passed);
  }

  /** Returns the cells that hold one of the values. */
  public static <T> long[] anyOf(PackedGrid<T> grid, ImmutableSet<T> values) {
    Palette<T> palette = grid.palette();
    if (Math.max(values.size(), palette.size()) > Planes.TABLE_CODES) {
      return byValue(grid, values::contains);
    }
    ImmutableList<T> list = values.asList();
    int found = 0;
    for (int i = 0; i < list.size(); i++) {
      int code = palette.find(list.get(i));
      found |= code == Planes.ABSENT ? 0 : 1 << code;
    }
    return Planes.selectByTable(grid.shape(), grid.planes(), found);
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
