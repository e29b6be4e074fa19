package io.github.gridphysics.core.internal.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.internal.base.Quotes;

/** Splits the lines of a CSV text into values. {@code Grid.parseCsv} defines the format. */
public final class Csv {
  private static final CharMatcher SPACES = CharMatcher.whitespace();

  private final char separator;
  private final Splitter values;

  private Csv(char separator) {
    this.separator = separator;
    values = Splitter.on(separator).trimResults(SPACES);
  }

  /** Checks a text, and returns its values. */
  public static Tokens read(String text) {
    Csv csv = new Csv(text.indexOf('\t') >= 0 ? '\t' : text.indexOf(';') >= 0 ? ';' : ',');
    Iterable<String> lines = Tokens.lines(text);
    int columns = csv.width(lines);
    return new Tokens(
        lines,
        line -> Iterables.limit(Iterables.transform(csv.split(line), Csv::unquote), columns),
        /* mayBeCsv= */ false);
  }

  /**
   * Returns the length of the longest row, not counting a blank value at its end. Throws for a
   * quote that is out of place.
   */
  private int width(Iterable<String> lines) {
    int width = 1;
    int number = 0;
    for (String line : lines) {
      number++;
      int column = 0;
      for (String quoted : split(line)) {
        String value = unquote(quoted);
        if (value.indexOf('"') >= 0) {
          throw new GridFormatException(
              number,
              "column "
                  + column
                  + " is "
                  + Quotes.quote(quoted)
                  + ", but a value may have only one pair of quotes round it, and no separator in it");
        }
        width = Math.max(width, value.isEmpty() ? column : column + 1);
        column++;
      }
    }
    return width;
  }

  /** A line of tabs is a row of blank values, and any other line of white space is skipped. */
  private Iterable<String> split(String line) {
    return line.indexOf(separator) < 0 && SPACES.matchesAllOf(line)
        ? ImmutableList.of()
        : values.split(line);
  }

  private static String unquote(String value) {
    return value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"")
        ? SPACES.trimFrom(value.substring(1, value.length() - 1))
        : value;
  }
}
