package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Cell;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The journey of one cell in a {@link Fall}. Moves compare by value. Under the present rules both
 * ends are on the grid; a rule added later may give ends off it.
 */
public final class Move {
  private final Cell from;
  private final Cell to;
  private final int distance;

  Move(Cell from, Cell to, int distance) {
    this.from = from;
    this.to = to;
    this.distance = distance;
  }

  /** Returns where the cell was. */
  public Cell from() {
    return from;
  }

  /** Returns where the cell is now. */
  public Cell to() {
    return to;
  }

  /** Returns the number of places travelled, holes included. */
  public int distance() {
    return distance;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Move other
        && from.equals(other.from)
        && to.equals(other.to)
        && distance == other.distance;
  }

  @Override
  public int hashCode() {
    return Objects.hash(from, to, distance);
  }

  @Override
  public String toString() {
    return "(" + from.row() + ", " + from.column() + ") -> (" + to.row() + ", " + to.column() + ")";
  }
}
