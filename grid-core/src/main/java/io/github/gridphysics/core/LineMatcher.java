package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.matches.LineClusters;
import io.github.gridphysics.core.internal.matches.SwapSearch;
import io.github.gridphysics.core.internal.storage.Insides;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rule of a match-3 game: straight lines of alike cells. As a predicate it selects what {@link
 * Matches#lines} does. It also tells the matches apart, and lists the swaps that would make one.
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

  private final CellPredicate<T> cells;
  private final Stencil along;
  private final int minLength;
  private final @Nullable Function<? super T, ?> key;
  private final CellPredicate<T> lines;

  private LineMatcher(
      CellPredicate<T> cells,
      Neighborhood along,
      int minLength,
      @Nullable Function<? super T, ?> key) {
    this.cells = checkNotNull(cells, "cells is null");
    this.along = Insides.of(checkNotNull(along, "along is null"));
    Checks.checkAtLeast("minLength", minLength, 2);
    this.minLength = minLength;
    this.key = key;
    this.lines =
        key == null
            ? Matches.lines(cells, along, minLength)
            : Matches.lines(cells, along, minLength, key);
  }

  /**
   * Returns the rule for lines of at least {@code minLength} equal values among the given cells.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(CellPredicate<T> cells, Neighborhood along, int minLength) {
    return new LineMatcher<>(cells, along, minLength, null);
  }

  /**
   * Returns the rule for lines of values with equal keys. Only the values of the given cells are
   * shown to {@code key}, which must not return null.
   *
   * @throws IllegalArgumentException if {@code minLength} is below 2
   */
  public static <T> LineMatcher<T> of(
      CellPredicate<T> cells, Neighborhood along, int minLength, Function<? super T, ?> key) {
    return new LineMatcher<>(cells, along, minLength, checkNotNull(key, "key is null"));
  }

  /** Returns the cells that are in a line, in a few passes. */
  @Override
  public Region select(Grid<T> grid) {
    return lines.select(grid);
  }

  /**
   * Returns the matches in the order of their first cells, in a few passes plus the cells matched.
   * Lines are one match only if they share a cell, so two that merely touch are two.
   */
  public List<LineMatch> find(Grid<T> grid) {
    PackedGrid<T> packed = PackedGrid.from(grid);
    long[] among = packed.bits(cells);
    ImmutableList.Builder<LineMatch> matches = ImmutableList.builder();
    for (LineClusters.Cluster cluster :
        LineClusters.find(packed.shape(), among, packed.keyCodes(among, key), along, minLength)) {
      matches.add(new LineMatch(cluster));
    }
    return matches.build();
  }

  /**
   * Returns the pairs of {@code movable} cells that share a side, differ in key, and would put one
   * of the two in a line if exchanged. They are in the order of their first cells, and then of
   * their second. It costs a few passes for each cell of the minimum length, plus the swaps found.
   *
   * <p>This rule's cells are judged once, on the grid as given. A cell takes its verdict with it,
   * and all cells outside them count as alike.
   */
  public List<CellSwap> swaps(Grid<T> grid, CellPredicate<T> movable) {
    checkNotNull(movable, "movable is null");
    PackedGrid<T> packed = PackedGrid.from(grid);
    Shape shape = packed.shape();
    long[] among = packed.bits(cells);
    ImmutableList.Builder<CellSwap> swaps = ImmutableList.builderWithExpectedSize(32);
    SwapSearch.find(
        shape,
        among,
        packed.keyCodes(among, key),
        along,
        minLength,
        packed.bits(movable),
        (first, second) ->
            swaps.add(
                new CellSwap(
                    shape.row(first),
                    shape.column(first),
                    shape.row(second),
                    shape.column(second))));
    return swaps.build();
  }

  @Override
  public String toString() {
    return lines.toString();
  }
}
