package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;

/** Plain reachability: a breadth-first search, and the definitions asked of one cell at a time. */
final class PlainReach {
  private final Grid<Character> grid;
  private final Start start;
  private final Neighborhood neighborhood;
  private final Map<Cell, Integer> reached = new HashMap<>();

  /** Where a fill starts. Two of the three are empty. */
  record Start(Set<Direction> sides, Region seeds, Region doors) {
    static Start outside(Grid<Character> grid) {
      return new Start(EnumSet.allOf(Direction.class), grid.select(none()), grid.select(none()));
    }

    static Start any(Seeded random, Grid<Character> grid) {
      Region nothing = grid.select(none());
      Region cells =
          random.oneOf(
              grid.select(at(random.cellOf(grid))),
              grid.select(at(random.cellOf(grid)).or(at(random.cellOf(grid)))),
              random.cellsOf(grid));
      Set<Direction> sides =
          EnumSet.of(
              random.oneOf(Direction.values()),
              random.oneOf(Direction.values()),
              random.oneOf(Direction.values()));
      return random.oneOf(
          outside(grid),
          new Start(sides, nothing, nothing),
          new Start(Set.of(), cells, nothing),
          new Start(Set.of(), nothing, cells));
    }

    FloodFill<Character> fill() {
      return fill(is('.'));
    }

    FloodFill<Character> fill(CellPredicate<Character> passable) {
      FloodFill<Character> fill = FloodFill.through(passable);
      return !sides.isEmpty()
          ? fill.fromSides(sides.toArray(Direction[]::new))
          : doors.isEmpty() ? fill.from(in(seeds)) : fill.fromDoors(in(doors));
    }
  }

  PlainReach(Grid<Character> grid, Start start, Neighborhood neighborhood, int limit) {
    this.grid = grid;
    this.start = start;
    this.neighborhood = neighborhood;
    Queue<Cell> queue = new ArrayDeque<>();
    for (Cell cell : Boards.cells(grid)) {
      if (start.seeds().contains(cell)
          || (isPassable(cell) && outsides(cell, neighborhood) > 0 && limit > 0)) {
        reached.put(cell, start.seeds().contains(cell) ? 0 : 1);
        queue.add(cell);
      }
    }
    while (!queue.isEmpty()) {
      Cell cell = queue.remove();
      for (Cell next : neighborhood.around(cell)) {
        if (isPassable(next)
            && reached.get(cell) < limit
            && reached.putIfAbsent(next, reached.get(cell) + 1) == null) {
          queue.add(next);
        }
      }
    }
  }

  Region reached() {
    return Boards.cellsWhere(grid, reached::containsKey);
  }

  Region exposed(int contacts) {
    return Boards.cellsWhere(
        grid, cell -> !isPassable(cell) && contacts(cell, neighborhood) >= contacts);
  }

  long perimeter() {
    return Boards.cells(grid).stream()
        .mapToLong(cell -> contacts(cell, Boards.sidesOf(neighborhood)))
        .sum();
  }

  int distance(Cell cell) {
    if (isPassable(cell) && !reached.containsKey(cell)) {
      return -1;
    }
    if (reached.containsKey(cell) || outsides(cell, neighborhood) > 0) {
      return reached.getOrDefault(cell, 1);
    }
    return neighborhood.around(cell).stream()
        .filter(reached::containsKey)
        .mapToInt(next -> reached.get(next) + 1)
        .min()
        .orElse(-1);
  }

  List<Cell> route(Cell cell) {
    List<Cell> route = new ArrayList<>();
    for (Optional<Cell> next = Optional.of(cell); next.isPresent() && distance(cell) >= 0; ) {
      route.add(0, next.get());
      int nearer = distance(next.get()) - 1;
      next =
          neighborhood.around(next.get()).stream()
              .filter(other -> reached.getOrDefault(other, -2) == nearer)
              .findFirst();
    }
    return route;
  }

  /** Relaxes costs until none falls. A cell to clear costs more than any length. */
  Optional<List<Cell>> blockers(Cell target, Region movable) {
    long clearing = 1L << 32;
    Predicate<Cell> free =
        cell -> cell.equals(target) || isPassable(cell) || start.seeds().contains(cell);
    Map<Cell, Long> cost = new HashMap<>();
    Queue<Cell> stale = new ArrayDeque<>(Boards.cells(grid));
    while (!stale.isEmpty()) {
      Cell cell = stale.remove();
      boolean first = start.seeds().contains(cell) || outsides(cell, neighborhood) > 0;
      long best =
          (first
                  ? 0
                  : neighborhood.around(cell).stream()
                      .filter(cost::containsKey)
                      .mapToLong(cost::get)
                      .min()
                      .orElse(1L << 62))
              + (free.test(cell) ? 1 : clearing + 1);
      if ((free.test(cell) || movable.contains(cell)) && best < cost.getOrDefault(cell, 1L << 62)) {
        cost.put(cell, best);
        neighborhood.around(cell).stream().filter(grid::contains).forEach(stale::add);
      }
    }
    List<Cell> blockers = new ArrayList<>();
    for (Cell cell = target; cost.containsKey(target) && cost.get(cell) % clearing > 1; ) {
      long before = cost.get(cell) - (free.test(cell) ? 1 : clearing + 1);
      cell =
          neighborhood.around(cell).stream()
              .filter(next -> cost.getOrDefault(next, -1L) == before)
              .findFirst()
              .orElseThrow();
      blockers.addAll(0, free.test(cell) ? List.of() : List.of(cell));
    }
    return cost.containsKey(target) ? Optional.of(blockers) : Optional.empty();
  }

  /** Blocks each reached cell in turn. */
  Region chokepoints(Region targets) {
    Grid<Character> onlyReached = grid.with(reached().complement(), '#');
    return Boards.cellsWhere(
        grid,
        cell -> {
          if (!reached.containsKey(cell) || start.seeds().contains(cell)) {
            return false;
          }
          PlainReach blocked =
              new PlainReach(onlyReached.with(cell, '#'), start, neighborhood, Integer.MAX_VALUE);
          return targets.stream()
              .anyMatch(
                  target ->
                      !target.equals(cell)
                          && distance(target) >= 0
                          && blocked.distance(target) < 0);
        });
  }

  private long contacts(Cell cell, Neighborhood around) {
    return reached.containsKey(cell)
        ? 0
        : outsides(cell, around)
            + around.around(cell).stream().filter(reached::containsKey).count();
  }

  private long outsides(Cell cell, Neighborhood around) {
    return around.around(cell).stream().filter(this::isOutside).count()
        + (start.doors().contains(cell) ? 1 : 0);
  }

  private boolean isPassable(Cell cell) {
    return grid.contains(cell) && grid.get(cell) == '.';
  }

  private boolean isOutside(Cell cell) {
    Set<Direction> sides = start.sides();
    return (cell.row() < 0 && sides.contains(UP))
        || (cell.row() >= grid.rows() && sides.contains(DOWN))
        || (cell.column() < 0 && sides.contains(LEFT))
        || (cell.column() >= grid.columns() && sides.contains(RIGHT));
  }
}
