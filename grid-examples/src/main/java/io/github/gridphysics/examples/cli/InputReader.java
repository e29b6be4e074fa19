package io.github.gridphysics.examples.cli;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads the input of all three commands a line at a time, in whatever form people save it. Blank
 * lines are skipped but counted, and every fault is a {@link GridFormatException}.
 */
final class InputReader {
  private static final CharMatcher MARGIN = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");

  private final BufferedReader lines;

  private int linesRead;
  private int lastLineWithText;
  private @Nullable Text peeked;

  InputReader(InputStream input) throws IOException {
    // This decodes UTF-8, or UTF-16 if there is a byte-order mark.
    lines = new BufferedReader(XmlStreamReader.builder().setInputStream(input).get());
  }

  /** Returns the next line without its margins, or null at the end. */
  private @Nullable String readLine() throws IOException {
    String line = lines.readLine();
    if (line == null) {
      return null;
    }
    linesRead++;
    if (line.indexOf('\uFFFD') >= 0) {
      throw new GridFormatException(
          linesRead, "this line is not valid UTF-8; save the file as UTF-8");
    }
    return MARGIN.trimFrom(line);
  }

  /**
   * Returns the next line without its margins, or null at the end. It skips a line of nothing but
   * separators, which is how a spreadsheet saves a blank one.
   */
  @Nullable Text next() throws IOException {
    Text next = peeked;
    peeked = null;
    while (next == null) {
      String text = readLine();
      if (text == null) {
        return null;
      }
      lastLineWithText = text.isEmpty() ? lastLineWithText : linesRead;
      next = Text.SEPARATORS.matchesAllOf(text) ? null : new Text(linesRead, text);
    }
    return next;
  }

  @Nullable Text peek() throws IOException {
    peeked = next();
    return peeked;
  }

  /**
   * Returns the input from the line that was peeked at, with each line in its place and plain
   * spaces for all others.
   */
  String rest() throws IOException {
    StringBuilder rest =
        new StringBuilder("\n".repeat(linesRead - 1)).append(checkNotNull(peeked).value());
    for (String line = readLine(); line != null; line = readLine()) {
      rest.append('\n').append(line);
    }
    return MARGIN.trimTrailingFrom(
        CharMatcher.whitespace().and(CharMatcher.isNot('\n')).replaceFrom(rest, ' '));
  }

  /** Reads a line with one number, which is not negative. */
  int count(String what) throws IOException {
    Text line = require(what);
    int count = numbers(line, 1, what)[0];
    if (count < 0) {
      throw line.fault(what + " is " + count + ", but must not be negative");
    }
    return count;
  }

  /** Reads a header and its rows. Memory grows with the rows that are there, not those promised. */
  Grid<Character> board(String owner, RowFormat format) throws IOException {
    String what = "the header" + owner + " (two numbers: rows and columns)";
    Text header = require(what);
    int[] size = numbers(header, 2, what);
    checkSize(header.line(), size[0], size[1]);
    List<String> rows = new ArrayList<>();
    while (rows.size() < size[0]) {
      Text row = next();
      if (row == null) {
        throw missing(
            "row %s of the %s that line %s promises"
                .formatted(rows.size() + 1, size[0], header.line()));
      }
      rows.add(format.read(row, size[1], "the header on line " + header.line() + " says"));
    }
    return Grid.of(rows);
  }

  /** Lets the library check a size, by creating a filled grid, which takes no memory. */
  static void checkSize(int line, int rows, int columns) {
    try {
      Grid<Character> unused = Grid.filled(rows, columns, '.');
    } catch (IllegalArgumentException e) {
      throw new GridFormatException(line, String.valueOf(e.getMessage()));
    }
  }

  void expectEnd(String extra) throws IOException {
    Text line = next();
    if (line != null) {
      throw line.fault("found " + extra + ": " + line.quoted());
    }
  }

  private Text require(String what) throws IOException {
    Text line = next();
    if (line == null) {
      throw missing(what);
    }
    return line;
  }

  private GridFormatException missing(String what) {
    String problem =
        lastLineWithText == 0
            ? "the input is empty; expected " + what
            : "the input ends here; " + what + " is missing";
    return new GridFormatException(lastLineWithText + 1, problem);
  }

  private static int[] numbers(Text line, int count, String what) {
    List<Text> words = line.words();
    if (words.size() != count
        || !words.stream().allMatch(word -> NUMBER.matcher(word.value()).matches())) {
      throw line.fault("expected " + what + ", but found " + line.quoted());
    }
    return words.stream().mapToInt(InputReader::number).toArray();
  }

  private static int number(Text word) {
    Integer number = Ints.tryParse(word.value());
    if (number == null) {
      throw word.fault("the number " + word.quoted() + " is far past the limit");
    }
    return number;
  }
}
