package io.github.gridphysics.examples.cli;

import com.google.common.base.CharMatcher;
import io.github.gridphysics.core.GridFormatException;

/** How each problem writes a row of its board. */
enum RowFormat {
  BOXES("01", "0 or 1", true),
  METEOR("X#.", "X, # or .", false),
  CONTAINERS("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "a letter A to Z", false);

  private final CharMatcher symbols;
  private final String description;
  private final boolean separated;

  RowFormat(String symbols, String description, boolean separated) {
    this.symbols = CharMatcher.anyOf(symbols).precomputed();
    this.description = description;
    this.separated = separated;
  }

  /** Returns whether a text is nothing but this format's symbols. */
  boolean allows(Text text) {
    return symbols.matchesAllOf(text.capitals());
  }

  /** Returns a row as one character a cell. {@code source} says who asked for {@code columns}. */
  String read(Text row, int columns, String source) {
    String cells = separated ? join(row) : row.capitals();
    int bad = symbols.negate().indexIn(cells);
    if (bad >= 0) {
      throw unknown(new Text(row.line(), Character.toString(cells.codePointAt(bad))), bad);
    }
    if (cells.length() != columns) {
      throw row.fault(
          "the row is too "
              + (cells.length() < columns ? "short" : "long")
              + ": its length is "
              + cells.length()
              + ", but "
              + source
              + " "
              + columns);
    }
    return cells;
  }

  private String join(Text row) {
    StringBuilder cells = new StringBuilder();
    for (Text word : row.words()) {
      if (word.value().length() != 1) {
        throw unknown(word, cells.length());
      }
      cells.append(word.value());
    }
    return cells.toString();
  }

  private GridFormatException unknown(Text symbol, int column) {
    return symbol.fault(
        "unknown symbol "
            + symbol.quoted()
            + " in column "
            + (column + 1)
            + "; expected "
            + description);
  }
}
