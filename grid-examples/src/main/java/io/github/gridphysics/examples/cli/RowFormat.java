package io.github.gridphysics.examples.cli;

import com.google.common.base.CharMatcher;
import io.github.gridphysics.core.GridFormatException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How each problem writes a row of its board. */
enum RowFormat {
  BOXES("01", "0 or 1", true, "[1-9][0-9]* [1-9][0-9]*"),
  METEOR("X#.", "X, # or .", false, null),
  CONTAINERS("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "a letter A to Z", false, "(?:([A-Z])\\1?\\b ?)++");

  private final CharMatcher symbols;
  private final String description;
  private final boolean separated;

  /** The line that may come after a board, with one space between its words. */
  private final @Nullable Pattern sequel;

  RowFormat(String symbols, String description, boolean separated, @Nullable String sequel) {
    this.symbols = CharMatcher.anyOf(symbols).precomputed();
    this.description = description;
    this.separated = separated;
    this.sequel = sequel == null ? null : Pattern.compile(sequel);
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
      throw unknown(row, Character.toString(cells.codePointAt(bad)), bad);
    }
    if (cells.length() != columns) {
      String kind = cells.length() < columns ? "short" : "long";
      throw fault(
          row,
          "the row is too %s: its length is %s, but %s %s"
              .formatted(kind, cells.length(), source, columns));
    }
    return cells;
  }

  private String join(Text row) {
    StringBuilder cells = new StringBuilder();
    for (Text word : row.words()) {
      if (word.value().length() != 1) {
        throw unknown(row, word.value(), cells.length());
      }
      cells.append(word.value());
    }
    return cells.toString();
  }

  private GridFormatException unknown(Text row, String symbol, int column) {
    String quoted = new Text(row.line(), symbol).quoted();
    return fault(
        row,
        "unknown symbol " + quoted + " in column " + (column + 1) + "; expected " + description);
  }

  private GridFormatException fault(Text row, String problem) {
    String words = Text.SEPARATORS.trimAndCollapseFrom(row.capitals(), ' ');
    boolean early = sequel != null && sequel.matcher(words).matches();
    return row.fault(
        early ? problem + "; or this is no row, and one is missing above it" : problem);
  }
}
