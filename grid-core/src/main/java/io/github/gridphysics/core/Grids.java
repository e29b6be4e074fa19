package io.github.gridphysics.core;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Booleans;
import com.google.common.primitives.Chars;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.bits.NarrowRows;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.text.Tokens;
import java.util.List;
import java.util.function.Function;

/**
 * Copies grids out to arrays, lists and text. Each result is new, and indexed by row, then column.
 */
public final class Grids {
  private Grids() {}

  /** Copies a grid of characters, in one pass. */
  public static char[][] toChars(Grid<Character> grid) {
    PackedGrid<Character> packed = PackedGrid.from(grid);
    char[] palette = Chars.toArray(packed.palette().toList());
    if (NarrowRows.supports(packed.layout(), packed.planes())) {
      return NarrowRows.toChars(packed.layout(), packed.planes(), palette);
    }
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

  /**
   * Copies a grid to an unmodifiable list of rows, in one pass. This is the inverse of {@link
   * Grid#copyOf(List)}.
   *
   * @since 1.1
   */
  public static <T> List<List<T>> toLists(Grid<T> grid) {
    ImmutableList.Builder<List<T>> rows =
        ImmutableList.builderWithExpectedSize(PackedGrid.from(grid).rows());
    for (int row = 0; row < grid.rows(); row++) {
      rows.add(grid.row(row));
    }
    return rows.build();
  }

  /**
   * Writes a grid as text that {@link Grid#parseTokens} reads back, in one pass. Each row is a
   * line. Values are right-aligned, and always have a space between them.
   *
   * @throws IllegalArgumentException if a value's {@code toString} is empty or contains white space
   * @since 1.1
   */
  public static String toTokens(Grid<?> grid) {
    PackedGrid<?> exact = PackedGrid.from(grid).pruned();
    return Tokens.print(exact.layout(), exact.planes(), exact.palette().toList());
  }

  private static <R> R[] unpack(PackedGrid<?> grid, R[] rows, Function<int[], R> decode) {
    RowCodec.forEachRow(
        grid.layout(), grid.planes(), (row, codes) -> rows[row] = decode.apply(codes));
    return rows;
  }
}
