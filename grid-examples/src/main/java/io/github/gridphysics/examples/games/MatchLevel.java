package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;

/**
 * A level for {@link LevelGame}. The static methods return three examples.
 *
 * @param layout its places ({@code .}), blockers ({@code #}), holes ({@code _}) and ingredients
 *     ({@code @})
 * @param topology its thin walls and portals
 * @param flow the way that each cell falls
 * @param belt the rows that are conveyors, which run to the right
 * @param exits where an ingredient leaves the board
 */
public record MatchLevel(
    Grid<Character> layout, Topology topology, Grid<Direction> flow, Region belt, Region exits) {
  /** Returns how things fall on this level. An ingredient never slides. */
  public SlideGravity<Character> gravity() {
    return SlideGravity.withEmpty('.')
        .fixed(is('#'))
        .holes(is('_'))
        .topology(topology)
        .flow(flow)
        .slidesIf((value, below, beside) -> value != '@');
  }

  /** Two chambers: what falls out of the left one comes in at the top of the right. */
  public static MatchLevel portals() {
    Grid<Character> layout =
        Grid.of(
            "...._____",
            "...._____",
            "...._....",
            "...._....",
            "...._.#..",
            "...._....",
            "_____....",
            "_____....");
    Topology.Builder portals = Topology.builder(8, 9);
    for (int column = 0; column < 4; column++) {
      portals.portal(new Cell(5, column), DOWN, new Cell(2, column + 5));
    }
    return new MatchLevel(
        layout, portals.build(), Grid.filled(8, 9, DOWN), Region.none(8, 9), Region.none(8, 9));
  }

  /** A stream that comes in from the left, and turns down. */
  public static MatchLevel stream() {
    return new MatchLevel(
        Grid.generate(8, 8, (row, column) -> row < 4 || column >= 4 ? '.' : '_'),
        Topology.builder(8, 8).build(),
        Grid.generate(8, 8, (row, column) -> row + column < 7 ? RIGHT : DOWN),
        Region.none(8, 8),
        Region.none(8, 8));
  }

  /** Thin walls, and an ingredient that must cross a conveyor on its way down. */
  public static MatchLevel conveyor() {
    Grid<Character> layout = Grid.filled(8, 7, '.').with(0, 3, '@');
    Topology.Builder walls =
        Topology.builder(8, 7).wall(new Cell(1, 1), DOWN).wall(new Cell(1, 5), DOWN);
    for (int row = 6; row < 8; row++) {
      walls.wall(new Cell(row, 1), RIGHT).wall(new Cell(row, 5), LEFT);
    }
    return new MatchLevel(
        layout,
        walls.build(),
        Grid.filled(8, 7, DOWN),
        layout.select(inRows(4, 5)),
        layout.select(inRows(7, 8)));
  }

  /** Fills the stream, with a letter for each row by which gems come in. */
  public static void main(String[] args) {
    MatchLevel level = stream();
    Fall<Character> fall =
        Refiller.of(level.gravity()).refill(level.layout(), (row, column) -> (char) ('A' + row));
    System.out.println("Before:\n" + level.layout() + "\n\nAfter:\n" + fall.grid());
  }
}
