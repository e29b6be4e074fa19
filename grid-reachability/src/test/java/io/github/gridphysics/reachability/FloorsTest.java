package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import io.github.gridphysics.testing.Threads;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fills with a topology, costs or diagonals. */
class FloorsTest {
  private static final Cell ORIGIN = new Cell(0, 0);
  private static final FloodFill<Character> FILL =
      FloodFill.through(not(anyOf('#', 'T'))).from(at(ORIGIN));

  private static Grid<Integer> digits(String text) {
    return board(text).map(digit -> digit - '0');
  }

  @Test
  void aLoadBehindAThinWallIsNotExposedAndALiftIsAContact() {
    Topology.Builder walled = Topology.builder(1, 3).wall(new Cell(0, 1), RIGHT);
    assertEquals(region("..."), FILL.topology(walled.build()).run(board("..T")).exposed());
    Reach lifted = FILL.topology(walled.link(ORIGIN, new Cell(0, 2), 7).build()).run(board("..T"));
    assertEquals(List.of(7, 1L), List.of(lifted.distance(0, 2), lifted.perimeter()));
  }

  @Test
  void withinIsABudget() {
    assertEquals(
        region("##./###"), FILL.costs(digits("131/111")).within(3).run(board(".../...")).reached());
  }

  @ParameterizedTest
  @CsvSource({"../.., 99", "'.#/..', 140", "../.T, 140", "'.#/#.', -1"})
  void aDiagonalCutsNoCornerAndMeetsNoLoad(String floor, int distance) {
    assertEquals(distance, FILL.diagonals(70, 99).run(board(floor)).distance(1, 1));
  }

  @Test
  void aTripAlongARowStaysInIt() {
    List<Cell> route =
        FloodFill.through(is('.'))
            .from(at(5, 0))
            .diagonals(70, 99)
            .run(Grid.filled(6, 11, '.'))
            .route(new Cell(5, 10));
    assertEquals(IntStream.range(0, 11).mapToObj(column -> new Cell(5, column)).toList(), route);
  }

  @Test
  void aStraightLaneNeedsOrdinaryStepsToTheOutside() {
    Topology topology =
        Topology.builder(3, 2).wall(ORIGIN, LEFT).forbid(new Cell(1, 0), RIGHT).build();
    Remover<Character> remover =
        Remover.withEmpty('.')
            .access(FloodFill.through(is('.')).fromSides(LEFT).topology(topology));
    assertEquals(
        board(".A/.A/.."), remover.remove(board(".A/.A/.A"), is('A'), straightLane()).grid());
  }

  @Test
  void badOptionsAreNamed() {
    assertRefused(
        "the cost for row 0, column 1 is 0, but must be at least 1",
        () -> FILL.costs(digits("10")));
    assertRefused("costs is 1x2, but must be 1x1", () -> FILL.costs(digits("11")).run(board(".")));
    assertRefused(
        "topology is 1x2, but must be 1x1",
        () -> FILL.topology(Topology.builder(1, 2).build()).run(board(".")));
    assertRefused(
        "corner is 5, but must be between side and 2 * side: 2 to 4", () -> FILL.diagonals(2, 5));
    assertRefused(
        "neighborhood is EIGHT, but must be FOUR under a topology; for corners, use diagonals",
        () -> FILL.neighborhood(EIGHT).topology(Topology.builder(1, 1).build()).run(board(".")));
    assertRefused(
        "neighborhood is HEX_ODD_ROWS, but must be FOUR under a topology; on hexagons, leave the topology out, and block whole cells",
        () ->
            FILL.neighborhood(HEX_ODD_ROWS)
                .topology(Topology.builder(1, 1).build())
                .run(board(".")));
    assertRefused(
        "the most expensive link costs 1500000000, and diagonals multiplies that by 2, but the product must be at most 2147483647",
        () ->
            FILL.topology(Topology.builder(1, 1).link(ORIGIN, ORIGIN, 1_500_000_000).build())
                .diagonals(2, 3)
                .run(board(".")));
    assertRefused(
        "the most expensive cell costs 1000000000, and diagonals multiplies that by 3, but the product must be at most 2147483647",
        () -> FILL.costs(Grid.filled(1, 1, 1_000_000_000)).diagonals(2, 3).run(board(".")));
  }

  private static void assertRefused(String message, Runnable call) {
    assertEquals(message, assertThrows(IllegalArgumentException.class, call::run).getMessage());
  }

  @Test
  void aCostThatHasBeenOverwrittenIsNotChecked() {
    assertEquals(2, FILL.costs(digits("102").with(0, 1, 2)).run(board("...")).distance(0, 1));
  }

  @Test
  void aTotalThatOverflowsIsReachedButHasNoDistance() {
    FloodFill<Character> dear = FILL.costs(Grid.filled(1, 3, Integer.MAX_VALUE));
    Reach reach = dear.run(board("..."));
    assertThrows(ArithmeticException.class, () -> reach.distance(0, 2));
    assertEquals(
        List.of(Integer.MAX_VALUE, 3, 3),
        List.of(reach.distance(0, 1), reach.reached().size(), reach.route(new Cell(0, 2)).size()));
    assertEquals(region("##."), dear.within(Integer.MAX_VALUE).run(board("...")).reached());
  }

  @Test
  void aShortTripTakesNoNumberForEachCellOfALargeMap() {
    Grid<Character> map = Grid.filled(2000, 2000, '.');
    FloodFill<Character> fill = FloodFill.through(is('.')).from(at(1000, 1000));
    Allocation.assertAtMost(2000 * 2000 / 2, () -> fill.run(map).route(new Cell(1010, 1010)));
    Allocation.assertAtMost(
        2000 * 2000, () -> fill.diagonals(70, 99).run(map).route(new Cell(1010, 1010)));
  }

  @Test
  void threadsShareOneSearch() throws Exception {
    Grid<Character> grid = new Seeded(3).grid(200, 200, "......#");
    Threads.assertAgree(
        round -> (round % 2 == 0 ? FILL : FILL.diagonals(2, 3)).run(grid),
        reach ->
            IntStream.range(0, 40)
                .mapToObj(k -> reach.route(new Cell(5 * k, 199 * k % 200)))
                .toList());
  }

  /**
   * Each question may outgrow the window of the one before. A link from the seed to itself forces
   * the general search.
   */
  @Property(seed = "66", tries = 25)
  void aSearchInWindowsAgreesWithTheGeneralOne(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        random.oneOf(random.grid(600, 620, ".......#"), random.grid(5000, 15, "..........#"));
    Cell start = random.cellOf(grid);
    Topology.Builder walls = Topology.builder(grid.rows(), grid.columns());
    IntStream.range(0, random.oneOf(0, 30_000))
        .forEach(k -> walls.forbid(random.cellOf(grid), random.oneOf(Direction.values())));
    FloodFill<Character> fill =
        FILL.from(at(start)).within(random.oneOf(24, 25, 97, Integer.MAX_VALUE));
    boolean hex = random.between(0, 4) == 0;
    fill = hex ? fill : fill.reversed(random.oneOf(false, true));
    Reach quick = (hex ? fill.neighborhood(HEX_ODD_ROWS) : fill.topology(walls.build())).run(grid);
    Reach general =
        (hex
                ? fill.neighborhood(HEX_ODD_ROWS).costs(grid.map(value -> 1).with(start, 2))
                : fill.topology(walls.link(start, start, 1).build()))
            .run(grid);
    Region few =
        Region.of(
            grid.rows(),
            grid.columns(),
            random.cellOf(grid),
            random.cellOf(grid),
            random.cellOf(grid));
    if (random.oneOf(false, true)) {
      assertEquals(general.nearest(few), quick.nearest(few));
    }
    for (int far = 0; far < 300; far++) {
      Cell cell =
          new Cell(
              start.row() + far * random.between(-1, 2),
              start.column() + far * random.between(-1, 2));
      if (grid.contains(cell)) {
        assertEquals(
            List.of(general.distance(cell), general.route(cell)),
            List.of(quick.distance(cell), quick.route(cell)));
      }
    }
    assertEquals(general.reached(), quick.reached());
  }

  @Property(seed = "67", tries = 1000)
  void everyAnswerAgreesWithRelaxingEveryMove(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    int[] size =
        random.oneOf(new int[] {4, 5}, new int[] {6, 9}, new int[] {9, 3}, new int[] {1, 65});
    Grid<Character> grid = random.grid(size[0], size[1], "....A#");
    PlainReach.Start start = PlainReach.Start.any(random, grid);
    Topology topology = random.topology(grid);
    Grid<Integer> costs =
        random.oneOf(
            grid.map(value -> 1), random.grid(size[0], size[1], "1239z").map(digit -> digit - '0'));
    int[] factors =
        random.oneOf(
            new int[] {1, 0},
            new int[] {1, 0},
            new int[] {1, 1},
            new int[] {2, 3},
            new int[] {70, 99});
    long limit = random.oneOf(Long.MAX_VALUE, (long) random.between(0, 9 * factors[0]));
    boolean reversed = random.oneOf(false, true);
    FloodFill<Character> fill = start.fill().topology(topology).costs(costs).reversed(reversed);
    fill = factors[1] == 0 ? fill : fill.diagonals(factors[0], factors[1]);
    Reach reach = (limit == Long.MAX_VALUE ? fill : fill.within((int) limit)).run(grid);
    assertAgree(
        new PlainFloor(
            grid,
            start,
            topology,
            PlainFloor.closedEdges(topology, reversed),
            costs,
            factors[0],
            factors[1],
            limit,
            reversed),
        reach,
        grid,
        random);
  }

  private static void assertAgree(
      PlainFloor plain, Reach reach, Grid<Character> grid, Seeded random) {
    Cell target = random.cellOf(grid);
    Region movable = grid.select(is('A'));
    Region targets = random.oneOf(grid.select(all()), grid.select(at(target)), movable);
    for (Region some : List.of(random.cellsOf(grid), targets)) {
      assertEquals(plain.nearest(some), reach.nearest(some));
    }
    List<Cell> route = plain.route(target);
    assertEquals(route, reach.route(target));
    assertEquals(plain.straightRoute(target), reach.straightRoute(target));
    assertEquals(
        route.size() < 2
            ? Optional.empty()
            : Optional.of(route.get(route.get(0).equals(target) ? 1 : route.size() - 2)),
        reach.towardStart(target));
    assertEquals(
        Grid.generate(grid.rows(), grid.columns(), (r, c) -> plain.distance(new Cell(r, c))),
        Grid.generate(grid.rows(), grid.columns(), reach::distance));
    assertEquals(plain.reached(), reach.reached());
    for (int contacts : new int[] {1, 2, 3, 6}) {
      assertEquals(
          Boards.cellsWhere(grid, cell -> plain.isExposed(cell, contacts)),
          reach.exposed(contacts));
    }
    assertEquals(Boards.cells(grid).stream().mapToLong(plain::contacts).sum(), reach.perimeter());
    assertEquals(plain.blockers(target, movable), reach.blockers(target, movable));
    assertEquals(
        Grid.generate(
            grid.rows(),
            grid.columns(),
            (r, c) -> reach.blockers(new Cell(r, c), movable).map(List::size).orElse(-1)),
        reach.blockerCounts(movable));
    assertEquals(plain.chokepoints(targets), reach.chokepoints(targets));
  }

  @Test
  void theOutsideComesInExceptAtWallsAndWrappedEdges() {
    Topology topology =
        Topology.builder(3, 3).wrap(UP).wall(ORIGIN, LEFT).forbid(new Cell(1, 0), LEFT).build();
    assertEquals(
        region("..#/#.#/#.#"),
        FloodFill.through(is('.')).topology(topology).run(Grid.filled(3, 3, '#')).exposed());
  }
}
