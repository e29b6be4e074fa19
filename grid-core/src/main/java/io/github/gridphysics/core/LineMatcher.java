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
import io.github.gridphysics.core.internal.storage.Insides;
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
 * The rule of a match-3 game: straight lines of alike cells. As a predicate with no option it
 * selects what {@link Matches#lines} does. It also tells the matches apart, and lists the swaps
 * that would make one.
 *
 * <pre>{@code
 * AAAB
 * ACBB     one match: two lines, which cross at (0, 0)
 * ACCB     and another: the column of B
 * }</pre>
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class LineMatcher<T> implements CellPredicate<T> {
  static {
    Insides.LINES.share(matcher -> matcher.lines);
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
    this.rule = new LineRule(Insides.of(along), minLength, squares);
    this.key = key;
    this.wild = wild;
    this.topology = topology;
    this.passages = topology == null ? null : Insides.of(topology);
    this.lines =
        CompoundPredicate.of(
            cells,
            (grid, among) -> rule.select(judge(grid, among)),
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
   * Returns the rule for lines of at least {@code minLength} equal values among the given cells.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(CellPredicate<T> cells, Neighborhood along, int minLength) {
    return new LineMatcher<>(cells, along, minLength, null, false, null, null);
  }

  /**
   * Returns the rule for lines of values with equal keys. Only the values of the given cells are
   * shown to {@code key}, which must not return null.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(
      CellPredicate<T> cells, Neighborhood along, int minLength, Function<? super T, ?> key) {
    return new LineMatcher<>(
        cells, along, minLength, checkNotNull(key, "key is null"), false, null, null);
  }

  /**
   * Returns this rule with blocks of 2 by 2 alike cells matching too, or not. They do not unless
   * told.
   *
   * @throws IllegalArgumentException if {@code squares} is true, and the cells are hexagons
   * @since 1.2
   */
  public LineMatcher<T> squares(boolean squares) {
    checkSquareCells(squares, "squares(true)");
    return new LineMatcher<>(cells, along, rule.length(), key, squares, wild, topology);
  }

  /**
   * Returns this rule with cells that match any key. They count whether or not they are among this
   * rule's cells, and are not shown to its key. A line or square needs one cell that is not wild,
   * and only those of one key join:
   *
   * <pre>{@code
   * AA*BB     two matches, which share the *
   * ***       none
   * }</pre>
   *
   * <p>The cells near a wild one are judged one by one, and not 64 at a time.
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
   * Returns this rule with no swap across a wall: each of a pair must be a plain step from the
   * other. Lines and squares do cross walls. Every verb refuses a grid of another size than the
   * topology.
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

  KeyedCells judge(PackedGrid<T> grid) {
    return judge(grid, grid.bits(cells));
  }

  private KeyedCells judge(PackedGrid<T> grid, long[] among) {
    if (passages != null) {
      passages.checkSuits(grid.shape());
    }
    long[] wilds = wild == null ? null : grid.bitsOrNull(wild);
    long[] keyed = wilds == null ? among : Bits.andNot(among, wilds);
    return new KeyedCells(grid.shape(), keyed, grid.keyCodes(keyed, key), wilds);
  }

  /** Returns the cells that are in a line, or a square if those count, in a few passes. */
  @Override
  public Region select(Grid<T> grid) {
    return lines.select(grid);
  }

  /**
   * Returns the matches in the order of their {@linkplain LineMatch#cells cells}, compared one by
   * one. It costs a few passes plus a sort of the cells matched. Lines and squares are one match
   * only if they share a cell, so two that merely touch are two.
   */
  public List<LineMatch> find(Grid<T> grid) {
    return ImmutableList.copyOf(
        Lists.transform(rule.find(judge(PackedGrid.from(grid))), LineMatch::new));
  }

  /**
   * Returns the pairs of {@code movable} cells that share a side, differ in key, and would put one
   * of the two in a match if exchanged. They are in the order of their first cells, and then of
   * their second. It costs a few passes for each cell of the minimum length, plus the swaps found.
   *
   * <p>This rule's cells are judged once, on the grid as given. A cell takes its verdict with it,
   * and all cells outside them count as alike. Being wild is one more key.
   */
  public List<CellSwap> swaps(Grid<T> grid, CellPredicate<T> movable) {
    checkNotNull(movable, "movable is null");
    PackedGrid<T> packed = PackedGrid.from(grid);
    Shape shape = packed.shape();
    SwapList pairs = rule.swaps(judge(packed), packed.bits(movable), passages);
    return Collections.unmodifiableList(new Swaps(shape, pairs));
  }

  @Override
  public String toString() {
    return lines.toString();
  }

  /** Makes a swap when it is asked for, since a hint or a bot takes one of many. */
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
