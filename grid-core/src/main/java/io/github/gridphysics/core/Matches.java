package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.matches.FullLines;
import io.github.gridphysics.core.internal.matches.StraightRuns;
import io.github.gridphysics.core.internal.predicates.CompoundPredicate;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import java.util.function.Function;

/**
 * Predicates for the patterns that puzzle games clear. Each looks only among the given cells, and
 * costs about one pass however large the pattern is.
 *
 * <p>A minimum size below 1 throws {@link IllegalArgumentException}. A minimum that is too large
 * for the grid selects nothing.
 */
public final class Matches {
  private Matches() {}

  /**
   * Selects the cells in groups of at least {@code minSize}.
   *
   * <pre>{@code
   * AAB      ##.
   * .AB  ->  .#.   (sameValue(FOUR), 3)
   * }</pre>
   */
  public static <T> CellPredicate<T> groups(
      CellPredicate<T> cells, Grouping<? super T> grouping, int minSize) {
    checkNotNull(cells, "cells is null");
    GroupingRule<? super T> rule = Internals.of("grouping", grouping);
    Checks.checkAtLeast("minSize", minSize, 1);
    return CompoundPredicate.of(
        cells,
        (grid, among) -> rule.joinAll(grid, among).inGroupsOf(minSize),
        "groups(%s, %s, %s)",
        cells,
        grouping,
        minSize);
  }

  /**
   * Selects the cells in straight runs of at least {@code minLength} equal values.
   *
   * <pre>{@code
   * AAAB      ###.
   * BABB  ->  .#..   (FOUR, 3)
   * BACC      .#..
   * }</pre>
   *
   * <p>Runs follow rows and columns under {@code FOUR}, diagonals too under {@code EIGHT}, and
   * three axes on a hex grid.
   */
  public static <T> CellPredicate<T> lines(
      CellPredicate<T> cells, Neighborhood along, int minLength) {
    checkLines(cells, along, minLength);
    Stencil stencil = Internals.of(along);
    return CompoundPredicate.of(
        cells,
        (grid, among) -> StraightRuns.find(grid.layout(), among, grid.planes(), stencil, minLength),
        "lines(%s, %s, %s)",
        cells,
        along,
        minLength);
  }

  /**
   * Selects the cells in straight runs of at least {@code minLength} values with equal keys. Only
   * the values of {@code cells} are passed to {@code key}, which must not return null.
   */
  public static <T> CellPredicate<T> lines(
      CellPredicate<T> cells, Neighborhood along, int minLength, Function<? super T, ?> key) {
    checkLines(cells, along, minLength);
    checkNotNull(key, "key is null");
    Stencil stencil = Internals.of(along);
    return CompoundPredicate.of(
        cells,
        (grid, among) ->
            StraightRuns.find(grid.layout(), among, grid.keyCodes(among, key), stencil, minLength),
        "lines(%s, %s, %s, %s)",
        cells,
        along,
        minLength,
        key);
  }

  private static void checkLines(CellPredicate<?> cells, Neighborhood along, int minLength) {
    checkNotNull(cells, "cells is null");
    checkNotNull(along, "along is null");
    Checks.checkAtLeast("minLength", minLength, 1);
  }

  /** Selects the rows in which every cell is one of {@code cells}. */
  public static <T> CellPredicate<T> fullRows(CellPredicate<T> cells) {
    checkNotNull(cells, "cells is null");
    return CompoundPredicate.of(
        cells, (grid, among) -> FullLines.rows(grid.layout(), among), "fullRows(%s)", cells);
  }

  /** Selects the columns in which every cell is one of {@code cells}. */
  public static <T> CellPredicate<T> fullColumns(CellPredicate<T> cells) {
    checkNotNull(cells, "cells is null");
    return CompoundPredicate.of(
        cells, (grid, among) -> FullLines.columns(grid.layout(), among), "fullColumns(%s)", cells);
  }
}
