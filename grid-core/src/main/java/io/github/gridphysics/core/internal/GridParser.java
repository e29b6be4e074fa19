package io.github.gridphysics.core.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Splitter;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.Iterator;
import java.util.List;

/** Reads grids of characters from text. */
public final class GridParser {
  private static final Splitter LINES = Splitter.on('\n');
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private GridParser() {}

  /** Reads a text with one row to a line. */
  public static Grid<Character> parse(String text) {

    List<String> lines =
        LINES.splitToList(withoutMark(text).replace("\r\n", "\n").replace('\r', '\n'));
    int start = 0;
    int end = lines.size();
    while (end > 0 && lines.get(end - 1).isEmpty()) {
      end--;
    }
    while (start < end && lines.get(start).isEmpty()) {
      start++;
    }
    return fromRows(lines.subList(start, end), start + 1);
  }

  /** Reads rows, of which the first stands on line {@code firstLine}. */
  public static Grid<Character> fromRows(List<String> rows, int firstLine) {
    if (rows.isEmpty()) {
      throw noRows();
    }
    int columns = checkNotNull(rows.get(0), "row 0 is null").length();
    if (columns == 0) {
      throw new GridFormatException(firstLine, "row 0 has no cells, but needs at least 1");
    }
    Iterator<String> remaining = rows.iterator();
    return GridPacker.ofChars(
        Shape.of(rows.size(), columns),
        row -> {
          char[] cells = checkNotNull(remaining.next(), "row %s is null", row).toCharArray();
          checkCells(cells, firstLine + row);
          if (cells.length != columns) {
            throw new GridFormatException(
                firstLine + row, GridPacker.raggedRow(row, cells.length, columns));
          }
          return cells;
        });
  }

  static String withoutMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  static GridFormatException noRows() {
    return new GridFormatException(1, "there are no rows, but a grid needs at least 1");
  }

  private static void checkCells(char[] cells, int line) {
    for (int column = 0; column < cells.length; column++) {
      char cell = cells[column];
      if (cell == '\n' || cell == '\r') {
        throw new GridFormatException(
            line, "column " + column + " is a line break; give each row alone, or use Grid.parse");
      }
      if (Character.isSurrogate(cell)) {
        throw new GridFormatException(
            line,
            "column "
                + column
                + " is part of a character that needs two chars, but a cell holds one");
      }
    }
  }
}
