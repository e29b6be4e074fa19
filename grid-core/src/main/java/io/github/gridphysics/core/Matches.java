package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.matches.FullLines;
import io.github.gridphysics.core.internal.matches.StraightRuns;
import io.github.gridphysics.core.internal.predicates.CompoundPredicate;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import io.github.gridphysics.core.internal.storage.Insides;
import java.util.function.Function;

/**
 * The patterns that puzzle games clear, as predicates. Each looks only among the given cells, and
 * selects in about one pass however large the pattern is.
 *
 * <p>A minimum below 1 gives {@link IllegalArgumentException}. One that is too large selects
 * nothing.
 */
public final class Matches {
  private Matches() {}

  /**
   * Names the cells in groups of at least {@code minSize}.
   *
   * <pre>{@code
   * AAB      ##.
   * .AB  ->  .#.   (sameValue(FOUR), 3)
   * }</pre>
   */
  public static <T> CellPredicate<T> groups(
      CellPredicate<T> cells, Grouping<? super T> grouping, int minSize) {
    checkNotNull(cells, "cells is null");
    GroupingRule<T> rule = GroupingRule.of(grouping);
    Checks.checkMinimum("minSize", minSize);
    return CompoundPredicate.of(
        cells,
        (grid, among) -> rule.join(grid, among).inGroupsOf(minSize),
        "groups(%s, %s, %s)",
        cells,
        grouping,
        minSize);
  }

  /**
   * Names the cells in straight runs of at least {@code minLength} equal values: along rows and
   * columns under {@code FOUR}, along diagonals too under {@code EIGHT}, and along three axes on a
   * hex grid.
   *
   * <pre>{@code
   * AAAB      ###.
   * BABB  ->  .#..   (FOUR, 3)
   * BACC      .#..
   * }</pre>
   */
  public static <T> CellPredicate<T> lines(
      CellPredicate<T> cells, Neighborhood along, int minLength) {
    checkLines(cells, along, minLength);
    Stencil stencil = Insides.of(along);
    return CompoundPredicate.of(
        cells,
        (grid, among) -> StraightRuns.find(grid.shape(), among, grid.planes(), stencil, minLength),
        "lines(%s, %s, %s)",
        cells,
        along,
        minLength);
  }

  /**
   * Names the cells in straight runs of at least {@code minLength} values with equal keys. Only the
   * values of the given cells are shown to {@code key}, which must not return null.
   */
  public static <T> CellPredicate<T> lines(
      CellPredicate<T> cells, Neighborhood along, int minLength, Function<? super T, ?> key) {
    checkLines(cells, along, minLength);
    checkNotNull(key, "key is null");
    Stencil stencil = Insides.of(along);
    return CompoundPredicate.of(
        cells,
        (grid, among) ->
            StraightRuns.find(grid.shape(), among, grid.keyCodes(among, key), stencil, minLength),
        "lines(%s, %s, %s, %s)",
        cells,
        along,
        minLength,
        key);
  }

  private static void checkLines(CellPredicate<?> cells, Neighborhood along, int minLength) {
    checkNotNull(cells, "cells is null");
    checkNotNull(along, "along is null");
    Checks.checkMinimum("minLength", minLength);
  }

  /** Names the rows that consist wholly of the given cells. */
  public static <T> CellPredicate<T> fullRows(CellPredicate<T> cells) {
    checkNotNull(cells, "cells is null");
    return CompoundPredicate.of(
        cells, (grid, among) -> FullLines.rows(grid.shape(), among), "fullRows(%s)", cells);
  }

  /** Names the columns that consist wholly of the given cells. */
  public static <T> CellPredicate<T> fullColumns(CellPredicate<T> cells) {
    checkNotNull(cells, "cells is null");
    return CompoundPredicate.of(
        cells, (grid, among) -> FullLines.columns(grid.shape(), among), "fullColumns(%s)", cells);
  }
}
