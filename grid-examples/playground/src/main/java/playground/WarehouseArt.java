package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.Direction.LEFT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.Trip;
import java.util.List;
import java.util.Optional;

/** Draws a warehouse. The page's legend has the same colours. */
record WarehouseArt(Painter painter) {
  private static final String ARROW = "#8ecbff";
  private static final String WAY_OUT = "#ff9ecb";
  private static final String BLOCKER = "#ff9f43";
  private static final String ERASED = "#ff3355";

  void draw(WarehouseSurvey survey, Optional<Trip> trip) {
    WarehouseFloor floor = survey.floor;
    Region cells = floor.stock().select(all());
    for (Cell cell : cells) {
      painter.tile(
          cell.row(),
          cell.column(),
          0.96,
          survey.drivable.contains(cell) ? "#1f3d4a" : Painter.FLOOR);
    }
    for (Cell cell : floor.slow()) {
      painter.tile(cell.row(), cell.column(), 0.92, "#7a5c2a");
      painter.text(cell.row() - 0.26, cell.column(), 0.22, "SLOW", "#f2d388");
    }
    // The two routes often share cells, so each is drawn a little off centre.
    trip.ifPresent(
        drive -> {
          painter.line(drive.in(), -0.07, Painter.ACCENT);
          painter.line(drive.out(), 0.07, WAY_OUT);
        });
    for (Region load : floor.loads()) {
      boolean fetchable = survey.fetchable.intersects(load);
      load(
          floor,
          load,
          0.1,
          fetchable ? "#58d68d" : "#8a93b2",
          fetchable ? "#2b8a57" : Painter.FAINT);
    }
    cells.forEach(
        cell -> floor.arrowAt(cell).ifPresent(direction -> arrow(floor, cell, direction)));
    painter.bar(WarehouseFloor.DOOR, LEFT, 0.8, 0.14, Painter.ACCENT);
    racks(floor);
  }

  private void racks(WarehouseFloor floor) {
    floor.racks().forEach(rack -> painter.bar(rack.corner(), rack.side(), 1, 0.12, Painter.WALL));
  }

  /** Outlines the chosen container, and numbers the steps of the plan that digs it out. */
  void plan(WarehouseFloor floor, Cell chosen, List<Cell> plan) {
    plan.forEach(cell -> painter.frame(floor.loadAt(cell), BLOCKER));
    painter.frame(floor.loadAt(chosen), Painter.ACCENT);
    racks(floor);
    for (int step = 0; plan.size() > 1 && step < plan.size(); step++) {
      Cell cell = plan.get(step);
      painter.disc(
          cell.row() - 0.29,
          cell.column() - 0.29,
          0.2,
          step < plan.size() - 1 ? BLOCKER : Painter.ACCENT);
      painter.text(
          cell.row() - 0.29, cell.column() - 0.29, 0.28, String.valueOf(step + 1), Painter.INK);
    }
  }

  /** Marks all that one floor has, and the next does not. */
  void erased(WarehouseFloor floor, WarehouseFloor next) {
    for (Cell cell : floor.stock().select(all())) {
      if (floor.hasLoad(cell) != next.hasLoad(cell)
          || !floor.arrowAt(cell).equals(next.arrowAt(cell))
          || floor.slow().contains(cell) != next.slow().contains(cell)) {
        painter.tile(cell.row(), cell.column(), 1, ERASED + "b0");
      }
    }
    floor.racks().stream()
        .filter(rack -> !next.racks().contains(rack))
        .forEach(rack -> painter.bar(rack.corner(), rack.side(), 1, 0.2, ERASED));
  }

  /** On a container, and beside the parked truck, the arrow is a badge in the corner. */
  private void arrow(WarehouseFloor floor, Cell cell, Direction direction) {
    if (floor.hasLoad(cell) || cell.equals(WarehouseFloor.DOOR)) {
      painter.disc(cell.row() + 0.28, cell.column() - 0.28, 0.19, Painter.INK);
      painter.arrow(new Point(cell.row() + 0.78, cell.column() + 0.22), direction, 0.1, ARROW);
    } else {
      painter.arrow(Point.centreOf(cell), direction, 0.2, ARROW);
    }
  }

  /** Draws a container, with its letter in the middle. */
  void load(WarehouseFloor floor, Region load, double inset, String colour, String edge) {
    List<Cell> cells = load.stream().toList();
    Cell first = cells.get(0);
    Cell last = cells.get(cells.size() - 1);
    painter.body(cells, Point.ORIGIN, inset, colour, edge);
    painter.text(
        (first.row() + last.row()) / 2.0,
        (first.column() + last.column()) / 2.0,
        0.52 - inset,
        String.valueOf(floor.stock().get(first)),
        Painter.INK);
  }

  /** Draws the truck at the door, and any arrow there on top of it. */
  void parkedTruck(WarehouseFloor floor) {
    Cell door = WarehouseFloor.DOOR;
    truck(door.row(), door.column());
    floor.arrowAt(door).ifPresent(direction -> arrow(floor, door, direction));
  }

  void truck(double row, double column) {
    painter.tile(row - 0.03, column - 0.08, 0.46, Painter.ACCENT);
    painter.tile(row - 0.09, column - 0.06, 0.22, Painter.INK);
    painter.tile(row + 0.13, column + 0.23, 0.17, Painter.WALL);
    painter.disc(row + 0.22, column - 0.2, 0.085, Painter.WALL);
    painter.disc(row + 0.22, column + 0.03, 0.085, Painter.WALL);
  }
}
