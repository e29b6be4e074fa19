package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMultiset;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Quotes;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.GridEditor;
import io.github.gridphysics.core.internal.storage.GridPacker;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Palette;
import io.github.gridphysics.core.internal.text.Csv;
import io.github.gridphysics.core.internal.text.GridParser;
import io.github.gridphysics.core.internal.text.Tokens;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of non-null values. Methods that change something return a new grid.
 *
 * <pre>{@code
 * Grid<Character> board = Grid.of("A.B", "..#");
 * Grid<Character> next = board.with(1, 0, 'C').flipVertically();
 * }</pre>
 *
 * <p>Store <i>kinds</i> in a grid, such as characters or enum constants. Keep mutable objects, such
 * as sprites, in an array beside it. See the {@linkplain io.github.gridphysics.core package
 * documentation} for values, limits, errors and what a <i>pass</i> costs.
 *
 * <p>Jackson writes and reads a grid as its rows, such as {@code [[2,16],[0,4]]}.
 *
 * <h2>Memory</h2>
 *
 * <p>A grid of k distinct values stores each value once, plus ceil(log2 k) bits for each cell. A
 * row is padded to the next power of two above its length, or from 64 cells to the next multiple of
 * 64. A grid of up to 2,048 cells may also keep values that have been overwritten, up to 16 values
 * in all.
 *
 * @param <T> the type of the values
 */
public sealed interface Grid<T> permits PackedGrid {
  /**
   * Returns a grid with these rows, top row first, in one pass. White space in a row is kept.
   *
   * @throws GridFormatException if there are no rows, if they differ in length, or if one holds a
   *     line break or a character that needs two {@code char}s
   */
  static Grid<Character> of(String... rows) {
    return of(Arrays.asList(checkNotNull(rows, "rows is null")));
  }

  /** Returns the grid with these rows, as {@link #of(String...)} does. */
  static Grid<Character> of(List<String> rows) {
    return GridPacker.copyOf(GridParser.ofRows(checkNotNull(rows, "rows is null")));
  }

  /**
   * Reads a grid with one row on each line, in one pass. Each character is a cell, a space too.
   * Lines end with LF, CRLF or CR. A byte-order mark is ignored, and so are empty lines before and
   * after the grid.
   *
   * @throws GridFormatException if there are no rows, if they differ in length, or if one holds a
   *     character that needs two {@code char}s
   */
  static Grid<Character> parse(CharSequence text) {
    return GridPacker.copyOf(
        GridParser.ofText(checkNotNull(text, "text is null").toString(), null));
  }

  /**
   * Reads a grid like {@link #parse}, but pads short rows on the right, in one pass. Empty lines
   * between rows are padded too. Use it for levels that were saved without their trailing spaces.
   *
   * <pre>{@code
   * ###        ###-
   * #.@#  ->   #.@#   (pad is '-')
   * ##         ##--
   * }</pre>
   *
   * @throws GridFormatException if there are no rows, or if one holds a character that needs two
   *     {@code char}s
   * @throws IllegalArgumentException if {@code pad} is a line break, or part of such a character
   * @since 1.2
   */
  static Grid<Character> parsePadded(CharSequence text, char pad) {
    checkNotNull(text, "text is null");
    checkArgument(
        pad != '\n' && pad != '\r' && !Character.isSurrogate(pad),
        "pad is U+%s, but must be a whole character, and not a line break",
        Quotes.hex(pad));
    return GridPacker.copyOf(GridParser.ofText(text.toString(), pad));
  }

  /**
   * Reads a grid with one row on each line and white space between values, as {@link
   * Grids#toTokens} writes it.
   *
   * <pre>{@code
   * Grid<Integer> tiles = Grid.parseTokens("2 16\n0  4", Integer::valueOf);
   * }</pre>
   *
   * <p>It accepts any line end, and ignores a byte-order mark and blank lines. Its time is
   * proportional to the length of the text.
   *
   * @throws GridFormatException if there are no rows, if they differ in length, or if {@code
   *     parser} throws {@link IllegalArgumentException}, which is then the cause
   * @since 1.1
   */
  static <T> Grid<T> parseTokens(CharSequence text, Function<String, ? extends T> parser) {
    checkNotNull(parser, "parser is null");
    return read(Tokens.of(checkNotNull(text, "text is null").toString()), parser);
  }

  /**
   * Reads a grid from CSV, as map editors and spreadsheets save it.
   *
   * <pre>{@code
   * Grid<Integer> map = Grid.parseCsv("-1,0,-2,\n0,0,3,", Integer::valueOf);
   * }</pre>
   *
   * <ul>
   *   <li>The separator is a tab if the text has one, or else a semicolon if it has one, or else a
   *       comma.
   *   <li>Spaces and one pair of double quotes round a value are removed. A blank value is given to
   *       {@code parser} as {@code ""}.
   *   <li>A row may end with one separator too many. The grid is as wide as the longest row, not
   *       counting a blank value at its end.
   *   <li>It accepts any line end, and ignores a byte-order mark and blank lines. A line that has a
   *       separator is not blank.
   * </ul>
   *
   * <p>Its time is proportional to the length of the text.
   *
   * @throws GridFormatException if there are no rows, if they differ in length, if there is any
   *     other quote, or if {@code parser} throws {@link IllegalArgumentException}, which is then
   *     the cause
   * @since 2.1
   */
  static <T> Grid<T> parseCsv(CharSequence text, Function<String, ? extends T> parser) {
    checkNotNull(parser, "parser is null");
    return read(Csv.read(checkNotNull(text, "text is null").toString()), parser);
  }

  private static <T> Grid<T> read(Tokens tokens, Function<String, ? extends T> parser) {
    return GridPacker.generate(tokens.layout(), (row, column) -> tokens.next(column, parser));
  }

  /** Returns a grid with one value in every cell. It takes constant time and memory. */
  static <T> Grid<T> filled(int rows, int columns, T value) {
    checkNotNull(value, "value is null");
    return new PackedGrid<>(Layout.of(rows, columns), Palette.of(value), Planes.NONE);
  }

  /**
   * Returns a grid of the results of {@code values}, which is called once for each cell, in reading
   * order.
   */
  static <T> Grid<T> generate(int rows, int columns, CellFunction<? extends T> values) {
    checkNotNull(values, "values is null");
    return GridPacker.generate(Layout.of(rows, columns), values);
  }

  /** Copies an array of rows of equal length, in one pass. */
  static Grid<Character> copyOf(char[][] rows) {
    return GridPacker.copyOf(checkNotNull(rows, "rows is null"));
  }

  /** Copies an array of rows of equal length, in one pass. */
  static Grid<Integer> copyOf(int[][] rows) {
    return GridPacker.copyOf(checkNotNull(rows, "rows is null"));
  }

  /** Copies an array of rows of equal length, in one pass. */
  static Grid<Boolean> copyOf(boolean[][] rows) {
    return GridPacker.copyOf(checkNotNull(rows, "rows is null"));
  }

  /**
   * Copies an array of rows of equal length, in one pass. For an array indexed {@code [x][y]} with
   * y pointing up, write {@code Grid.copyOf(array).rotateCounterclockwise()}.
   */
  static <T> Grid<T> copyOf(T[][] rows) {
    return GridPacker.copyOf(checkNotNull(rows, "rows is null"));
  }

  /** Copies a list of rows of equal length, in one pass. */
  static <T> Grid<T> copyOf(List<? extends List<? extends T>> rows) {
    return GridPacker.copyOf(checkNotNull(rows, "rows is null"));
  }

  // This is a stored format.
  @JsonCreator
  private static <T> Grid<T> fromJson(List<List<T>> rows) {
    return copyOf(rows);
  }

  @JsonValue
  private List<List<T>> toJson() {
    return Grids.toLists(this);
  }

  @JsonKey
  @SuppressWarnings("UnusedMethod") // Jackson calls it.
  private String toKey() {
    throw JsonKeys.unsupported("Grid");
  }

  /** Returns the number of rows. */
  int rows();

  /** Returns the number of columns. */
  int columns();

  /** Returns whether a position is on this grid. */
  boolean contains(Cell cell);

  /**
   * Returns the value of a cell, or an instance that is equal to it. The time is logarithmic in the
   * number of distinct values.
   */
  T get(int row, int column);

  /** Returns the value of a cell, as {@link #get(int, int)} does. */
  T get(Cell cell);

  /** Returns the values of a row from left to right, in time proportional to its length. */
  List<T> row(int row);

  /** Returns the values of a column from top to bottom, in time proportional to its length. */
  List<T> column(int column);

  /**
   * Returns the distinct values with their counts, in one pass. They are in the order in which they
   * first appear, by row and then by column.
   */
  ImmutableMultiset<T> values();

  /** Returns the cells that a predicate selects. It costs what the predicate does. */
  Region select(CellPredicate<T> cells);

  /**
   * Returns how many cells a predicate selects. It costs what the predicate does, plus one pass.
   */
  int count(CellPredicate<T> cells);

  /** Returns a copy with one cell replaced. For many edits, {@link #toBuilder} is faster. */
  Grid<T> with(int row, int column, T value);

  /** Returns a copy with one cell replaced, like {@link #with(int, int, Object)}. */
  Grid<T> with(Cell cell, T value);

  /** Returns a copy with one value in every cell of a region, in one pass. */
  Grid<T> with(Region cells, T value);

  /**
   * Returns a copy with the results of {@code values} in a region, in one pass. The function is
   * called once for each cell of the region, in reading order, so a seeded random refill can be
   * replayed.
   */
  Grid<T> fill(Region cells, CellFunction<? extends T> values);

  /** Returns a copy with the values of two cells swapped. */
  Grid<T> swap(Cell first, Cell second);

  /**
   * Returns a copy with a function applied to each value, in at most one pass. The function may be
   * called just once for each distinct value.
   */
  <R> Grid<R> map(Function<? super T, ? extends R> function);

  /**
   * Returns the rectangle with this top left corner and size. It costs one pass over the rectangle,
   * and one over the distinct values.
   *
   * @throws IndexOutOfBoundsException if part of the rectangle is off the grid
   */
  Grid<T> crop(int row, int column, int rows, int columns);

  /**
   * Returns a copy with a patch pasted on, in one pass. The patch's top left corner goes at the
   * given cell.
   *
   * @throws IndexOutOfBoundsException if part of the patch is off the grid
   */
  Grid<T> paste(int row, int column, Grid<? extends T> patch);

  /**
   * Returns a copy with some cells of a patch pasted on: those that {@code only} selects in the
   * patch. The rest of the patch may be off the grid, so {@code row} and {@code column} may be
   * negative. It costs one pass over both grids.
   *
   * <pre>{@code
   * grid   patch   paste(0, -1, patch, is('X'))
   * ...    .X.     X..
   * ..B    .XX     XXB
   * }</pre>
   *
   * @throws IndexOutOfBoundsException if a selected cell lands off the grid
   */
  <U extends T> Grid<T> paste(int row, int column, Grid<U> patch, CellPredicate<U> only);

  /** Returns a copy whose rows are this grid's columns, in one pass. */
  Grid<T> transpose();

  /**
   * Returns a copy rotated 90 degrees clockwise, in one pass.
   *
   * <pre>{@code
   * ABC      DA
   * DEF  ->  EB
   *          FC
   * }</pre>
   */
  Grid<T> rotateClockwise();

  /** Returns a copy rotated 90 degrees counterclockwise, in one pass. */
  Grid<T> rotateCounterclockwise();

  /** Returns a copy with top and bottom swapped, in one pass. */
  Grid<T> flipVertically();

  /** Returns a copy with left and right swapped, in one pass. */
  Grid<T> flipHorizontally();

  /** Returns a builder that starts with this grid's values, at the cost of a copy. */
  default Builder<T> toBuilder() {
    return new Builder<>(this);
  }

  /** Returns whether {@code other} is a grid of the same size with equal values, in one pass. */
  @Override
  boolean equals(@Nullable Object other);

  /** Returns a hash of the dimensions and values, in one pass the first time. */
  @Override
  int hashCode();

  /**
   * Returns the rows joined by {@code \n}, in one pass.
   *
   * <p>If every value prints as one character, there is no separator, so {@link #parse} can read a
   * character grid back. Otherwise the values are right-aligned and one space apart. To save such a
   * grid, use {@link Grids#toTokens}.
   */
  @Override
  String toString();

  /**
   * Makes many edits for the cost of two copies. The builder can still be used after {@link
   * #build}. It is not thread-safe.
   *
   * @param <T> the type of the values
   */
  @SuppressWarnings("exports") // The superclass has no members that a user can see.
  final class Builder<T> extends Unsaved {
    private final GridEditor<T> editor;

    private Builder(Grid<T> start) {
      editor = new GridEditor<>(PackedGrid.from(start));
    }

    /** Returns the current value of a cell, at the cost of {@link Grid#get(int, int)}. */
    public T get(int row, int column) {
      return editor.get(editor.layout().checkedIndex(row, column));
    }

    /** Replaces a cell and returns this builder, at about the cost of {@link #get} on average. */
    @CanIgnoreReturnValue
    public Builder<T> set(int row, int column, T value) {
      editor.set(editor.layout().checkedIndex(row, column), Checks.checkValue(value, row, column));
      return this;
    }

    /** Returns a grid of the current values, in one pass. */
    public Grid<T> build() {
      return editor.build();
    }

    @Override
    public String toString() {
      return "Grid.Builder{grid=" + editor.layout() + "}";
    }
  }
}
