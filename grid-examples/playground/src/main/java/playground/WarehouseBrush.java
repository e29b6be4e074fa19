package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import java.util.List;

/** The tools that draw on a warehouse floor. */
enum WarehouseBrush {
  RACK,
  ONE_WAY,
  SLOW,
  LOAD,

  /**
   * A stroke that touches a rack erases only racks. Any other takes what is on top in each cell: a
   * whole container, or else the markings.
   */
  ERASE;

  /** Returns a floor with a whole stroke drawn on it. New containers have the given shape. */
  WarehouseFloor draw(WarehouseFloor floor, Stroke stroke, Region shape) {
    if (this == RACK) {
      Rack tapped = Rack.nearest(stroke.start());
      return stroke.isTap()
          ? floor.withRacks(List.of(tapped), !floor.racks().contains(tapped))
          : floor.withRacks(Rack.tracedBy(stroke), true);
    }
    if (this == ERASE) {
      List<Rack> touched = floor.racks().stream().filter(rack -> rack.isTouchedBy(stroke)).toList();
      if (!touched.isEmpty()) {
        return floor.withRacks(touched, false);
      }
    }
    WarehouseFloor result = floor;
    for (GridWalk.Visit visit : stroke.cells()) {
      Cell cell = visit.place();
      result =
          switch (this) {
            case ONE_WAY -> drawArrow(result, visit, stroke);
            case SLOW -> result.withSlow(cell);
            case LOAD -> result.withLoad(shape, cell);
            default ->
                floor.hasLoad(cell)
                    ? result.withStock(result.stock().with(floor.loadAt(cell), '.'))
                    : result.withoutMarkings(cell);
          };
    }
    return result;
  }

  /** An arrow points the way of the drag. A tap points it at the nearest side of its cell. */
  private static WarehouseFloor drawArrow(
      WarehouseFloor floor, GridWalk.Visit visit, Stroke stroke) {
    Cell cell = visit.place();
    Direction by = visit.by();
    return by == null
        ? floor.withArrow(
            cell, stroke.direction().orElse(Point.centreOf(cell).directionTo(stroke.start())))
        : floor.withArrow(cell.step(by.opposite()), by).withArrow(cell, by);
  }
}
