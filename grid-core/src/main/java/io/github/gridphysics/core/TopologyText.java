package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.bits.Shape;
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
  private static final int LONGEST_QUOTE = 40;

  private TopologyText() {}

  static String write(Shape shape, BuilderCalls calls) {
    Writer writer = new Writer(shape);
    calls.replay(writer);
    return writer.text.toString();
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
          quote(word),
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
                    + quote(word)
                    + ", but must start with wrap, wall, forbid, portal or link");
      }
    }

    void checkEnd() {
      if (words.hasNext()) {
        throw misfit(quote(words.next()) + " is one word too many");
      }
    }

    private Cell cell() {
      return new Cell(number(), number());
    }

    private int number() {
      String word = next();
      Integer number = DIGITS.matchesAllOf(word) ? Ints.tryParse(word) : null;
      if (number == null) {
        throw misfit(quote(word) + " is not a whole number from 0 to " + Integer.MAX_VALUE);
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
      throw misfit(quote(word) + " is not UP, DOWN, LEFT or RIGHT");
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

    private static String quote(String word) {
      return '"' + Ascii.truncate(word, LONGEST_QUOTE, "...") + '"';
    }
  }

  private static final class Writer implements BuilderCalls.Receiver {
    final Shape shape;
    final StringBuilder text = new StringBuilder();

    Writer(Shape shape) {
      this.shape = shape;
      text.append("size ").append(shape.rows()).append(' ').append(shape.columns());
    }

    @Override
    public void wrap(Direction side) {
      line("wrap", side);
    }

    @Override
    public void wall(int index, Direction side) {
      line("wall", cell(index), side);
    }

    @Override
    public void forbid(int index, Direction way) {
      line("forbid", cell(index), way);
    }

    @Override
    public void portal(int from, Direction way, int to) {
      line("portal", cell(from), way, cell(to));
    }

    @Override
    public void link(int from, int to, int cost) {
      line("link", cell(from), cell(to), cost);
    }

    private String cell(int index) {
      return shape.row(index) + " " + shape.column(index);
    }

    private void line(Object... words) {
      Joiner.on(' ').appendTo(text.append('\n'), words);
    }
  }
}
