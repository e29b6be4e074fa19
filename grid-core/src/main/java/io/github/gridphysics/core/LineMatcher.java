package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Facade;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.matches.LineRule;
import io.github.gridphysics.core.internal.matches.SwapList;
import io.github.gridphysics.core.internal.predicates.CompoundPredicate;
import io.github.gridphysics.core.internal.predicates.MatchOptions;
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
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class LineMatcher<T> extends Facade<CellPredicate<T>> implements CellPredicate<T> {
  final MatchOptions<T> options;
  private final Neighborhood along;
  private final @Nullable Topology topology;

  private LineMatcher(MatchOptions<T> options, Neighborhood along, @Nullable Topology topology) {
    super(predicate(options, along, topology));
    this.options = options;
    this.along = along;
    this.topology = topology;
  }

  private static <T> CellPredicate<T> predicate(
      MatchOptions<T> options, Neighborhood along, @Nullable Topology topology) {
    LineRule rule = options.rule();
    return CompoundPredicate.of(
        options.cells(),
        (grid, among) -> rule.select(options.evaluate(grid, among, null)),
        "lines(%s, %s, %s"
            + (options.key() == null ? ")" : ", %s)")
            + (rule.squares() ? ".squares(true)" : "")
            + (options.wild() == null ? "" : ".wild(%s)")
            + (topology == null ? "" : ".topology(%s)"),
        Stream.of(options.cells(), along, rule.length(), options.key(), options.wild(), topology)
            .filter(Objects::nonNull)
            .toArray());
  }

  private static <T> LineMatcher<T> create(
      CellPredicate<T> cells,
      Neighborhood along,
      int minLength,
      @Nullable Function<? super T, ?> key) {
    checkNotNull(cells, "cells is null");
    LineRule rule = new LineRule(Internals.of("along", along), minLength, /* squares= */ false);
    Checks.checkAtLeast("minLength", minLength, 2);
    return new LineMatcher<>(new MatchOptions<>(rule, cells, key, null, null), along, null);
  }

  private LineMatcher<T> with(
      boolean squares, @Nullable CellPredicate<T> wild, @Nullable Topology newTopology) {
    LineRule rule = new LineRule(options.rule().along(), options.rule().length(), squares);
    Passages passages = newTopology == null ? null : Internals.of(newTopology);
    return new LineMatcher<>(
        new MatchOptions<>(rule, options.cells(), options.key(), wild, passages),
        along,
        newTopology);
  }

  /**
   * Returns a matcher for lines of at least {@code minLength} equal values. Only {@code cells} can
   * match.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(CellPredicate<T> cells, Neighborhood along, int minLength) {
    return create(cells, along, minLength, null);
  }

  /**
   * Returns a matcher for lines of values with equal keys, such as their colours. Only the values
   * of {@code cells} are passed to {@code key}, which must not return null.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(
      CellPredicate<T> cells, Neighborhood along, int minLength, Function<? super T, ?> key) {
    return create(cells, along, minLength, checkNotNull(key, "key is null"));
  }

  /**
   * Returns this matcher with 2x2 squares matching too, or not. By default they do not.
   *
   * @throws IllegalArgumentException if {@code squares} is true, and the cells are hexagons
   * @since 1.2
   */
  public LineMatcher<T> squares(boolean squares) {
    checkSquareCells(squares, "squares(true)");
    return with(squares, options.wild(), topology);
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
    return with(options.rule().squares(), checkNotNull(cells, "cells is null"), topology);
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
    return with(options.rule().squares(), options.wild(), topology);
  }

  private void checkSquareCells(boolean needed, String option) {
    checkArgument(
        !needed || options.rule().along().isSquare(),
        "along is %s, but must be FOUR or EIGHT for %s",
        along,
        option);
  }

  /** Returns the cells that are in any match, in a few passes. */
  @Override
  public Region select(Grid<T> grid) {
    return Internals.of(this).select(grid);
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
        Lists.transform(
            options.rule().find(options.evaluate(PackedGrid.from(grid))), LineMatch::new));
  }

  /**
   * Returns the legal swaps, for hints and to find out whether a board is stuck. A swap is legal if
   * all of these hold:
   *
   * <ul>
   *   <li>The two cells share a side, and are both {@code movable} before the swap.
   *   <li>The swap changes the key of at least one of the two. All wild cells count as one more
   *       key, and a cell that cannot match has no key.
   *   <li>After the swap, at least one of the two is in a match.
   * </ul>
   *
   * <h4>Order and cost</h4>
   *
   * <p>The swaps are sorted by their first cell, and then by their second. The cost depends on how
   * this matcher selects its cells and its wild cells:
   *
   * <ul>
   *   <li>By value, as with {@code anyOf} or {@code where}: a few passes for each cell of the
   *       minimum length.
   *   <li>By position too, as with {@code in} or {@code whereAt}: a few passes, cell by cell.
   *   <li>By pattern, or by a predicate of your own: one selection for each pair of movable cells.
   * </ul>
   */
  public List<CellSwap> swaps(Grid<T> grid, CellPredicate<T> movable) {
    checkNotNull(movable, "movable is null");
    PackedGrid<T> packed = PackedGrid.from(grid);
    SwapList pairs = options.swaps(packed, packed.bits(movable));
    return Collections.unmodifiableList(new Swaps(packed.layout(), pairs));
  }

  @Override
  public String toString() {
    return Internals.of(this).toString();
  }

  /** Creates each swap on demand, since a hint or a bot needs only one of many. */
  private static final class Swaps extends AbstractList<CellSwap> implements RandomAccess {
    private final Layout layout;
    private final SwapList pairs;

    Swaps(Layout layout, SwapList pairs) {
      this.layout = layout;
      this.pairs = pairs;
    }

    @Override
    public CellSwap get(int index) {
      Checks.checkIndex("index", index, size());
      int pair = pairs.get(index);
      return new CellSwap(layout.cell(pairs.first(pair)), layout.cell(pairs.second(pair)));
    }

    @Override
    public int size() {
      return pairs.size();
    }
  }
}
