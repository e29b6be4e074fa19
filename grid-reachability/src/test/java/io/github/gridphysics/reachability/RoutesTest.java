package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import io.github.gridphysics.testing.Threads;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoutesTest {
  private static final FloodFill<Character> FROM_CORNER = FloodFill.through(is('.')).from(at(0, 0));

  @Test
  void aRouteMayEndOnALoadButNotPassThroughIt() {
    Reach reach = FROM_CORNER.run(board(".A."));
    assertEquals(Grid.copyOf(new int[][] {{0, 1, -1}}), Grid.generate(1, 3, reach::distance));
    assertEquals(List.of(), reach.route(new Cell(0, 2)));
  }

  @Test
  void aCellThatIsWalledInHasNoListOfBlockers() {
    assertEquals(
        Optional.empty(), FROM_CORNER.run(board(".#A")).blockers(new Cell(0, 2), region("..#")));
    assertEquals(
        Optional.of(List.of()),
        FROM_CORNER.run(board("..A")).blockers(new Cell(0, 2), region("..#")));
  }

  @Test
  void aLongWayRoundBeatsMovingMore() {
    Grid<Character> floor = board(".AAT/.##./..A.");
    assertEquals(
        Optional.of(List.of(new Cell(2, 2))),
        FROM_CORNER.run(floor).blockers(new Cell(0, 3), floor.select(is('A'))));
  }

  @Test
  void aLoadWithTwoWaysInDependsOnlyOnWhatTheyShare() {
    Grid<Character> floor = board("...../##.T./##...");
    assertEquals(
        region(".##../...../....."), FROM_CORNER.run(floor).chokepoints(floor.select(is('T'))));
  }

  @Test
  void theLimitExposesOnlyBlockedCellsAndEnclosesNothing() {
    Reach reach = FROM_CORNER.within(1).run(board("..../.###/##.#"));
    assertEquals(
        List.of(region("##../#.../...."), region("..../.#../#..."), region("..../..../..#.")),
        List.of(reach.reached(), reach.exposed(), reach.enclosed()));
    assertEquals(List.of(-1, 2), List.of(reach.distance(0, 2), reach.distance(1, 1)));
    assertEquals(Optional.empty(), reach.nearest(region("..##/..../....")));
    assertEquals(
        "steps is -1, but must be at least 0",
        assertThrows(IllegalArgumentException.class, () -> FROM_CORNER.within(-1)).getMessage());
  }

  @Test
  void aCellOffTheGridIsRefused() {
    Reach reach = FROM_CORNER.run(board(".."));
    assertThrows(IndexOutOfBoundsException.class, () -> reach.distance(0, 2));
    assertThrows(IndexOutOfBoundsException.class, () -> reach.route(new Cell(-1, 0)));
    assertThrows(
        IndexOutOfBoundsException.class, () -> reach.blockers(new Cell(1, 0), region("..")));
    assertThrows(IllegalArgumentException.class, () -> reach.chokepoints(region(".")));
  }

  @Test
  void noSearchNeedsADeepStack() throws Exception {
    int length = 100_000;
    Cell end = new Cell(length - 1, 0);
    Reach open = FROM_CORNER.run(Grid.filled(length, 1, '.'));
    Reach packed = FROM_CORNER.run(Grid.filled(length, 1, 'A'));
    assertEquals(
        List.of(length, length - 2, length - 2),
        Boards.onSmallStack(
            () ->
                List.of(
                    open.route(end).size(),
                    open.chokepoints(Region.of(length, 1, end)).size(),
                    packed.blockers(end, Region.all(length, 1)).orElseThrow().size())));
  }

  @Test
  void aPlainFillAndAShortRangeTakeNoNumberForEachCell() {
    Grid<Character> map = Grid.filled(2000, 2000, '.');
    Allocation.assertAtMost(2000 * 2000, () -> FROM_CORNER.run(map).reached());
    Allocation.assertAtMost(2000 * 2000, () -> FROM_CORNER.within(6).run(map).distance(3, 3));
  }

  @Test
  void threadsMayShareAFillAndItsResults() throws Exception {
    FloodFill<Character> fill = FloodFill.through(is('.')).neighborhood(HEX_ODD_ROWS);
    Remover<Character> remover = Remover.withEmpty('.');
    Threads.assertAgree(
        seed -> fill.run(new Seeded(seed).grid(40, 70, ".#")),
        reach ->
            List.of(
                reach.reached(),
                Grid.generate(40, 70, reach::distance),
                reach.route(new Cell(20, 30))));
    Threads.assertAgree(
        seed ->
            remover.removeUntilStable(new Seeded(seed).grid(40, 70, "A.B"), is('A'), forklift()),
        removal -> IntStream.range(0, removal.steps()).mapToObj(removal::removedCells).toList());
  }

  @Property(seed = "33", tries = 500)
  void distancesRoutesAndBlockersAgreeWithASearch(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(".AA#");
    PlainReach.Start start = PlainReach.Start.any(random, grid);
    Neighborhood neighborhood = random.neighborhood();
    int limit = random.oneOf(0, 1, 5, Integer.MAX_VALUE, Integer.MAX_VALUE);
    PlainReach plain = new PlainReach(grid, start, neighborhood, limit);
    Reach reach = start.fill().neighborhood(neighborhood).within(limit).run(grid);
    Cell target = random.cellOf(grid);
    Region movable = random.oneOf(grid.select(is('A')), random.cellsOf(grid));

    assertEquals(
        Grid.generate(grid.rows(), grid.columns(), (r, c) -> plain.distance(new Cell(r, c))),
        Grid.generate(grid.rows(), grid.columns(), reach::distance));
    assertEquals(plain.route(target), reach.route(target));
    assertEquals(plain.blockers(target, movable), reach.blockers(target, movable));

    Region requested = grid.select(is('A'));
    int count = random.oneOf(0, 1, 3, 1000);
    Comparator<Cell> nearestFirst =
        Comparator.comparingInt(
            cell -> plain.distance(cell) < 0 ? Integer.MAX_VALUE : plain.distance(cell));
    assertEquals(
        Region.of(
            grid.rows(),
            grid.columns(),
            requested.stream().sorted(nearestFirst).limit(count).toList()),
        crane().nearest(count).removable(requested, reach));
  }

  @Property(seed = "34", tries = 400)
  void chokepointsAgreeWithBlockingEachCell(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        random.oneOf(
            random.grid(7, 8, ".#"),
            random.grid(9, 4, ".#"),
            random.grid(2, 65, ".#"),
            random.grid(40, 3, ".#"));
    PlainReach.Start start = PlainReach.Start.any(random, grid);
    Neighborhood neighborhood = random.neighborhood();
    int limit = random.oneOf(4, Integer.MAX_VALUE, Integer.MAX_VALUE);
    Region targets =
        random.oneOf(
            grid.select(all()),
            grid.select(at(random.cellOf(grid))),
            random.cellsOf(grid),
            grid.select(is('#')));
    assertEquals(
        new PlainReach(grid, start, neighborhood, Integer.MAX_VALUE).chokepoints(targets),
        start.fill().neighborhood(neighborhood).within(limit).run(grid).chokepoints(targets));
  }
}
