package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;

/** A position on a board, measured in cells from its top left corner. */
record Point(double row, double column) {
  static final Point ORIGIN = new Point(0, 0);

  static Point centreOf(Cell cell) {
    return new Point(cell.row() + 0.5, cell.column() + 0.5);
  }

  /** Returns the cell that this point is in, which may be off the board. */
  Cell cell() {
    return new Cell((int) Math.floor(row), (int) Math.floor(column));
  }

  Point moved(Direction direction, double distance) {
    return new Point(
        row + distance * direction.rowStep(), column + distance * direction.columnStep());
  }

  /** Returns the point that is a fraction of the way to another. */
  Point toward(Point other, double fraction) {
    return new Point(
        row + fraction * (other.row - row), column + fraction * (other.column - column));
  }

  /** Returns the direction in which another point is furthest away. */
  Direction directionTo(Point other) {
    double down = other.row - row;
    double right = other.column - column;
    return Math.abs(down) > Math.abs(right) ? (down < 0 ? UP : DOWN) : (right < 0 ? LEFT : RIGHT);
  }

  /** Returns how far another point is in one direction. It is negative for a point behind. */
  double distanceTo(Point other, Direction direction) {
    return (other.row - row) * direction.rowStep()
        + (other.column - column) * direction.columnStep();
  }

  /** Returns the larger of the distances along the rows and along the columns. */
  double distanceTo(Point other) {
    return distanceTo(other, directionTo(other));
  }
}
