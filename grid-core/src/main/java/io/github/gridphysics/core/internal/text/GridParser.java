package io.github.gridphysics.core.internal.text;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows of characters that have been checked to form a grid. The rows are read twice and never
 * stored, so a text that is ragged or too large throws before any memory is spent on it.
 */
public final class GridParser {
  private static final CharMatcher LINE_END = CharMatcher.is('\n');
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Layout layout;
  private final Iterator<String> remaining;
  private final @Nullable Character pad;

  /** Checks some rows, of which the first stands on line {@code firstLine}. */
  private GridParser(Iterable<String> rows, int firstLine, @Nullable Character pad) {
    this.pad = pad;
    int count = 0;
    int columns = 0;
    for (String row : rows) {
      int line = firstLine + count;
      checkCells(checkNotNull(row, "row %s is null", count), line);
      columns = count == 0 || pad != null ? Math.max(columns, row.length()) : columns;
      if (columns == 0) {
        throw new GridFormatException(line, "row 0 has no cells, but needs at least 1");
      }
      if (row.length() != columns && pad == null) {
        throw new GridFormatException(line, Checks.raggedRow(count, row.length(), columns));
      }
      count++;
    }
    layout = layoutOf(count, columns);
    remaining = rows.iterator();
  }

  /** Checks a text with one row to a line. Its rows may be ragged if there is a {@code pad}. */
  public static GridParser ofText(String text, @Nullable Character pad) {
    String lines = normalize(text).replace('\r', '\n');
    int start = LINE_END.negate().indexIn(lines);
    return new GridParser(
        start < 0 ? ImmutableList.of() : Splitter.on(LINE_END).split(LINE_END.trimFrom(lines)),
        start + 1,
        pad);
  }

  /** Checks a list of rows. */
  public static GridParser ofRows(List<String> rows) {
    return new GridParser(rows, 1, null);
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Returns the cells of the next row. */
  public char[] nextRow() {
    String row = remaining.next();
    return (pad == null ? row : Strings.padEnd(row, layout.columns(), pad)).toCharArray();
  }

  /** Drops a byte-order mark, and makes each line end one character. */
  static String normalize(String text) {
    return (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).replace("\r\n", "\n");
  }

  static Layout layoutOf(int rows, int columns) {
    if (rows == 0) {
      throw new GridFormatException(1, "there are no rows, but a grid needs at least 1");
    }
    return Layout.of(rows, columns);
  }

  private static void checkCells(String cells, int line) {
    for (int column = 0; column < cells.length(); column++) {
      char cell = cells.charAt(column);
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
