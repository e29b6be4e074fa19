package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.predicates.AnyOfPredicate;
import io.github.gridphysics.core.internal.predicates.CompoundPredicate;
import io.github.gridphysics.core.internal.predicates.Selections;
import io.github.gridphysics.core.internal.predicates.ValuePredicate;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import io.github.gridphysics.core.internal.storage.Scope;
import java.util.EnumSet;
import java.util.function.Predicate;

/**
 * Selects cells of a grid. It sees the whole grid at once, so it can select by value, by position
 * or by pattern (see {@link Matches}).
 *
 * <pre>{@code
 * Region exits = maze.select(onBorder().and(is('.')));
 * }</pre>
 *
 * <p>A lambda of this type takes a <i>grid</i>. To test values, write {@code where(v -> ...)}. A
 * chain that starts with {@code where} needs a type witness: {@code CellPredicate.<Integer>where(v
 * -> v > 2).and(onBorder())}.
 *
 * <p>Each predicate made here costs about one pass, plus the predicates that it is made of.
 * Predicates may be nested to any depth, and compare by identity.
 *
 * @param <T> the type of the values in the grid
 */
@FunctionalInterface
public interface CellPredicate<T> {
  /** Returns the selected cells, as a region of the same size as the grid. */
  Region select(Grid<T> grid);

  /** Selects the cells that are equal to a value. */
  static <T> CellPredicate<T> is(T value) {
    return new ValuePredicate<>(value, /* negated= */ false);
  }

  /** Selects the cells that are equal to any of the values. The array is copied. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  static <T> CellPredicate<T> anyOf(T... values) {
    for (T value : checkNotNull(values, "values is null")) {
      checkNotNull(value, "one of the values is null");
    }
    return new AnyOfPredicate<>(ImmutableSet.copyOf(values));
  }

  /**
   * Selects the cells whose values pass a test. The test may be called just once for each distinct
   * value. Its answers are not remembered, so it may read state that changes between calls.
   */
  static <T> CellPredicate<T> where(Predicate<? super T> test) {
    checkNotNull(test, "test is null");
    return PlanePredicate.of(
        Scope.VALUE, grid -> Selections.byValue(grid, test), "where(%s)", test);
  }

  /** Selects the cells that pass a test of position and value. The test is called for each cell. */
  static <T> CellPredicate<T> whereAt(Test<? super T> test) {
    checkNotNull(test, "test is null");
    return PlanePredicate.of(
        Scope.CELL, grid -> Selections.byCell(grid, test), "whereAt(%s)", test);
  }

  /** Selects every cell. */
  static <T> CellPredicate<T> all() {
    return PlanePredicate.of(Scope.VALUE, grid -> grid.layout().all(), "all()");
  }

  /** Selects no cell. */
  static <T> CellPredicate<T> none() {
    return PlanePredicate.of(Scope.VALUE, grid -> grid.layout().newPlane(), "none()");
  }

  /** Selects the cells that another predicate does not select. */
  static <T> CellPredicate<T> not(CellPredicate<T> cells) {
    checkNotNull(cells, "cells is null");
    T value = ValuePredicate.valueOf(cells);
    return value != null
        ? new ValuePredicate<>(value, /* negated= */ true)
        : CompoundPredicate.complement(cells);
  }

  /**
   * Selects one cell. If it is off the grid, selecting throws {@link IndexOutOfBoundsException}.
   */
  static <T> CellPredicate<T> at(int row, int column) {
    return at(new Cell(row, column));
  }

  /**
   * Selects one cell. If it is off the grid, selecting throws {@link IndexOutOfBoundsException}.
   */
  static <T> CellPredicate<T> at(Cell cell) {
    checkNotNull(cell, "cell is null");
    return PlanePredicate.of(
        Scope.CELL,
        grid -> Selections.cell(grid.layout(), cell),
        "at(%s, %s)",
        cell.row(),
        cell.column());
  }

  /**
   * Selects the cells of a region. If the grid has another size, selecting throws {@link
   * IllegalArgumentException}.
   */
  static <T> CellPredicate<T> in(Region cells) {
    checkNotNull(cells, "cells is null");
    return PlanePredicate.of(
        Scope.CELL,
        grid -> PackedRegion.bitsOf("the region of in()", cells, grid.layout()),
        "in(a %sx%s region)",
        cells.rows(),
        cells.columns());
  }

  /** Selects the first and last rows and columns. */
  static <T> CellPredicate<T> onBorder() {
    return PlanePredicate.of(
        Scope.CELL,
        grid -> Contacts.edges(grid.layout(), EnumSet.allOf(Direction.class)),
        "onBorder()");
  }

  /**
   * Selects the rows from {@code from} (inclusive) to {@code to} (exclusive). Rows off the grid are
   * ignored.
   *
   * @throws IllegalArgumentException if {@code from} is greater than {@code to}
   */
  static <T> CellPredicate<T> inRows(int from, int to) {
    checkRange(from, to);
    return PlanePredicate.of(
        Scope.CELL,
        grid -> grid.layout().rectangle(from, to, 0, grid.columns()),
        "inRows(%s, %s)",
        from,
        to);
  }

  /**
   * Selects the columns from {@code from} (inclusive) to {@code to} (exclusive). Columns off the
   * grid are ignored.
   *
   * @throws IllegalArgumentException if {@code from} is greater than {@code to}
   */
  static <T> CellPredicate<T> inColumns(int from, int to) {
    checkRange(from, to);
    return PlanePredicate.of(
        Scope.CELL,
        grid -> grid.layout().rectangle(0, grid.rows(), from, to),
        "inColumns(%s, %s)",
        from,
        to);
  }

  private static void checkRange(int from, int to) {
    checkArgument(from <= to, "from is %s, but must be at most to, which is %s", from, to);
  }

  /**
   * Selects the cells that both predicates select. It does not short-circuit: both are always
   * evaluated on the whole grid.
   */
  default <U extends T> CellPredicate<U> and(CellPredicate<U> other) {
    checkNotNull(other, "other is null");
    return CompoundPredicate.combine(this, other, Bits::and, "%s.and(%s)");
  }

  /**
   * Selects the cells that either predicate selects. It does not short-circuit: both are always
   * evaluated on the whole grid.
   */
  default <U extends T> CellPredicate<U> or(CellPredicate<U> other) {
    checkNotNull(other, "other is null");
    return CompoundPredicate.combine(this, other, Bits::or, "%s.or(%s)");
  }

  /**
   * A test of one cell, for {@link CellPredicate#whereAt}.
   *
   * @param <T> the type of the values in the grid
   */
  @FunctionalInterface
  interface Test<T> {
    /** Returns whether the cell at this position, which holds {@code value}, is selected. */
    boolean test(int row, int column, T value);
  }
}
