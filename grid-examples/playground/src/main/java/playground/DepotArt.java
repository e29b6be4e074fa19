package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.Direction.LEFT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import java.util.Optional;

/** Draws a warehouse. The page's legend has the same colours. */
record DepotArt(Painter painter) {
  private static final String ARROW = "#8ecbff";
  private static final String WAY_OUT = "#ff9ecb";

  void draw(DepotSurvey survey, Optional<DepotSurvey.Report> report) {
    DepotFloor floor = survey.floor;
    Region cells = floor.stock().select(all());
    for (Cell cell : cells) {
      painter.tile(
          cell.row(), cell.column(), 0.96, survey.canEnter(cell) ? "#1f3d4a" : Painter.FLOOR);
      if (floor.isSlow(cell)) {
        painter.tile(cell.row(), cell.column(), 0.92, "#7a5c2a");
        painter.text(cell.row() - 0.26, cell.column(), 0.22, "SLOW", "#f2d388");
      }
    }
    // The two routes often share cells, so each is drawn a little off centre.
    report.ifPresent(
        trip -> {
          painter.line(trip.wayIn(), -0.07, Painter.ACCENT);
          painter.line(trip.wayOut(), 0.07, WAY_OUT);
        });
    survey.loads().forEach(load -> load(survey, load));
    cells.forEach(
        cell -> floor.arrowAt(cell).ifPresent(direction -> arrow(floor, cell, direction)));
    painter.bar(DepotFloor.DOOR, LEFT, 0.8, 0.14, Painter.ACCENT);
    floor.racks().forEach(rack -> painter.bar(rack.corner(), rack.side(), 1, 0.12, Painter.WALL));
    report.ifPresent(trip -> trip.blockers().forEach(cell -> painter.outline(cell, "#ff5d73")));
  }

  /** On a load, the arrow is a badge in the corner. */
  private void arrow(DepotFloor floor, Cell cell, Direction direction) {
    if (floor.hasLoad(cell)) {
      painter.disc(cell.row() + 0.28, cell.column() - 0.28, 0.19, Painter.INK);
      painter.arrow(new Point(cell.row() + 0.78, cell.column() + 0.22), direction, 0.1, ARROW);
    } else {
      painter.arrow(Point.centreOf(cell), direction, 0.2, ARROW);
    }
  }

  private void load(DepotSurvey survey, Cell cell) {
    boolean fetchable = survey.canFetch(cell);
    load(survey.floor.stock().get(cell), cell, 1, fetchable ? "#58d68d" : "#8a93b2");
    if (!fetchable) {
      int depth = survey.depth(cell);
      painter.disc(cell.row() - 0.29, cell.column() + 0.29, 0.17, Painter.INK);
      painter.text(
          cell.row() - 0.29,
          cell.column() + 0.29,
          0.24,
          depth < 0 ? "×" : depth == 0 ? "!" : String.valueOf(depth),
          Painter.WALL);
    }
  }

  void load(char letter, Cell cell, double size, String colour) {
    painter.tile(cell.row(), cell.column(), 0.74 * size, colour);
    painter.text(cell.row(), cell.column(), 0.42 * size, String.valueOf(letter), Painter.INK);
  }

  void truck(double row, double column) {
    painter.tile(row - 0.03, column - 0.08, 0.46, Painter.ACCENT);
    painter.tile(row - 0.09, column - 0.06, 0.22, Painter.INK);
    painter.tile(row + 0.13, column + 0.23, 0.17, Painter.WALL);
    painter.disc(row + 0.22, column - 0.2, 0.085, Painter.WALL);
    painter.disc(row + 0.22, column + 0.03, 0.085, Painter.WALL);
  }
}
