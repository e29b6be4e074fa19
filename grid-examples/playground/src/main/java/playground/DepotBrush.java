package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import java.util.List;

/** The tools that draw on a warehouse floor. */
enum DepotBrush {
  RACK,
  ONE_WAY,
  SLOW,
  LOAD,
  ERASE;

  /** Returns a floor with a whole stroke drawn on it. New loads get the given letter. */
  DepotFloor draw(DepotFloor floor, Stroke stroke, char letter) {
    if (this == RACK) {
      Rack tapped = Rack.nearest(stroke.start());
      return stroke.isTap()
          ? floor.withRacks(List.of(tapped), !floor.racks().contains(tapped))
          : floor.withRacks(Rack.tracedBy(stroke), true);
    }
    DepotFloor result = floor;
    for (GridWalk.Visit visit : stroke.cells()) {
      Cell cell = visit.place();
      result =
          switch (this) {
            case ONE_WAY -> drawArrow(result, visit, stroke);
            case SLOW -> result.withPaint(cell, '~');
            case LOAD ->
                result.hasLoad(cell) ? result : result.withStock(result.stock().with(cell, letter));
            default ->
                startsOnBareLoad(floor, stroke)
                    ? result.withStock(result.stock().with(cell, '.'))
                    : eraseMarks(result, cell);
          };
    }
    return result;
  }

  /** An arrow points the way of the drag. A tap points it at the nearest side of its cell. */
  private static DepotFloor drawArrow(DepotFloor floor, GridWalk.Visit visit, Stroke stroke) {
    Cell cell = visit.place();
    Direction by = visit.by();
    return by == null
        ? floor.withArrow(
            cell, stroke.direction().orElse(Point.centreOf(cell).directionTo(stroke.start())))
        : floor.withArrow(cell.step(by.opposite()), by).withArrow(cell, by);
  }

  /**
   * The eraser takes either loads or marks, so that rubbing out a rack never takes the load beside
   * it.
   */
  private static boolean startsOnBareLoad(DepotFloor floor, Stroke stroke) {
    Cell first = stroke.cells().get(0).place();
    return floor.hasLoad(first) && eraseMarks(floor, first).equals(floor);
  }

  private static DepotFloor eraseMarks(DepotFloor floor, Cell cell) {
    return floor
        .withPaint(cell, '.')
        .withRacks(
            floor.sidesWithRacks(cell).stream().map(side -> Rack.beside(cell, side)).toList(),
            false);
  }
}
