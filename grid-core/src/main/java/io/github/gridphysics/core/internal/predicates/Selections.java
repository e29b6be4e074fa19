package io.github.gridphysics.core.internal.predicates;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.bits.RowCodec;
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
      return Recoding.selectAll(grid.layout(), grid.planes(), answers);
    }
    int passed = 0;
    for (int codes = grid.codesInUse(); codes != 0; codes &= codes - 1) {
      int code = Integer.numberOfTrailingZeros(codes);
      passed |= test.test(palette.get(code)) ? 1 << code : 0;
    }
    return Planes.selectByTable(grid.layout(), grid.planes(), passed);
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
    return Planes.selectByTable(grid.layout(), grid.planes(), found);
  }

  /** Tests each cell. */
  public static <T> long[] byCell(PackedGrid<T> grid, CellPredicate.Test<? super T> test) {
    Layout layout = grid.layout();
    long[] bits = layout.newPlane();
    RowCodec.forEachRow(
        layout,
        grid.planes(),
        (row, codes) -> {
          for (int column = 0; column < layout.columns(); column++) {
            if (test.test(row, column, grid.palette().get(codes[column]))) {
              Bits.set(bits, layout.index(row, column));
            }
          }
        });
    return bits;
  }

  /** Returns one cell, which must be on the grid. */
  public static long[] cell(Layout layout, Cell cell) {
    long[] bits = layout.newPlane();
    Bits.set(bits, layout.checkedIndex("cell", cell));
    return bits;
  }
}
