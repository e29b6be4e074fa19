package io.github.gridphysics.core.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The text format with one row to a line, and white space between values. */
public final class Tokens {
  private static final CharMatcher LINE_END = CharMatcher.anyOf("\n\r\u0085\u2028\u2029");
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** What would not be read back as part of a value. */
  private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private Tokens() {}

  /** Reads a grid, and gives {@code parser} each word in reading order. */
  public static <T> Grid<T> parse(String text, Function<String, ? extends T> parser) {
    List<List<T>> rows = new ArrayList<>();
    int line = 0;
    for (String words :
        Splitter.on(LINE_END).split(GridParser.withoutMark(text).replace("\r\n", "\n"))) {
      line++;
      List<String> tokens = WORDS.splitToList(words);
      if (tokens.isEmpty()) {
        continue;
      }
      if (!rows.isEmpty() && tokens.size() != rows.get(0).size()) {
        throw new GridFormatException(
            line, GridPacker.raggedRow(rows.size(), tokens.size(), rows.get(0).size()));
      }
      rows.add(parseRow(tokens, line, parser));
    }
    if (rows.isEmpty()) {
      throw GridParser.noRows();
    }
    return GridPacker.copyOf(rows);
  }

  private static <T> List<T> parseRow(
      List<String> tokens, int line, Function<String, ? extends T> parser) {
    List<T> values = new ArrayList<>(tokens.size());
    for (String token : tokens) {
      try {
        values.add(
            checkNotNull(
                parser.apply(token),
                "the parser returned null for \"%s\" on line %s",
                token,
                line));
      } catch (IllegalArgumentException e) {
        String reason = e.getMessage() == null ? "" : ": " + e.getMessage();
        GridFormatException fault =
            new GridFormatException(
                line,
                "column "
                    + values.size()
                    + " is \""
                    + token
                    + "\", which the parser rejects"
                    + reason);
        fault.initCause(e);
        throw fault;
      }
    }
    return values;
  }

  /** Writes a grid, if every value prints as one word. */
  public static String print(PackedGrid<?> grid) {
    PackedGrid<?> exact = grid.pruned();
    List<String> labels = new ArrayList<>();
    for (Object value : exact.palette().toList()) {
      String label = String.valueOf(value);
      checkArgument(
          !label.isEmpty() && BLANK.matchesNoneOf(label),
          "a value of the grid prints as \"%s\", but must print as one word, with no white space",
          label);
      labels.add(label);
    }
    return GridPrinter.print(exact.shape(), exact.planes(), labels, /* alwaysApart= */ true);
  }
}
