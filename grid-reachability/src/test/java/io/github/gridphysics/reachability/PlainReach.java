package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Boards;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/** Plain reachability: a breadth-first search, and the definitions asked of one cell at a time. */
final class PlainReach {
  private final Grid<Character> grid;
  private final Set<Direction> sides;
  private final Neighborhood neighborhood;
  private final Set<Cell> reached = new HashSet<>();

  PlainReach(Grid<Character> grid, Set<Direction> sides, Region seeds, Neighborhood neighborhood) {
    this.grid = grid;
    this.sides = sides;
    this.neighborhood = neighborhood;
    Queue<Cell> queue = new ArrayDeque<>();
    for (Cell cell : Boards.cells(grid)) {
      if (seeds.contains(cell)
          || isPassable(cell)
              && Boards.around(cell, neighborhood).stream().anyMatch(this::isOutside)) {
        reached.add(cell);
        queue.add(cell);
      }
    }
    while (!queue.isEmpty()) {
      for (Cell next : Boards.around(queue.remove(), neighborhood)) {
        if (isPassable(next) && reached.add(next)) {
          queue.add(next);
        }
      }
    }
  }

  Region reached() {
    return Boards.cellsWhere(grid, reached::contains);
  }

  Region exposed(int contacts) {
    return Boards.cellsWhere(grid, cell -> contacts(cell, neighborhood) >= contacts);
  }

  long perimeter() {
    return Boards.cells(grid).stream().mapToLong(cell -> contacts(cell, FOUR)).sum();
  }

  Region inStraightLane() {
    return Boards.cellsWhere(
        grid,
        cell ->
            sides.stream()
                .anyMatch(
                    side ->
                        Stream.iterate(cell.step(side), grid::contains, next -> next.step(side))
                            .allMatch(this::isPassable)));
  }

  private long contacts(Cell cell, Neighborhood around) {
    return reached.contains(cell)
        ? 0
        : Boards.around(cell, around).stream()
            .filter(next -> reached.contains(next) || isOutside(next))
            .count();
  }

  private boolean isPassable(Cell cell) {
    return grid.contains(cell) && grid.get(cell) == '.';
  }

  private boolean isOutside(Cell cell) {
    return cell.row() < 0 && sides.contains(UP)
        || cell.row() >= grid.rows() && sides.contains(DOWN)
        || cell.column() < 0 && sides.contains(LEFT)
        || cell.column() >= grid.columns() && sides.contains(RIGHT);
  }
}
