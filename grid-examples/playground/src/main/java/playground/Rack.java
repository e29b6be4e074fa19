package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import java.util.ArrayList;
import java.util.List;

/**
 * A thin wall along a grid line. It runs from a corner, which is the top left of a cell, to the
 * right or down.
 */
record Rack(Cell corner, Direction along) {
  /** A drag that starts or ends this far along an edge includes that edge. */
  private static final double OVERLAP = 0.3;

  private static final double TOUCH = 0.25;

  static Rack from(Cell corner, Direction direction) {
    return direction == RIGHT || direction == DOWN
        ? new Rack(corner, direction)
        : new Rack(corner.step(direction), direction.opposite());
  }

  static Rack beside(Cell cell, Direction side) {
    Cell corner = side == RIGHT || side == DOWN ? cell.step(side) : cell;
    return new Rack(corner, side.rowStep() == 0 ? DOWN : RIGHT);
  }

  static Rack nearest(Point point) {
    return beside(point.cell(), Point.centreOf(point.cell()).directionTo(point));
  }

  /** Returns the racks along the grid lines that a drag has traced. Some may be off the board. */
  static List<Rack> tracedBy(Stroke stroke) {
    GridWalk walk = stroke.corners();
    List<Rack> racks = new ArrayList<>();
    for (int k = 0; k < walk.visits().size(); k++) {
      Cell corner = walk.visits().get(k).place();
      Direction by = walk.visits().get(k).by();
      if (by == null) {
        continue;
      }
      Cell previous = corner.step(by.opposite());
      racks.add(from(previous, by));
      if (k == 1 && overlaps(stroke, walk.pointOf(previous), stroke.start(), by.opposite())) {
        racks.add(from(previous, by.opposite()));
      }
      if (k == walk.visits().size() - 1
          && overlaps(stroke, walk.pointOf(corner), stroke.end(), by)) {
        racks.add(from(corner, by));
      }
    }
    return racks.isEmpty() ? List.of(nearest(stroke.start())) : racks;
  }

  private static boolean overlaps(Stroke stroke, Point corner, Point end, Direction direction) {
    return stroke.isNearBoard(end) && corner.distanceTo(end, direction) > OVERLAP;
  }

  /**
   * Returns the side of the cell {@link #corner} that this rack is on. That cell may be off the
   * board.
   */
  Direction side() {
    return along == RIGHT ? UP : LEFT;
  }

  Point middle() {
    return new Point(corner.row(), corner.column()).moved(along, 0.5);
  }

  /**
   * Returns whether a stroke taps this rack, or passes over its middle. A trace along another grid
   * line passes only its end.
   */
  boolean isTouchedBy(Stroke stroke) {
    return stroke.isTap()
        ? equals(nearest(stroke.start()))
            && Math.abs(middle().distanceTo(stroke.start(), side())) < TOUCH
        : stroke.track().stream().anyMatch(point -> point.distanceTo(middle()) < TOUCH);
  }

  /** Returns whether this rack runs between two of some cells. */
  boolean cuts(Region cells) {
    return cells.contains(corner) && cells.contains(corner.step(side()));
  }

  boolean isOn(Grid<?> board) {
    return board.contains(corner) || board.contains(corner.step(side()));
  }
}
