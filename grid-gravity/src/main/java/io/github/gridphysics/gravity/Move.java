package io.github.gridphysics.gravity;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.PathList;
import io.github.gridphysics.gravity.internal.PathSource;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How one cell moved. Two moves are equal if their start, end and distance are.
 *
 * <p>An {@linkplain Fall#arrivals arrival} may start off the grid. Under a topology or a flow, a
 * cell may end anywhere, even where it began.
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Move extends Unsaved {
  private final int fromRow;
  private final int fromColumn;
  private final int toRow;
  private final int toColumn;
  private final int distance;
  private final PathSource paths;

  private Move(
      int fromRow, int fromColumn, int toRow, int toColumn, int distance, PathSource paths) {
    this.paths = paths;
    this.fromRow = fromRow;
    this.fromColumn = fromColumn;
    this.toRow = toRow;
    this.toColumn = toColumn;
    this.distance = distance;
  }

  /** Returns the moves that {@code trace} reports. */
  static List<Move> listOf(Consumer<MoveSource.Sink> trace) {
    ImmutableList.Builder<Move> moves = ImmutableList.builderWithExpectedSize(32);
    trace.accept(
        (fromRow, fromColumn, toRow, toColumn, distance, paths) ->
            moves.add(new Move(fromRow, fromColumn, toRow, toColumn, distance, paths)));
    return moves.build();
  }

  /** Returns where the cell was. */
  public Cell from() {
    return new Cell(fromRow, fromColumn);
  }

  /** Returns where the cell is now. */
  public Cell to() {
    return new Cell(toRow, toColumn);
  }

  /**
   * Returns the number of steps travelled, holes included. A diagonal step counts as 1, and so does
   * a teleport.
   */
  public int distance() {
    return distance;
  }

  /**
   * Returns where the cell is after 0, 1, 2... ticks, from {@link #from} to {@link #to}. Use it for
   * tweens.
   *
   * <p>A position repeats while the cell waits. Holes are skipped. The list ends with the cell's
   * last step.
   *
   * <p>The first path of a result may cost as much as its moves did. Later paths cost their length.
   *
   * @since 1.1
   */
  public List<Cell> path() {
    return new PathList(paths.trace(fromRow, fromColumn, toRow, toColumn, 0));
  }

  /**
   * Returns the first tick after which the cell is on the board. It is 0, except for an arrival.
   * Before that tick, the cell's path may overlap other cells, so hide it or draw it under a mask.
   *
   * @since 1.1
   */
  public int entersAt() {
    return paths.entersAt();
  }

  /**
   * Returns whether the cell went through a portal or across a wrapped edge between {@code
   * path().get(tick - 1)} and {@code path().get(tick)}. Draw such a step as a jump. It is false for
   * a tick outside the path.
   *
   * <p>The first call on a result may cost what the first {@link #path} does. Later calls take
   * logarithmic time.
   *
   * @since 1.2
   */
  public boolean teleportsAt(int tick) {
    return paths.teleportsAt(tick);
  }

  /** Returns the tick of the last step. */
  int lastTick(Layout layout) {
    return paths.lastTick(layout.index(fromRow, fromColumn), layout.index(toRow, toColumn), 0);
  }

  /** Returns the index of the cell after a tick, from {@link #entersAt} up to {@link #lastTick}. */
  int indexAt(Layout layout, int tick) {
    return paths.indexAt(layout.index(fromRow, fromColumn), 0, tick);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Move other
        && from().equals(other.from())
        && to().equals(other.to())
        && distance == other.distance;
  }

  @Override
  public int hashCode() {
    return Objects.hash(from(), to(), distance);
  }

  @Override
  public String toString() {
    return "(" + fromRow + ", " + fromColumn + ") -> (" + toRow + ", " + toColumn + ")";
  }
}
