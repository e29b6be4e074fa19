package io.github.gridphysics.core.internal.storage;

import com.google.common.primitives.Chars;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.bits.Shifts;

/** Lets the benchmarks call the general kernels, past the special cases. */
public final class GeneralEdits {
  private GeneralEdits() {}

  /** Pastes the cells of a piece that are not empty, by a table of codes. */
  public static Grid<Character> paste(
      PackedGrid<Character> grid, int row, int column, PackedGrid<Character> piece) {
    long[] chosen = piece.otherThan('.');
    return GridEdits.pasteByTable(
        grid,
        row,
        column,
        piece,
        chosen,
        Shifts.place(piece.layout(), chosen, grid.layout(), row, column));
  }

  /** Copies a grid out through rows of codes. */
  public static char[][] toChars(PackedGrid<Character> grid) {
    char[] palette = Chars.toArray(grid.palette().toList());
    char[][] rows = new char[grid.rows()][];
    RowCodec.forEachRow(
        grid.layout(),
        grid.planes(),
        (row, codes) -> {
          char[] chars = new char[grid.columns()];
          for (int column = 0; column < chars.length; column++) {
            chars[column] = palette[codes[column]];
          }
          rows[row] = chars;
        });
    return rows;
  }
}
