package io.github.gridphysics.core;

import com.google.common.primitives.Booleans;
import com.google.common.primitives.Chars;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.bits.RowCodec;
import java.util.function.Function;

/**
 * Copies grids out to arrays of primitives. Each result is new, and indexed by row, then column.
 */
public final class Grids {
  private Grids() {}

  /** Copies a grid of characters, in one pass. */
  public static char[][] toChars(Grid<Character> grid) {
    PackedGrid<Character> packed = PackedGrid.from(grid);
    char[] palette = Chars.toArray(packed.palette().toList());
    return unpack(
        packed,
        new char[grid.rows()][],
        codes -> {
          char[] row = new char[packed.columns()];
          for (int column = 0; column < row.length; column++) {
            row[column] = palette[codes[column]];
          }
          return row;
        });
  }

  /** Copies a grid of integers, in one pass. */
  public static int[][] toInts(Grid<Integer> grid) {
    PackedGrid<Integer> packed = PackedGrid.from(grid);
    int[] palette = Ints.toArray(packed.palette().toList());
    return unpack(
        packed,
        new int[grid.rows()][],
        codes -> {
          int[] row = new int[packed.columns()];
          for (int column = 0; column < row.length; column++) {
            row[column] = palette[codes[column]];
          }
          return row;
        });
  }

  /** Copies a grid of booleans, in one pass. */
  public static boolean[][] toBooleans(Grid<Boolean> grid) {
    PackedGrid<Boolean> packed = PackedGrid.from(grid);
    boolean[] palette = Booleans.toArray(packed.palette().toList());
    return unpack(
        packed,
        new boolean[grid.rows()][],
        codes -> {
          boolean[] row = new boolean[packed.columns()];
          for (int column = 0; column < row.length; column++) {
            row[column] = palette[codes[column]];
          }
          return row;
        });
  }

  private static <R> R[] unpack(PackedGrid<?> grid, R[] rows, Function<int[], R> decode) {
    RowCodec.forEachRow(
        grid.shape(), grid.planes(), (row, codes) -> rows[row] = decode.apply(codes));
    return rows;
  }
}
