package io.github.gridphysics.bench;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import java.util.SplittableRandom;

/**
 * A 9x9 match-3 level for the benchmarks.
 *
 * @param layout its places ({@code .}), blockers ({@code #}) and holes ({@code _})
 * @param specials whether squares match too, and one new gem in fifty is wild
 */
record GameLevel(
    Grid<Character> layout, Topology topology, Grid<Direction> flow, boolean specials) {
  static final int SIDE = 9;

  private static final Topology NO_WALLS = Topology.builder(SIDE, SIDE).build();
  private static final Grid<Direction> DOWNWARD = Grid.filled(SIDE, SIDE, DOWN);
  private static final Grid<Character> BLOCKERS =
      Grid.of(
          "_......._",
          ".........",
          "...#.#...",
          ".........",
          "_.......#",
          "..#...#..",
          ".........",
          "....#....",
          "_......._");

  static GameLevel open() {
    return new GameLevel(Grid.filled(SIDE, SIDE, '.'), NO_WALLS, DOWNWARD, false);
  }

  static GameLevel blockers(boolean specials) {
    return new GameLevel(BLOCKERS, NO_WALLS, DOWNWARD, specials);
  }

  static GameLevel thinWalls() {
    Topology walls =
        Topology.builder(SIDE, SIDE)
            .wall(new Cell(2, 1), DOWN)
            .wall(new Cell(3, 7), DOWN)
            .wall(new Cell(6, 5), RIGHT)
            .wall(new Cell(7, 5), RIGHT)
            .build();
    return new GameLevel(BLOCKERS, walls, DOWNWARD, false);
  }

  /** What falls out of the left chamber comes in at the top of the right one. */
  static GameLevel portals() {
    Topology.Builder portals = Topology.builder(SIDE, SIDE);
    for (int column = 0; column < 4; column++) {
      portals.portal(new Cell(SIDE - 1, column), DOWN, new Cell(0, column + 5));
    }
    Grid<Character> chambers =
        Grid.generate(SIDE, SIDE, (row, column) -> column == 4 ? '_' : '.')
            .with(4, 2, '#')
            .with(3, 6, '#')
            .with(6, 7, '#');
    return new GameLevel(chambers, portals.build(), DOWNWARD, false);
  }

  /** A stream comes in from the left, and turns down. */
  static GameLevel stream() {
    Grid<Character> bend =
        Grid.generate(SIDE, SIDE, (row, column) -> row > 4 && column < 4 ? '_' : '.')
            .with(2, 1, '#')
            .with(4, 7, '#')
            .with(6, 5, '#');
    return new GameLevel(
        bend,
        NO_WALLS,
        Grid.generate(SIDE, SIDE, (row, column) -> row + column < SIDE - 1 ? RIGHT : DOWN),
        false);
  }

  /** Returns the next gem: 0 to 4, or 5 for a wild one. */
  int draw(SplittableRandom random) {
    return specials && random.nextInt(50) == 0 ? 5 : random.nextInt(5);
  }
}
