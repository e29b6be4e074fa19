package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.EIGHT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Region;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/** Floor ({@code .}) and walls ({@code #}), from the kindest to a flood to the cruellest. */
enum Terrain {
  OPEN("open"),
  DENSE("40% walls"),
  CAVES("caves"),
  MAZE("maze"),
  SPIRAL("spiral"),
  SERPENTINE("serpentine");

  final String title;

  Terrain(String title) {
    this.title = title;
  }

  char[][] make(int rows, int columns, SplittableRandom random) {
    return switch (this) {
      case OPEN -> Inputs.noise(rows, columns, ".........#", random);
      case DENSE -> Inputs.noise(rows, columns, "...##", random);
      case CAVES -> caves(rows, columns, random);
      case MAZE -> dig(rows, columns, (heading, ways) -> ways.get(random.nextInt(ways.size())));
      case SPIRAL ->
          dig(rows, columns, (heading, ways) -> ways.contains(heading) ? heading : ways.get(0));
      case SERPENTINE -> dig(rows, columns, (heading, ways) -> ways.get(0));
    };
  }

  /** Noise of 45% walls, in which each cell then follows the majority round it four times. */
  private static char[][] caves(int rows, int columns, SplittableRandom random) {
    Region walls =
        Grid.copyOf(Inputs.noise(rows, columns, ".".repeat(11) + "#".repeat(9), random))
            .select(is('#'));
    for (int i = 0; i < 4; i++) {
      walls = walls.neighbors(EIGHT, 5).union(walls.intersection(walls.neighbors(EIGHT, 4)));
    }
    return Grids.toChars(Grid.filled(rows, columns, '.').with(walls, '#'));
  }

  /** Digs corridors one cell wide from a single entrance, going back at each dead end. */
  private static char[][] dig(
      int rows, int columns, BiFunction<Direction, List<Direction>, Direction> choose) {
    char[][] cells = Grids.toChars(Grid.filled(rows, columns, '#').with(0, 1, '.').with(1, 1, '.'));
    Deque<Cell> trail = new ArrayDeque<>(List.of(new Cell(1, 1)));
    Direction heading = RIGHT;
    while (!trail.isEmpty()) {
      Cell here = trail.peek();
      List<Direction> ways =
          Arrays.stream(Direction.values())
              .filter(way -> isRock(cells, here.step(way).step(way)))
              .toList();
      if (ways.isEmpty()) {
        trail.pop();
      } else {
        heading = choose.apply(heading, ways);
        Cell door = here.step(heading);
        Cell next = door.step(heading);
        cells[door.row()][door.column()] = '.';
        cells[next.row()][next.column()] = '.';
        trail.push(next);
      }
    }
    return cells;
  }

  private static boolean isRock(char[][] cells, Cell cell) {
    return Math.min(cell.row(), cell.column()) > 0
        && cell.row() < cells.length - 1
        && cell.column() < cells[0].length - 1
        && cells[cell.row()][cell.column()] == '#';
  }
}
