package io.github.gridphysics.gravity;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Gravity} did: the grid afterwards, and how each cell got there. Distances are per
 * cell, so a body of four cells that falls 2 adds 8 to the total.
 *
 * <p>Until it is asked for its moves, a fall keeps its grid, a bit for each cell, and another if
 * the rule has holes.
 *
 * @param <T> the type of the values in the grid
 */
public final class Fall<T> {
  private final PackedGrid<T> grid;
  private final MoveSource source;

  // Worked out when first asked for. Threads may race, since they get equal, immutable answers.
  private volatile long totalDistance;
  private int longestDistance;
  private @Nullable ImmutableList<Move> moves;

  Fall(Grid<T> before, Outcome<T> outcome) {
    this.grid = outcome.applyTo(PackedGrid.from(before));
    this.source = outcome.moves();
  }

  /** Returns the grid after the fall. */
  public Grid<T> grid() {
    return grid;
  }

  /** Returns whether any cell moved. */
  public boolean moved() {
    return source != MoveSource.NONE;
  }

  /**
   * Returns the sum of the distances of all cells. The first call costs at most what {@link #moves}
   * does.
   */
  public long totalDistance() {
    long result = totalDistance;
    if (result == 0 && moved()) {
      result = source.totalDistance();
      totalDistance = result;
    }
    return result;
  }

  /**
   * Returns the distance of the cell that fell furthest, or 0. The first call costs at most what
   * {@link #moves} does.
   */
  public int longestDistance() {
    int result = longestDistance;
    if (result == 0 && moved()) {
      result = source.longestDistance();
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
      result = Move.listOf(source::traceMoves);
      moves = result;
    }
    return result;
  }

  @Override
  public String toString() {
    return "Fall{totalDistance=" + totalDistance() + ", grid=" + grid.shape() + "}";
  }
}
