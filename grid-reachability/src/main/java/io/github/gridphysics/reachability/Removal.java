package io.github.gridphysics.reachability;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.groups.CellBuckets;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.reachability.internal.removal.RemovalLog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link Remover}: the new grid, and the cells that each step took.
 *
 * <p>Steps count from 0. A step out of range throws {@link IndexOutOfBoundsException}.
 *
 * <p>Besides the grid, a removal keeps log2(steps + 1) bits a cell. After {@link #removedCells}, it
 * also keeps a list of the cells that were taken.
 *
 * @param <T> the type of the values in the grid
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Removal<T> extends Unsaved {
  private final Layout layout;
  private final Lazy<Grid<T>> grid;
  private final int steps;
  private final RemovalLog log;
  private final Lazy<CellBuckets> cellsByStep;

  /** Takes a grid, and the cells that are still to be emptied in it, or null. */
  Removal(PackedGrid<T> before, long @Nullable [] taken, T empty, RemovalLog log, int steps) {
    this.steps = steps;
    this.log = log;
    layout = before.layout();
    grid = new Lazy<>(() -> taken == null ? before : before.overwrite(taken, empty));
    cellsByStep = new Lazy<>(() -> log.sorted(steps));
  }

  /** Returns the grid after the last step. The first call costs one pass. */
  public Grid<T> grid() {
    return grid.get();
  }

  /** Returns the number of steps. */
  public int steps() {
    return steps;
  }

  /** Returns the cells that any step took, in one pass. */
  public Region removed() {
    return new PackedRegion(layout, log.taken());
  }

  /** Returns the cells that one step took. Each call costs a pass. */
  public Region removed(int step) {
    Checks.checkIndex("step", step, steps);
    return new PackedRegion(layout, log.takenBy(step));
  }

  /**
   * Returns the cells that one step took, in reading order. Calling it for every step costs one
   * pass in total, plus the number of steps.
   */
  public List<Cell> removedCells(int step) {
    Checks.checkIndex("step", step, steps);
    return cellsByStep.get().cells(step);
  }

  @Override
  public String toString() {
    return "Removal{steps=" + steps + ", grid=" + layout + "}";
  }
}
