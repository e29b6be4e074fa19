package io.github.gridphysics.reachability;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Checks;
import io.github.gridphysics.core.internal.PackedGrid;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a {@link Remover} did: the grid afterwards, and the cells that each step took. It keeps
 * memory in proportion to the grid plus the number of steps.
 *
 * <p>Steps count from 0, and a bad one gives {@link IndexOutOfBoundsException}.
 *
 * @param <T> the type of the values in the grid
 */
public final class Removal<T> {
  private final PackedGrid<T> before;
  private final PackedGrid<T> grid;
  private final T empty;
  private final int steps;
  private final Supplier<StepLog> log;

  Removal(PackedGrid<T> before, PackedGrid<T> grid, T empty, int steps, Supplier<StepLog> log) {
    this.before = before;
    this.grid = grid;
    this.empty = empty;
    this.steps = steps;
    this.log = log;
  }

  /** Returns the grid after the last step. */
  public Grid<T> grid() {
    return grid;
  }

  /** Returns the number of steps. */
  public int steps() {
    return steps;
  }

  /** Returns the cells that any step took, in one pass. */
  public Region removed() {
    return grid.region(Bits.andNot(before.otherThan(empty), grid.otherThan(empty)));
  }

  /** Returns the cells that one step took. Each call costs a pass. */
  public Region removed(int step) {
    Checks.checkIndex("step", step, steps);
    return grid.region(log.get().plane(grid.shape(), step));
  }

  /**
   * Returns the cells that one step took, in reading order. Asking for every step costs one pass in
   * all, plus the number of steps.
   */
  public List<Cell> removedCells(int step) {
    Checks.checkIndex("step", step, steps);
    return log.get().cells(grid.shape(), step);
  }

  @Override
  public String toString() {
    return "Removal{steps=" + steps + ", grid=" + grid.shape() + "}";
  }
}
