package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.games.FloorPlan;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.Removal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A warehouse to plan and to empty. It starts on the Forklift and Crane problem, with a yard round
 * it.
 */
final class DepotTab extends Tab {
  private static final Grid<Character> BARE = Grid.filled(8, 9, '.');
  private static final Grid<Character> PROBLEM =
      BARE.paste(2, 2, Grid.of("AZWQY", "CAABX", "BBDDA", "ACACA"));
  private static final Cell DOOR = new Cell(7, 0);
  private static final List<Direction> WAYS = List.of(UP, DOWN, LEFT, RIGHT);
  private static final String ARROWS = "^v<>";

  private final Set<Rack> racks = new HashSet<>();
  private Grid<Character> stock;
  private Grid<Character> paint;
  private FloorPlan plan;
  private Cell target;
  private Direction rackSide = DOWN;

  /** A thin wall, named by the cell above it or on its left. */
  private record Rack(Cell cell, Direction side) {
    static Rack at(Cell cell, Direction side) {
      Cell other = cell.step(side);
      return other.compareTo(cell) < 0 && BARE.contains(other)
          ? new Rack(other, side.opposite())
          : new Rack(cell, side);
    }
  }

  DepotTab() {
    super("depot");
    control("reset", "click", this::reset);
    reset();
  }

  private void reset() {
    stock = PROBLEM;
    paint = BARE;
    target = null;
    racks.clear();
    replan();
    say(
        "Choose a load to ask for its letter. The problem asks for A by forklift, B by crane, and A again, which leaves 11.");
  }

  private void replan() {
    plan =
        new FloorPlan(
            DOOR, paint, building -> racks.forEach(rack -> building.wall(rack.cell, rack.side)));
  }

  @Override
  Grid<Character> board() {
    return stock;
  }

  @Override
  void look(Cell cell) {
    target = cell;
  }

  @Override
  void press(Cell cell, Direction side) {
    String tool = Page.choice("tool");
    rackSide = side;
    timeline.then(
        () -> {
          if (tool.equals("forklift") || tool.equals("crane")) {
            ask(cell, tool.equals("crane"));
          } else if (!tool.equals("rack") || !racks.remove(Rack.at(cell, side))) {
            mark(tool, cell, side);
          }
          replan();
        });
  }

  @Override
  void drag(Cell from, Direction way) {
    String tool = Page.choice("tool");
    Direction side = tool.equals("rack") ? rackSide : way;
    timeline.then(
        () -> {
          mark(tool, from, side);
          mark(tool, from.step(way), side);
          replan();
        });
  }

  private void mark(String tool, Cell cell, Direction side) {
    switch (tool) {
      case "rack" -> racks.add(Rack.at(cell, side));
      case "aisle" -> paint = paint.with(cell, ARROWS.charAt(WAYS.indexOf(side)));
      case "slow" -> paint = paint.with(cell, '~');
      case "erase" -> {
        paint = paint.with(cell, '.');
        WAYS.forEach(way -> racks.remove(Rack.at(cell, way)));
      }
      default -> {}
    }
  }

  private void ask(Cell cell, boolean byCrane) {
    char letter = stock.get(cell);
    if (letter == '.') {
      say("There is no load at " + Page.name(cell) + ".");
      return;
    }
    Grid<Character> before = stock;
    Removal<Character> removal = plan.fetch(before, letter, byCrane ? crane() : forklift());
    stock = removal.grid();
    Grid<Character> shown = before;
    for (Cell load : byCrane ? List.<Cell>of() : removal.removedCells(0)) {
      Grid<Character> now = shown;
      List<Cell> route = plan.survey(before).route(load);
      List<Cell> drive = route.subList(0, Math.max(1, route.size() - 1));
      timeline.show(
          55 * drive.size(),
          part -> {
            draw(now, route);
            new Tween(letter, drive)
                .draw(part * drive.size(), (value, row, column) -> drawTruck(row, column));
          });
      shown = shown.with(load, '.');
      lift(shown, List.of(load), letter, drive.get(drive.size() - 1));
    }
    if (byCrane) {
      lift(stock, removal.removedCells(0), letter, DOOR);
    }
    say(
        "The "
            + (byCrane ? "crane" : "forklift")
            + " took "
            + removal.removed().size()
            + " of "
            + before.count(is(letter))
            + " "
            + letter
            + ". "
            + stock.select(is(letter)).stream()
                .findFirst()
                .map(load -> whyNot(before, stock.get(cell) == letter ? cell : load))
                .orElse("")
            + Page.count(stock.count(not(is('.'))), "load")
            + " left.");
  }

  /** A step is judged on the floor as it was before it. */
  private String whyNot(Grid<Character> before, Cell load) {
    return "The one at "
        + Page.name(load)
        + plan.moveFirst(before, load)
            .map(
                blockers ->
                    " was buried behind "
                        + blockers.stream()
                            .map(at -> before.get(at) + " at " + Page.name(at))
                            .collect(Collectors.joining(" and "))
                        + ". ")
            .orElse(" is cut off by racks or one-way aisles. ");
  }

  private void lift(Grid<Character> rest, List<Cell> loads, char letter, Cell truck) {
    timeline.show(
        200,
        part -> {
          draw(rest, List.of());
          drawTruck(truck.row(), truck.column());
          loads.forEach(
              load -> drawLoad(letter, load.row(), load.column(), 1 - part, Painter.ACCENT));
        });
  }

  @Override
  void draw() {
    List<Cell> route = target == null ? List.of() : plan.survey(stock).route(target);
    draw(stock, route);
    drawTruck(DOOR.row(), DOOR.column());
    List<Cell> blockers =
        target == null ? List.of() : plan.moveFirst(stock, target).orElse(List.of());
    blockers.forEach(cell -> painter.outline(cell, "#ff5d73"));
    Page.say(
        "depot-detail", target == null ? "" : Page.name(target) + ": " + describe(route, blockers));
  }

  private String describe(List<Cell> route, List<Cell> blockers) {
    if (route.isEmpty()) {
      return blockers.isEmpty()
          ? "cut off."
          : "move " + Page.count(blockers.size(), "load") + " first.";
    }
    Cell stand =
        stock.get(target) == '.' || route.size() == 1 ? target : route.get(route.size() - 2);
    return "the route costs "
        + plan.survey(stock).distance(target)
        + (plan.routeOut(stock, stand).isEmpty() ? ", but there is no way back." : ".");
  }

  private void draw(Grid<Character> loads, List<Cell> route) {
    Reach reach = plan.survey(loads);
    Grid<Integer> depths = plan.depths(loads);
    for (Cell cell : loads.select(all())) {
      painter.tile(
          cell.row(),
          cell.column(),
          0.96,
          reach.reached().contains(cell) ? "#1f3d4a" : Painter.FLOOR);
      int arrow = ARROWS.indexOf(paint.get(cell));
      if (arrow >= 0) {
        painter.arrow(cell, WAYS.get(arrow), 0, 0.2, "#8ecbff");
      } else if (paint.get(cell) == '~') {
        painter.tile(cell.row(), cell.column(), 0.9, "#5a4526");
        painter.text(cell.row(), cell.column(), 0.24, "SLOW", "#f2d388");
      }
    }
    painter.line(route, 0.09, Painter.ACCENT);
    for (Cell cell : loads.select(not(is('.')))) {
      int depth = depths.get(cell);
      drawLoad(loads.get(cell), cell.row(), cell.column(), 1, depth == 0 ? "#58d68d" : "#8a93b2");
      if (depth != 0) {
        painter.disc(cell.row() - 0.29, cell.column() + 0.29, 0.17, Painter.INK);
        painter.text(
            cell.row() - 0.29,
            cell.column() + 0.29,
            0.24,
            depth < 0 ? "\u00d7" : String.valueOf(depth),
            Painter.WALL);
      }
    }
    racks.forEach(rack -> painter.bar(rack.cell, rack.side, 1, 0.1, Painter.WALL));
    painter.bar(DOOR, LEFT, 0.8, 0.14, Painter.ACCENT);
  }

  private void drawLoad(char letter, double row, double column, double size, String colour) {
    painter.tile(row, column, 0.78 * size, colour);
    painter.text(row, column, 0.42 * size, String.valueOf(letter), Painter.INK);
  }

  private void drawTruck(double row, double column) {
    painter.tile(row - 0.03, column - 0.08, 0.46, Painter.ACCENT);
    painter.tile(row - 0.09, column - 0.06, 0.22, Painter.INK);
    painter.tile(row + 0.13, column + 0.23, 0.17, Painter.WALL);
    painter.disc(row + 0.22, column - 0.2, 0.085, Painter.WALL);
    painter.disc(row + 0.22, column + 0.03, 0.085, Painter.WALL);
  }
}
