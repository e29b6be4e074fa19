package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.Quotes;
import io.github.gridphysics.core.internal.geometry.BuilderCalls;
import io.github.gridphysics.core.internal.text.Tokens;
import java.util.Iterator;

/**
 * The text form of a {@link Topology}: one builder call on each line. <b>This is a stored
 * format</b>, so a text that is read today must read the same in every later release.
 */
final class TopologyText {
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;"))).omitEmptyStrings();
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  private TopologyText() {}

  static String write(BuilderCalls calls) {
    StringBuilder text =
        new StringBuilder("size " + calls.layout().rows() + " " + calls.layout().columns());
    calls.forEach(
        call ->
            Joiner.on(' ').appendTo(text.append('\n'), Lists.transform(call, TopologyText::words)));
    return text.toString();
  }

  private static Object words(Object argument) {
    return argument instanceof Cell cell ? cell.row() + " " + cell.column() : argument;
  }

  static Topology read(String text) {
    Topology.Builder builder = null;
    int number = 0;
    for (String words : Tokens.lines(text)) {
      number++;
      Line line = new Line(WORDS.split(words).iterator());
      if (!line.words.hasNext()) {
        continue;
      }
      try {
        builder = builder == null ? line.readSize() : line.readCall(builder);
        line.checkEnd();
      } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
        throw new GridFormatException(number, String.valueOf(e.getMessage()));
      }
    }
    if (builder == null) {
      throw new GridFormatException(1, "the text is empty, but must start with: size ROWS COLUMNS");
    }
    return builder.build();
  }

  /** The words of one line. A fault is an {@link IllegalArgumentException}. */
  private static final class Line {
    final Iterator<String> words;

    /** How the line should look, for messages. */
    String form = "size ROWS COLUMNS";

    Line(Iterator<String> words) {
      this.words = words;
    }

    Topology.Builder readSize() {
      String word = words.next();
      checkArgument(
          Ascii.equalsIgnoreCase(word, "size"),
          "the text starts with %s, but must start with: %s",
          Quotes.quoteAscii(word),
          form);
      return Topology.builder(number(), number());
    }

    Topology.Builder readCall(Topology.Builder builder) {
      String word = words.next();
      switch (Ascii.toLowerCase(word)) {
        case "wrap" -> {
          form = "wrap DIRECTION";
          return builder.wrap(direction());
        }
        case "wall" -> {
          form = "wall ROW COLUMN DIRECTION";
          return builder.wall(cell(), direction());
        }
        case "forbid" -> {
          form = "forbid ROW COLUMN DIRECTION";
          return builder.forbid(cell(), direction());
        }
        case "portal" -> {
          form = "portal ROW COLUMN DIRECTION ROW COLUMN";
          return builder.portal(cell(), direction(), cell());
        }
        case "link" -> {
          form = "link ROW COLUMN ROW COLUMN COST";
          return builder.link(cell(), cell(), number());
        }
        case "size" ->
            throw new IllegalArgumentException("size is given again, but must come only once");
        default ->
            throw new IllegalArgumentException(
                "the line starts with "
                    + Quotes.quoteAscii(word)
                    + ", but must start with wrap, wall, forbid, portal or link");
      }
    }

    void checkEnd() {
      if (words.hasNext()) {
        throw misfit(Quotes.quoteAscii(words.next()) + " is one word too many");
      }
    }

    private Cell cell() {
      return new Cell(number(), number());
    }

    private int number() {
      String word = next();
      Integer number = DIGITS.matchesAllOf(word) ? Ints.tryParse(word) : null;
      if (number == null) {
        throw misfit(
            Quotes.quoteAscii(word) + " is not a whole number from 0 to " + Integer.MAX_VALUE);
      }
      return number;
    }

    private Direction direction() {
      String word = next();
      for (Direction direction : Direction.values()) {
        if (Ascii.equalsIgnoreCase(word, direction.name())) {
          return direction;
        }
      }
      throw misfit(Quotes.quoteAscii(word) + " is not UP, DOWN, LEFT or RIGHT");
    }

    private String next() {
      if (!words.hasNext()) {
        throw misfit("the line ends too soon");
      }
      return words.next();
    }

    private IllegalArgumentException misfit(String problem) {
      return new IllegalArgumentException(problem + "; write the line as: " + form);
    }
  }
}
