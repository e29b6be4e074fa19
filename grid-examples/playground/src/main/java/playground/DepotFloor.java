package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A warehouse with one door, on the left of its bottom row.
 *
 * @param stock a letter for each load, and {@code .} for free floor
 * @param paint {@code ~} for a slow cell, and {@code ^ v < >} for a one-way cell
 */
record DepotFloor(Grid<Character> stock, Grid<Character> paint, Set<Rack> racks) {
  static final Cell DOOR = new Cell(7, 0);
  static final int SLOW_COST = 4;

  private static final Grid<Character> BARE = Grid.filled(8, 9, '.');
  private static final List<Direction> DIRECTIONS = List.of(UP, DOWN, LEFT, RIGHT);
  private static final String ARROWS = "^v<>";

  /** Returns the Forklift and Crane problem, with a yard round it. */
  static DepotFloor problem() {
    return new DepotFloor(
        BARE.paste(2, 2, Grid.of("AZWQY", "CAABX", "BBDDA", "ACACA")), BARE, Set.of());
  }

  DepotFloor withStock(Grid<Character> next) {
    return new DepotFloor(next, paint, racks);
  }

  DepotFloor withPaint(Cell cell, char mark) {
    return new DepotFloor(stock, paint.with(cell, mark), racks);
  }

  DepotFloor withArrow(Cell cell, Direction direction) {
    return withPaint(cell, ARROWS.charAt(DIRECTIONS.indexOf(direction)));
  }

  DepotFloor withRacks(List<Rack> some, boolean present) {
    Set<Rack> next = new HashSet<>(racks);
    if (present) {
      some.stream().filter(rack -> rack.isOn(stock)).forEach(next::add);
    } else {
      some.forEach(next::remove);
    }
    return new DepotFloor(stock, paint, Set.copyOf(next));
  }

  boolean hasLoad(Cell cell) {
    return stock.contains(cell) && stock.get(cell) != '.';
  }

  boolean isSlow(Cell cell) {
    return paint.get(cell) == '~';
  }

  Optional<Direction> arrowAt(Cell cell) {
    int arrow = ARROWS.indexOf(paint.get(cell));
    return arrow < 0 ? Optional.empty() : Optional.of(DIRECTIONS.get(arrow));
  }

  List<Direction> sidesWithRacks(Cell cell) {
    return DIRECTIONS.stream().filter(side -> racks.contains(Rack.beside(cell, side))).toList();
  }

  Topology topology() {
    Topology.Builder building = Topology.builder(stock.rows(), stock.columns());
    for (Cell cell : stock.select(all())) {
      sidesWithRacks(cell).forEach(side -> building.wall(cell, side));
      // The door is a gap in the left wall, so that a rack can close it.
      if (cell.column() == 0 && !cell.equals(DOOR)) {
        building.wall(cell, LEFT);
      }
      arrowAt(cell)
          .ifPresent(
              direction -> {
                building.forbid(cell, direction.opposite());
                if (stock.contains(cell.step(direction))) {
                  building.forbid(cell.step(direction), direction.opposite());
                }
              });
    }
    return building.build();
  }
}
