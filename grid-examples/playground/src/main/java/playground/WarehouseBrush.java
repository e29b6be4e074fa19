package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import java.util.List;
import java.util.Optional;

/** The tools that draw on a warehouse floor. */
enum WarehouseBrush {
  RACK,
  ONE_WAY,
  SLOW,
  LOAD,

  /**
   * A stroke that touches a rack erases only racks. Any other takes what is on top in each cell: a
   * whole container, or else the markings. For the Enter key, see {@link #eraseAt}.
   */
  ERASE;

  /** A floor with a stroke on it, and why some of the stroke was left out, or else "". */
  record Result(WarehouseFloor floor, String refusal) {}

  /** Draws a whole stroke. New containers have the given shape. */
  Result draw(WarehouseFloor floor, Stroke stroke, Region shape) {
    return switch (this) {
      case RACK -> drawRacks(floor, stroke);
      case LOAD -> drawLoads(floor, stroke, shape);
      case ERASE -> new Result(erase(floor, stroke), "");
      case ONE_WAY, SLOW -> {
        WarehouseFloor result = floor;
        for (GridWalk.Visit visit : stroke.cells()) {
          result = this == SLOW ? result.withSlow(visit.place()) : drawArrow(result, visit, stroke);
        }
        yield new Result(result, "");
      }
    };
  }

  private static Result drawRacks(WarehouseFloor floor, Stroke stroke) {
    List<Rack> racks =
        stroke.isTap() ? List.of(Rack.nearest(stroke.start())) : Rack.tracedBy(stroke);
    List<Rack> allowed = racks.stream().filter(rack -> !floor.hasLoadAcross(rack)).toList();
    boolean removes = stroke.isTap() && floor.racks().containsAll(racks);
    return new Result(
        floor.withRacks(allowed, !removes),
        allowed.equals(racks) ? "" : "A rack cannot run through a container. ");
  }

  private static Result drawLoads(WarehouseFloor floor, Stroke stroke, Region shape) {
    WarehouseFloor result = floor;
    String refusal = "";
    for (GridWalk.Visit visit : stroke.cells()) {
      Optional<Region> place = result.placeFor(shape, visit.place());
      if (place.filter(floor::hasRackThrough).isPresent()) {
        refusal = "A container cannot lie across a rack. ";
      } else if (place.isPresent()) {
        result = result.withLoad(place.get());
      }
    }
    return new Result(
        result,
        refusal.isEmpty() && result.equals(floor)
            ? "A container of that size does not fit there. "
            : refusal);
  }

  /** Takes one kind of thing from a cell: its container, or its markings, or else its racks. */
  static WarehouseFloor eraseAt(WarehouseFloor floor, Cell cell) {
    WarehouseFloor result =
        floor.hasLoad(cell) ? floor.without(floor.loadAt(cell)) : floor.withoutMarkings(cell);
    return result.equals(floor)
        ? floor.withRacks(
            floor.sidesWithRacks(cell).stream().map(side -> Rack.beside(cell, side)).toList(),
            false)
        : result;
  }

  private static WarehouseFloor erase(WarehouseFloor floor, Stroke stroke) {
    if (stroke.isTap() && stroke.source == Stroke.Source.KEYS) {
      return eraseAt(floor, stroke.start().cell());
    }
    List<Rack> touched = floor.racks().stream().filter(rack -> rack.isTouchedBy(stroke)).toList();
    if (!touched.isEmpty()) {
      return floor.withRacks(touched, false);
    }
    WarehouseFloor result = floor;
    for (GridWalk.Visit visit : stroke.cells()) {
      Cell cell = visit.place();
      result =
          floor.hasLoad(cell) ? result.without(floor.loadAt(cell)) : result.withoutMarkings(cell);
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
