package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.gravity.internal.lanes.Merging;
import java.util.List;

/**
 * What a {@link Merger} did.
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

  /** Returns the grid afterwards, which is the very grid that was given if nothing moved. */
  public Grid<T> grid() {
    return fall.grid();
  }

  /** Returns whether any cell moved, as one of each merged pair does. */
  public boolean moved() {
    return fall.moved();
  }

  /**
   * Returns a move for each cell that moved, in the order of {@link Fall#moves}. A move runs to the
   * cell's final place, which two may share. The first call costs one pass.
   */
  public List<Move> moves() {
    return fall.moves();
  }

  /**
   * Returns the places in {@link #grid} in which two cells became one. A score is a sum over them.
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
