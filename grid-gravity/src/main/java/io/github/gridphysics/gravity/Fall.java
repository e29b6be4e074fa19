package io.github.gridphysics.gravity;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.PackedGrid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Gravity} did: the grid afterwards, and how each cell got there. Distances are per
 * cell, so a body of four cells that falls 2 adds 8 to the total.
 *
 * @param <T> the type of the values in the grid
 */
public final class Fall<T> {
  private final Scene<T> scene;
  private final PackedGrid<T> grid;
  private final long totalDistance;

  // Worked out when first asked for. Threads may race, since they get equal, immutable answers.
  private int longestDistance;
  private @Nullable ImmutableList<Move> moves;

  Fall(Scene<T> scene, PackedGrid<T> grid, long totalDistance) {
    this.scene = scene;
    this.grid = grid;
    this.totalDistance = totalDistance;
  }

  /** Returns the grid after the fall. */
  public Grid<T> grid() {
    return grid;
  }

  /** Returns whether any cell moved. */
  public boolean moved() {
    return totalDistance > 0;
  }

  /** Returns the sum of the distances of all cells. */
  public long totalDistance() {
    return totalDistance;
  }

  /** Returns the distance of the cell that fell furthest, or 0. The first call costs one pass. */
  public int longestDistance() {
    int result = longestDistance;
    if (result == 0 && moved()) {
      int[] longest = {0};
      MoveTracing.trace(scene, grid, move -> longest[0] = Math.max(longest[0], move.distance()));
      result = longest[0];
      longestDistance = result;
    }
    return result;
  }

  /**
   * Returns a move for each cell that moved, starting nearest the floor and otherwise in reading
   * order. Applying them in turn to an array of sprites overwrites nothing. The first call costs
   * one pass.
   */
  public List<Move> moves() {
    ImmutableList<Move> result = moves;
    if (result == null) {
      ImmutableList.Builder<Move> traced = ImmutableList.builder();
      MoveTracing.trace(scene, grid, traced::add);
      result = traced.build();
      moves = result;
    }
    return result;
  }

  @Override
  public String toString() {
    return "Fall{totalDistance=" + totalDistance + ", grid=" + grid.shape() + "}";
  }
}
