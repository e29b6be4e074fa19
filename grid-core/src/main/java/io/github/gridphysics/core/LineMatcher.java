package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.matches.KeyedCells;
import io.github.gridphysics.core.internal.matches.LineRule;
import io.github.gridphysics.core.internal.matches.SwapList;
import io.github.gridphysics.core.internal.predicates.CompoundPredicate;
import io.github.gridphysics.core.internal.storage.Internals;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rule of a match-3 game: straight lines of equal cells. A matcher is immutable.
 *
 * <pre>{@code
 * AAAB
 * ACBB     one match: two lines, which cross at (0, 0)
 * ACCB     and another: the column of B
 * }</pre>
 *
 * <ul>
 *   <li>{@link #select} returns all the matched cells, so a matcher is a {@link CellPredicate}.
 *       With no options, it selects what {@link Matches#lines} does.
 *   <li>{@link #find} returns the matches one by one, with their shapes.
 *   <li>{@link #swaps} returns the legal swaps.
 * </ul>
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class LineMatcher<T> implements CellPredicate<T> {
  static {
    Internals.LINES.register(matcher -> matcher.lines);
  }

  final LineRule rule;
  private final CellPredicate<T> cells;
  private final Neighborhood along;
  private final @Nullable Function<? super T, ?> key;
  private final @Nullable CellPredicate<T> wild;
  private final @Nullable Topology topology;
  private final @Nullable Passages passages;
  private final CellPredicate<T> lines;

  private LineMatcher(
      CellPredicate<T> cells,
      Neighborhood along,
      int minLength,
      @Nullable Function<? super T, ?> key,
      boolean squares,
      @Nullable CellPredicate<T> wild,
      @Nullable Topology topology) {
    this.cells = checkNotNull(cells, "cells is null");
    this.along = checkNotNull(along, "along is null");
    Checks.checkAtLeast("minLength", minLength, 2);
    this.rule = new LineRule(Internals.of(along), minLength, squares);
    this.key = key;
    this.wild = wild;
    this.topology = topology;
    this.passages = topology == null ? null : Internals.of(topology);
    this.lines =
        CompoundPredicate.of(
            cells,
            (grid, among) -> rule.select(evaluate(grid, among)),
            "lines(%s, %s, %s"
                + (key == null ? ")" : ", %s)")
                + (squares ? ".squares(true)" : "")
                + (wild == null ? "" : ".wild(%s)")
                + (topology == null ? "" : ".topology(%s)"),
            Stream.of(cells, along, minLength, key, wild, topology)
                .filter(Objects::nonNull)
                .toArray());
  }

  /**
   * Returns a matcher for lines of at least {@code minLength} equal values. Only {@code cells} can
   * match.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(CellPredicate<T> cells, Neighborhood along, int minLength) {
    return new LineMatcher<>(cells, along, minLength, null, false, null, null);
  }

  /**
   * Returns a matcher for lines of values with equal keys, such as their colours. Only the values
   * of {@code cells} are passed to {@code key}, which must not return null.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(
      CellPredicate<T> cells, Neighborhood along, int minLength, Function<? super T, ?> key) {
    return new LineMatcher<>(
        cells, along, minLength, checkNotNull(key, "key is null"), false, null, null);
  }

  /**
   * Returns this matcher with 2x2 squares matching too, or not. By default they do not.
   *
   * @throws IllegalArgumentException if {@code squares} is true, and the cells are hexagons
   * @since 1.2
   */
  public LineMatcher<T> squares(boolean squares) {
    checkSquareCells(squares, "squares(true)");
    return new LineMatcher<>(cells, along, rule.length(), key, squares, wild, topology);
  }

  /**
   * Returns this matcher with wild cells, which can stand in for any colour.
   *
   * <pre>{@code
   * AA*BB     two matches, which share the *
   * ***       none
   * }</pre>
   *
   * <ul>
   *   <li>A line or square needs at least one cell that is not wild. So a wild cell is not a colour
   *       bomb: swapping it does nothing unless that completes a line or square.
   *   <li>Two lines or squares that share a wild cell are one match only if they have the same key.
   *   <li>Wild cells need not be among this matcher's cells, and are never passed to its key
   *       function.
   * </ul>
   *
   * <p>On large grids, the cells near a wild cell are checked one by one, which is slower than the
   * usual 64 at a time.
   *
   * @since 1.2
   */
  public LineMatcher<T> wild(CellPredicate<T> cells) {
    return new LineMatcher<>(
        this.cells,
        along,
        rule.length(),
        key,
        rule.squares(),
        checkNotNull(cells, "cells is null"),
        topology);
  }

  /**
   * Returns this matcher with no swap across a thin wall. Two cells can be swapped only if the step
   * from each leads to the other. So a one-way step, or a portal out of a cell, also removes the
   * swap in that direction. Lines and squares do cross walls.
   *
   * <p>The methods that take a grid throw {@link IllegalArgumentException} if it has another size
   * than the topology.
   *
   * @throws IllegalArgumentException if the cells are hexagons
   * @since 1.2
   */
  public LineMatcher<T> topology(Topology topology) {
    checkNotNull(topology, "topology is null");
    checkSquareCells(true, "a topology");
    return new LineMatcher<>(cells, along, rule.length(), key, rule.squares(), wild, topology);
  }

  private void checkSquareCells(boolean needed, String option) {
    checkArgument(
        !needed || rule.along().isSquare(),
        "along is %s, but must be FOUR or EIGHT for %s",
        along,
        option);
  }

  KeyedCells evaluate(PackedGrid<T> grid) {
    return evaluate(grid, grid.bits(cells));
  }

  private KeyedCells evaluate(PackedGrid<T> grid, long[] among) {
    if (passages != null) {
      passages.checkFits(grid.shape());
    }
    long[] wilds = wild == null ? null : grid.bitsOrNull(wild);
    long[] keyed = wilds == null ? among : Bits.andNot(among, wilds);
    return new KeyedCells(grid.shape(), keyed, grid.keyCodes(keyed, key), wilds);
  }

  /** Returns the cells that are in any match, in a few passes. */
  @Override
  public Region select(Grid<T> grid) {
    return lines.select(grid);
  }

  /**
   * Returns the matches. Lines and squares are one match only if they share a cell, so two lines
   * side by side are two matches.
   *
   * <p>The matches are sorted by their lists of {@linkplain LineMatch#cells cells}. It costs a few
   * passes, plus a sort of the matched cells.
   */
  public List<LineMatch> find(Grid<T> grid) {
    return ImmutableList.copyOf(
        Lists.transform(rule.find(evaluate(PackedGrid.from(grid))), LineMatch::new));
  }

  /**
   * Returns the legal swaps, for hints and to find out whether a board is stuck. A swap is legal if
   * all of these hold:
   *
   * <ul>
   *   <li>Both cells are {@code movable}, and they share a side.
   *   <li>They have different keys. All wild cells count as one more key, and so do all the cells
   *       that cannot match.
   *   <li>After the swap, at least one of the two is in a match.
   * </ul>
   *
   * <p>The predicates are evaluated once, before any swap, and each result moves with its cell. So
   * the answer is wrong if this matcher selects its cells by position.
   *
   * <p>The swaps are sorted by their first cell, and then by their second. It costs a few passes
   * for each cell of the minimum length, plus the number of swaps.
   */
  public List<CellSwap> swaps(Grid<T> grid, CellPredicate<T> movable) {
    checkNotNull(movable, "movable is null");
    PackedGrid<T> packed = PackedGrid.from(grid);
    Shape shape = packed.shape();
    SwapList pairs = rule.swaps(evaluate(packed), packed.bits(movable), passages);
    return Collections.unmodifiableList(new Swaps(shape, pairs));
  }

  @Override
  public String toString() {
    return lines.toString();
  }

  /** Creates each swap on demand, since a hint or a bot needs only one of many. */
  private static final class Swaps extends AbstractList<CellSwap> implements RandomAccess {
    private final Shape shape;
    private final SwapList pairs;

    Swaps(Shape shape, SwapList pairs) {
      this.shape = shape;
      this.pairs = pairs;
    }

    @Override
    public CellSwap get(int index) {
      Checks.checkIndex("index", index, size());
      int pair = pairs.get(index);
      int first = pairs.first(pair);
      int second = pairs.second(pair);
      return new CellSwap(
          shape.row(first), shape.column(first), shape.row(second), shape.column(second));
    }

    @Override
    public int size() {
      return pairs.size();
    }
  }
}
