package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.PackedGrid;
import org.jspecify.annotations.Nullable;

/**
 * Gravity under which every loose cell falls on its own, and a lane keeps its order.
 *
 * <pre>{@code
 * A.B      ..B
 * ..#  ->  ..#   (fixed(is('#')))
 * ...      A..
 * }</pre>
 *
 * <p>In one {@linkplain #step tick}, every cell that is not yet at rest moves to the next place
 * that is not a hole, so a stack moves as one. Repeating {@code step} ends where {@link #settle}
 * does, as long as {@code fixed} and {@code holes} keep naming the same cells.
 *
 * @param <T> the type of the values in the grid
 */
public final class CellGravity<T> extends Gravity<T> {
  private final @Nullable CellPredicate<T> fixed;
  private final @Nullable CellPredicate<T> holes;

  private CellGravity(
      T empty,
      Direction direction,
      @Nullable CellPredicate<T> fixed,
      @Nullable CellPredicate<T> holes) {
    super(empty, direction);
    this.fixed = fixed;
    this.holes = holes;
  }

  /** Returns the rule that pulls cells down through those equal to {@code empty}. */
  public static <T> CellGravity<T> withEmpty(T empty) {
    return new CellGravity<>(empty, DOWN, null, null);
  }

  @Override
  public CellGravity<T> toward(Direction direction) {
    return new CellGravity<>(empty, direction, fixed, holes);
  }

  /**
   * Returns this rule with cells that never move, and stop what falls on them. They may be empty
   * cells, and are judged at the start of each settle or step.
   */
  public CellGravity<T> fixed(CellPredicate<T> cells) {
    return new CellGravity<>(empty, direction, checkNotNull(cells, "cells is null"), holes);
  }

  /**
   * Returns this rule with cells that keep their values and are passed over, never landed in. They
   * may be empty cells, and are judged at the start of each settle or step. A hole that is also
   * fixed counts as fixed.
   *
   * <pre>{@code
   * A      .
   * _  ->  _   (holes(is('_')); the distance is 2)
   * .      A
   * }</pre>
   */
  public CellGravity<T> holes(CellPredicate<T> cells) {
    return new CellGravity<>(empty, direction, fixed, checkNotNull(cells, "cells is null"));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return CellFalls.settle(scene(grid));
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return CellFalls.step(scene(grid));
  }

  @Override
  long[] clearable(PackedGrid<T> grid) {
    return holes == null ? super.clearable(grid) : scene(grid).occupiedOutsideHoles(grid);
  }

  private Scene<T> scene(Grid<T> grid) {
    return new Scene<>(this, PackedGrid.from(grid), fixed, holes);
  }

  @Override
  public String toString() {
    return describe("CellGravity").add("fixed", fixed).add("holes", holes).toString();
  }
}
