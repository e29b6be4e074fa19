package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a pointer's track into steps between neighbouring cells, or between their corners. It takes
 * a step only when the pointer is well past half way, so a shaky hand gives a straight line.
 */
final class GridWalk {
  private static final double STEP_AT = 0.65;

  /** A cell or corner that the walk came to. {@code by} is null where the pointer came down. */
  record Visit(Cell place, @Nullable Direction by) {}

  private final double offset;
  private final List<Visit> visits = new ArrayList<>();
  private @Nullable Cell current;

  private GridWalk(double offset) {
    this.offset = offset;
  }

  static GridWalk overCells() {
    return new GridWalk(0.5);
  }

  /** A corner has the row and column of the cell below it and to its right. */
  static GridWalk overCorners() {
    return new GridWalk(0);
  }

  List<Visit> visits() {
    return visits;
  }

  /** Follows the pointer to a point that is close to the last one. */
  void follow(Point point) {
    Cell place = current;
    if (place == null) {
      place = new Point(point.row() + 0.5 - offset, point.column() + 0.5 - offset).cell();
      visits.add(new Visit(place, null));
    }
    while (pointOf(place).distanceTo(point) > STEP_AT) {
      Direction direction = pointOf(place).directionTo(point);
      place = place.step(direction);
      visits.add(new Visit(place, direction));
    }
    current = place;
  }

  /** Breaks the line, because the pointer has left the board. */
  void lift() {
    current = null;
  }

  Point pointOf(Cell place) {
    return new Point(place.row() + offset, place.column() + offset);
  }
}
