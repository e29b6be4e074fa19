package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the input of all three commands a line at a time, in whatever form people save it. Blank
 * lines are skipped but counted, and every fault is a {@link GridFormatException}.
 */
final class InputReader {
  private static final CharMatcher MARGIN = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");

  private final BufferedReader lines;

  /** Whether lines arrive as one char a byte, and have still to be decoded. */
  private final boolean undecoded;

  private int linesRead;
  private int lastLineWithText;
  private @Nullable Text peeked;

  InputReader(InputStream input) throws IOException {
    InputStream bytes = new BufferedInputStream(input);
    bytes.mark(2);
    int mark = (bytes.read() << 8) | bytes.read();
    bytes.reset();
    Charset charset = mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : ISO_8859_1;
    undecoded = charset.equals(ISO_8859_1);
    lines = new BufferedReader(new InputStreamReader(bytes, charset));
  }

  /** Returns the next line that is not empty, without its margins, or null at the end. */
  @Nullable Text nextWithPunctuation() throws IOException {
    Text next = peeked;
    peeked = null;
    while (next == null) {
      String line = lines.readLine();
      if (line == null) {
        return null;
      }
      linesRead++;
      String text = MARGIN.trimFrom(undecoded ? decode(line) : line);
      if (!text.isEmpty()) {
        lastLineWithText = linesRead;
        next = new Text(linesRead, text);
      }
    }
    return next;
  }

  /** Also skips a line of nothing but separators, which is how a spreadsheet saves a blank one. */
  @Nullable Text next() throws IOException {
    Text next = nextWithPunctuation();
    while (next != null && Text.SEPARATORS.matchesAllOf(next.value())) {
      next = nextWithPunctuation();
    }
    return next;
  }

  @Nullable Text peek() throws IOException {
    peeked = next();
    return peeked;
  }

  /** Reads UTF-8. What is not UTF-8 stays Latin-1, whose no-break space is that of Windows too. */
  private static String decode(String line) {
    byte[] bytes = line.getBytes(ISO_8859_1);
    return Utf8.isWellFormed(bytes) ? new String(bytes, UTF_8) : line;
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
            "row "
                + (rows.size() + 1)
                + " of the "
                + size[0]
                + " that line "
                + header.line()
                + " promises");
      }
      rows.add(format.read(row, size[1], "the header on line " + header.line() + " says"));
    }
    return Grid.of(rows);
  }

  /** Has the library judge a size, by the one grid that takes no memory. */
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
