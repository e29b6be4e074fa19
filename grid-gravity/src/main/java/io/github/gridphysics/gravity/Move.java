package io.github.gridphysics.gravity;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.gravity.internal.MoveSource;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The journey of one cell. Moves are equal if their ends and their distances are. A rule added
 * later may give ends off the grid.
 */
public final class Move {
  private final int fromRow;
  private final int fromColumn;
  private final int toRow;
  private final int toColumn;
  private final int distance;

  private Move(int fromRow, int fromColumn, int toRow, int toColumn, int distance) {
    this.fromRow = fromRow;
    this.fromColumn = fromColumn;
    this.toRow = toRow;
    this.toColumn = toColumn;
    this.distance = distance;
  }

  /** Returns the moves that {@code trace} reports. */
  static ImmutableList<Move> listOf(Consumer<MoveSource.Sink> trace) {
    ImmutableList.Builder<Move> moves = ImmutableList.builderWithExpectedSize(64);
    trace.accept(
        (fromRow, fromColumn, toRow, toColumn, distance, itinerary) ->
            moves.add(new Move(fromRow, fromColumn, toRow, toColumn, distance)));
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

  /** Returns the number of steps travelled, holes included. */
  public int distance() {
    return distance;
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
