package io.github.gridphysics.core.internal.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Quotes;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The text formats with one row on each line, and white space or a separator between values. An
 * instance is a text that has been checked to form a grid. It returns the words in reading order.
 */
public final class Tokens {
  private static final Splitter LINES = Splitter.on(CharMatcher.anyOf("\n\r\u0085\u2028\u2029"));
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** The characters that a value must not contain, because they would not be read back. */
  private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private final Layout layout;
  private final Function<String, Iterable<String>> splitter;
  private final Iterator<String> lines;
  private Iterator<String> words = Collections.emptyIterator();
  private int line;

  /** Whether a comma or a semicolon in a bad word suggests that the text is CSV. */
  private final boolean mayBeCsv;

  /**
   * Counts the rows and their words, and keeps none of them.
   *
   * @param splitter gives the words of a line, or none if the line is to be skipped
   */
  Tokens(Iterable<String> all, Function<String, Iterable<String>> splitter, boolean mayBeCsv) {
    this.splitter = splitter;
    this.mayBeCsv = mayBeCsv;
    int rows = 0;
    int columns = 0;
    int number = 0;
    for (String row : all) {
      number++;
      int cells = Iterables.size(splitter.apply(row));
      columns = rows == 0 ? cells : columns;
      if (cells != 0 && cells != columns) {
        throw new GridFormatException(number, Checks.raggedRow(rows, cells, columns));
      }
      rows += Integer.signum(cells);
    }
    layout = GridParser.layoutOf(rows, columns);
    lines = all.iterator();
  }

  /** Checks a text with white space between values. */
  public static Tokens of(String text) {
    return new Tokens(lines(text), WORDS::split, /* mayBeCsv= */ true);
  }

  /** Returns the lines of a text, whatever ends them, and without a byte-order mark. */
  public static Iterable<String> lines(String text) {
    return LINES.split(GridParser.normalize(text));
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Returns what {@code parser} makes of the next word, which is in {@code column}. */
  public <T> T next(int column, Function<String, ? extends T> parser) {
    for (; !words.hasNext(); line++) {
      words = splitter.apply(lines.next()).iterator();
    }
    String word = words.next();
    try {
      return checkParsed(parser.apply(word), word);
    } catch (IllegalArgumentException e) {
      String problem =
          "column " + column + " is " + Quotes.quote(word) + ", which the parser rejects";
      String reason = e.getMessage() == null ? "" : ": " + Quotes.reason(e.getMessage(), word);
      String hint =
          mayBeCsv && CharMatcher.anyOf(",;").matchesAnyOf(word)
              ? "; for CSV, use Grid.parseCsv"
              : "";
      GridFormatException fault = new GridFormatException(line, problem + reason + hint);
      fault.initCause(e);
      throw fault;
    }
  }

  private <T> T checkParsed(@Nullable T value, String word) {
    if (value == null) {
      throw new NullPointerException(
          "the parser returned null for " + Quotes.quote(word) + " on line " + line);
    }
    return value;
  }

  /** Writes planes of codes, if every value prints as one word. */
  public static String print(Layout layout, long[][] planes, List<?> palette) {
    for (Object value : palette) {
      String label = String.valueOf(value);
      if (label.isEmpty() || BLANK.matchesAnyOf(label)) {
        throw new IllegalArgumentException(
            "a value of the grid prints as "
                + Quotes.quote(label)
                + ", but must print as one word, with no white space");
      }
    }
    return GridPrinter.print(layout, planes, palette, /* alwaysApart= */ true);
  }
}
