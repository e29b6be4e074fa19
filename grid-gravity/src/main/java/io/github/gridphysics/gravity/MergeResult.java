package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.gravity.internal.lanes.Merging;
import java.util.List;

/**
 * The result of a {@link Merger}: the new grid, the moves, and where cells merged.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class MergeResult<T> {
  private final Fall<T> fall;
  private final long[] merged;

  MergeResult(Grid<T> before, Merging.Result<T> result) {
    fall = new Fall<>(before, result.outcome());
    merged = result.merged();
  }

  /** Returns the new grid. If nothing moved, it is the same instance that was passed in. */
  public Grid<T> grid() {
    return fall.grid();
  }

  /** Returns whether any cell moved. A merge always counts as a move. */
  public boolean moved() {
    return fall.moved();
  }

  /**
   * Returns a move for each cell that moved, in the order of {@link Fall#moves}. A move ends at the
   * cell's final place, so two cells that merged end at the same place. The first call costs one
   * pass.
   */
  public List<Move> moves() {
    return fall.moves();
  }

  /**
   * Returns the cells of {@link #grid} in which two cells became one. To score a move, add up their
   * values.
   */
  public Region merged() {
    return PackedGrid.from(grid()).region(merged);
  }

  @Override
  public String toString() {
    return "MergeResult{moved="
        + moved()
        + ", merged="
        + merged().size()
        + ", grid="
        + PackedGrid.from(grid()).shape()
        + "}";
  }
}
