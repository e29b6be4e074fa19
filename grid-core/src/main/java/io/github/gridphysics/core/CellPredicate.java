package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.predicates.CompoundPredicate;
import io.github.gridphysics.core.internal.predicates.Selections;
import io.github.gridphysics.core.internal.predicates.ValuePredicate;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import java.util.EnumSet;
import java.util.function.Predicate;

/**
 * Names some cells of whatever grid it is shown. It judges the whole grid at once, so it can name
 * cells by value, by position or by pattern (see {@link Matches}).
 *
 * <pre>{@code
 * Region exits = maze.select(onBorder().and(is('.')));
 * }</pre>
 *
 * <p>A lambda of this type takes a <i>grid</i>. A test on values is {@code where(v -> ...)}. A
 * chain that starts with one needs a type witness: {@code CellPredicate.<Integer>where(v -> v >
 * 2).and(onBorder())}.
 *
 * <p>Each predicate made here selects in about one pass, besides the predicates that it is made of.
 * They may be nested to any depth, and compare by identity.
 *
 * @param <T> the type of the values in the grid
 */
@FunctionalInterface
public interface CellPredicate<T> {
  /** Returns the cells that this predicate names, as a region with the dimensions of the grid. */
  Region select(Grid<T> grid);

  /** Names the cells that are equal to a value. */
  static <T> CellPredicate<T> is(T value) {
    return new ValuePredicate<>(value, /* negated= */ false);
  }

  /** Names the cells that are equal to any of the values, which are copied. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  static <T> CellPredicate<T> anyOf(T... values) {
    for (T value : checkNotNull(values, "values is null")) {
      checkNotNull(value, "one of the values is null");
    }
    ImmutableSet<T> set = ImmutableSet.copyOf(values);
    return PlanePredicate.of(grid -> Selections.anyOf(grid, set), "anyOf(%s)", set);
  }

  /**
   * Names the cells whose values pass a test. The test may be called just once for each distinct
   * value. Its answers are not remembered, so it may read state that changes between calls.
   */
  static <T> CellPredicate<T> where(Predicate<? super T> test) {
    checkNotNull(test, "test is null");
    return PlanePredicate.of(grid -> Selections.byValue(grid, test), "where(%s)", test);
  }

  /** Names the cells that pass a test of position and value, which is called for each cell. */
  static <T> CellPredicate<T> whereAt(Test<? super T> test) {
    checkNotNull(test, "test is null");
    return PlanePredicate.of(grid -> Selections.byCell(grid, test), "whereAt(%s)", test);
  }

  /** Names every cell. */
  static <T> CellPredicate<T> all() {
    return PlanePredicate.of(grid -> grid.shape().all(), "all()");
  }

  /** Names no cell. */
  static <T> CellPredicate<T> none() {
    return PlanePredicate.of(grid -> grid.shape().newPlane(), "none()");
  }

  /** Names the cells that another predicate does not. */
  static <T> CellPredicate<T> not(CellPredicate<T> cells) {
    checkNotNull(cells, "cells is null");
    T value = ValuePredicate.valueOf(cells);
    return value != null
        ? new ValuePredicate<>(value, /* negated= */ true)
        : CompoundPredicate.of(
            cells, (grid, bits) -> Bits.complement(grid.shape(), bits), "not(%s)", cells);
  }

  /** Names one cell. Selecting gives {@link IndexOutOfBoundsException} if it is off the grid. */
  static <T> CellPredicate<T> at(int row, int column) {
    return at(new Cell(row, column));
  }

  /** Names one cell. Selecting gives {@link IndexOutOfBoundsException} if it is off the grid. */
  static <T> CellPredicate<T> at(Cell cell) {
    checkNotNull(cell, "cell is null");
    return PlanePredicate.of(
        grid -> Selections.cell(grid.shape(), cell), "at(%s, %s)", cell.row(), cell.column());
  }

  /**
   * Names the cells of a region. Selecting gives {@link IllegalArgumentException} if the grid has
   * other dimensions.
   */
  static <T> CellPredicate<T> in(Region cells) {
    checkNotNull(cells, "cells is null");
    return PlanePredicate.of(
        grid -> PackedRegion.bitsOf("the region of in()", cells, grid.shape()),
        "in(a %sx%s region)",
        cells.rows(),
        cells.columns());
  }

  /** Names the first and last rows and columns. */
  static <T> CellPredicate<T> onBorder() {
    return PlanePredicate.of(
        grid -> Contacts.edges(grid.shape(), EnumSet.allOf(Direction.class)), "onBorder()");
  }

  /**
   * Names the rows from {@code from} up to but not including {@code to}, cut to the grid.
   *
   * @throws IllegalArgumentException if {@code from} is greater than {@code to}
   */
  static <T> CellPredicate<T> inRows(int from, int to) {
    checkRange(from, to);
    return PlanePredicate.of(
        grid -> Selections.rectangle(grid.shape(), from, to, 0, grid.columns()),
        "inRows(%s, %s)",
        from,
        to);
  }

  /**
   * Names the columns from {@code from} up to but not including {@code to}, cut to the grid.
   *
   * @throws IllegalArgumentException if {@code from} is greater than {@code to}
   */
  static <T> CellPredicate<T> inColumns(int from, int to) {
    checkRange(from, to);
    return PlanePredicate.of(
        grid -> Selections.rectangle(grid.shape(), 0, grid.rows(), from, to),
        "inColumns(%s, %s)",
        from,
        to);
  }

  private static void checkRange(int from, int to) {
    checkArgument(from <= to, "from is %s, but must be at most to, which is %s", from, to);
  }

  /** Names the cells that both predicates name. Both always judge the whole grid. */
  default <U extends T> CellPredicate<U> and(CellPredicate<U> other) {
    checkNotNull(other, "other is null");
    return CompoundPredicate.combine(this, other, Bits::and, "%s.and(%s)");
  }

  /** Names the cells that either predicate names. Both always judge the whole grid. */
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
