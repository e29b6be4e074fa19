package io.github.gridphysics.gravity;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PieceMover;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link Gravity} or a {@link Refiller}: the new grid, and how each cell got there.
 *
 * <p>Distances are per cell, so a body of four cells that falls 2 adds 8 to the total. New cells
 * from a refill count as cells that moved. Lists and distances are computed on first use.
 *
 * @param <T> the type of the values in the grid
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Fall<T> extends Unsaved {
  private final PackedGrid<T> grid;
  private final T empty;
  private final MoveSource source;

  // Computed on first use. Threads may race, since they compute equal, immutable answers.
  private volatile long totalDistance;
  private int longestDistance;
  private @Nullable List<Move> moves;
  private @Nullable List<Move> arrivals;

  Fall(Grid<T> before, T empty, Outcome<T> outcome) {
    this.empty = empty;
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
   * Returns a move for each cell that moved. Use the moves for tweens, and {@link #applyTo} to move
   * your own objects.
   *
   * <p>The cells that start nearest the floor come first, and ties are in reading order. Under a
   * flow, the last row counts as the floor. With no flow and no teleport, no move lands on a cell
   * that a later move starts from, and no arrival lands on a cell that is still occupied.
   *
   * <p>The first call costs one pass. With slides, a topology or a flow, it replays the ticks.
   */
  public List<Move> moves() {
    List<Move> result = moves;
    if (result == null) {
      result = Move.listOf(source::traceMoves);
      moves = result;
    }
    return result;
  }

  /**
   * Returns a move for each new cell, in the order of the calls to the source. The list is empty
   * unless this is the result of a {@link Refiller}. A new cell's value is in {@link #grid}, at
   * {@link Move#to}.
   *
   * <p>New cells wait in a queue behind their spawner, which may be off the grid. A spawner's k-th
   * new cell starts k cells behind it, against the spawner's direction. The queue moves up by one
   * each time a cell enters.
   *
   * <p>The first call costs what {@link #moves} does.
   *
   * @since 1.1
   */
  public List<Move> arrivals() {
    List<Move> result = arrivals;
    if (result == null) {
      result = Move.listOf(source::traceArrivals);
      arrivals = result;
    }
    return result;
  }

  /**
   * Returns the grid at each tick, to show the fall frame by frame.
   *
   * <pre>{@code
   * A.     ..     ..
   * .B     A.     ..
   * ..     .B     AB
   * }</pre>
   *
   * <ul>
   *   <li>The first frame is equal to the grid before, and the last is {@link #grid}. If nothing
   *       moved, there is one frame.
   *   <li>Each cell is where its {@link Move#path} puts it. So bodies that touch on the way stay
   *       apart.
   *   <li>A new cell appears at its {@link Move#entersAt}.
   * </ul>
   *
   * <p>The list is an unmodifiable view, and keeps no frame. This method costs what the first path
   * does, plus the number of moves. A frame costs a copy of the grid, plus the number of moves.
   *
   * @since 2.0
   */
  public List<Grid<T>> frames() {
    List<Move> all = ImmutableList.<Move>builder().addAll(moves()).addAll(arrivals()).build();
    return all.isEmpty()
        ? ImmutableList.of(grid)
        : Collections.unmodifiableList(new Frames<>(grid, empty, all));
  }

  /**
   * Moves your own objects, such as sprites, in the same way as the cells moved.
   *
   * <pre>{@code
   * grid       pieces
   * A    .     ruby     null
   * . -> A     null  -> ruby
   * }</pre>
   *
   * <p>It first takes out every piece that moves, leaving null, and then puts each one down. So it
   * is right under portals, flows and rings too. It touches no other entry: set the pieces of
   * cleared cells to null before the call, and create the pieces of {@link #arrivals} after it.
   *
   * <p>It costs what {@link #moves} does, plus a check of each row.
   *
   * @param pieces an array of the grid's size, indexed {@code [row][column]}
   * @throws IllegalArgumentException if the array has another size than the grid, or its rows are
   *     not all of one array type. Nothing has changed then.
   * @since 1.3
   */
  public <S> void applyTo(@Nullable S[][] pieces) {
    PieceMover.move(pieces, grid.layout(), moves(), Move::from, Move::to);
  }

  @Override
  public String toString() {
    return "Fall{moved=" + moved() + ", grid=" + grid.layout() + "}";
  }
}
