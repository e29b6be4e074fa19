package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.NullPointerTester;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.LogCapture;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RemoverTest {
  private static final Remover<Character> REMOVER = Remover.withEmpty('.');

  @Test
  void thereIsNoChainReactionWithinAStep() {
    assertEquals(
        board("B.B/BAB/BBB"), REMOVER.remove(board("BAB/BAB/BBB"), is('A'), forklift()).grid());
  }

  @Test
  void aCranesPocketIsNotOutsideUntilItIsOpened() {
    Request<Character> fetch = Request.of(is('A'), forklift());
    Removal<Character> removal =
        REMOVER.removeInOrder(
            board("#C##/#BA#/####"),
            List.of(Request.of(is('B'), crane()), fetch, Request.of(is('C'), forklift()), fetch));
    assertEquals(List.of(), removal.removedCells(1));
    assertEquals(List.of(new Cell(1, 2)), removal.removedCells(3));
  }

  @Test
  void aBlockedDoorOpensWhenItIsCleared() {
    Remover<Character> remover =
        REMOVER.access(FloodFill.through(is('.')).from(is('.').and(at(0, 0))));
    Request<Character> fetch = Request.of(is('A'), forklift());
    Removal<Character> removal =
        remover.removeInOrder(board("BA"), List.of(fetch, Request.of(is('B'), crane()), fetch));
    assertEquals(region(".."), removal.removed(0));
    assertEquals(region(".#"), removal.removed(2));
  }

  @Test
  void aPalletInTheDoorwayCanBeTakenButNotDrivenThrough() {
    Remover<Character> remover = REMOVER.access(FloodFill.through(is('.')).fromDoors(at(0, 0)));
    assertEquals(board("..."), remover.removeUntilStable(board("AA."), is('A'), forklift()).grid());
    Grid<Character> blocked = board("BA.");
    assertSame(blocked, remover.removeUntilStable(blocked, is('A'), forklift()).grid());
  }

  @Test
  void aLimitOnTheWayInHoldsHoweverManyTheSteps() {
    Grid<Character> yard = Grid.filled(60, 60, 'A');
    assertEquals(
        21,
        REMOVER
            .access(FloodFill.through(is('.')).within(20))
            .removeUntilStable(yard, is('A'), forklift())
            .steps());
  }

  @Test
  void nearestTakesTheFewerOfTwoCountsHoweverOftenItIsCalled() {
    RemovalPolicy policy =
        Stream.iterate(forklift().nearest(1), last -> last.nearest(2))
            .skip(50_000)
            .findFirst()
            .orElseThrow();
    assertEquals(board(".A"), REMOVER.remove(board("AA"), all(), policy).grid());
    assertThrows(IllegalArgumentException.class, () -> policy.nearest(-1));
  }

  @Test
  void cranesAndShortRunsTakeNoNumberForEachCell() {
    Grid<Character> yard = Grid.filled(2000, 2000, '.').with(9, 9, 'A');
    for (int count : new int[] {9, 17, 1000}) {
      List<Request<Character>> cranes = Collections.nCopies(count, Request.of(is('A'), crane()));
      // Each of a few steps makes a few planes. Numbers would take 8 bytes a cell.
      Allocation.assertAtMost(
          (count > 16 ? 2L : 7L) * 2000 * 2000, () -> REMOVER.removeInOrder(yard, cranes));
    }
    Allocation.assertAtMost(
        5L * 2000 * 2000, () -> REMOVER.removeUntilStable(yard, is('A'), forklift()));
  }

  @Test
  void listingTheCellsTakesFourBytesForEach() {
    Grid<Character> yard = Grid.filled(1000, 1000, 'A').with(0, 0, 'B');
    List<Request<Character>> requests =
        List.of(Request.of(is('B'), crane()), Request.of(is('A'), crane()));
    Iterator<Removal<Character>> removals =
        List.of(REMOVER.removeInOrder(yard, requests), REMOVER.removeInOrder(yard, requests))
            .iterator();
    Allocation.assertAtMost(4_200_000, () -> removals.next().removedCells(0));
  }

  @Test
  void aPolicyCannotTakeWhatWasNotRequested() {
    Removal<Character> removal =
        REMOVER.removeUntilStable(board("A.B"), not(is('B')), (requested, reach) -> region("###"));
    assertEquals(1, removal.steps());
    assertEquals(region("#.."), removal.removed());
  }

  @Test
  void aBadStepIsNamed() {
    Removal<Character> removal = REMOVER.remove(board("A"), all(), crane());
    assertEquals(
        "step is 1, but must be 0 to 0",
        assertThrows(IndexOutOfBoundsException.class, () -> removal.removed(1)).getMessage());
  }

  @Test
  void onlyTheMethodsWithManyStepsLog() {
    assertEquals(0, LogCapture.linesOf(() -> REMOVER.remove(board("A"), all(), crane())).size());
    assertEquals(
        1, LogCapture.linesOf(() -> REMOVER.removeUntilStable(board("A"), all(), crane())).size());
    assertEquals(1, LogCapture.linesOf(() -> REMOVER.removeInOrder(board("A"), List.of())).size());
  }

  @Test
  void nullIsRejected() {
    FloodFill<Character> fill = FloodFill.through(is('.'));
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(Grid.class, board("A"))
            .setDefault(Region.class, region("#"))
            .setDefault(Cell.class, new Cell(0, 0))
            .setDefault(Topology.class, Topology.builder(1, 1).build())
            .setDefault(Neighborhood.class, FOUR)
            .setDefault(FloodFill.class, fill)
            .setDefault(Reach.class, fill.run(board("A")))
            .setDefault(RemovalPolicy.class, crane())
            .setDefault(CellPredicate.class, none());
    for (Object instance :
        List.of(
            fill,
            REMOVER,
            Request.of(all(), crane()),
            crane(),
            crane().nearest(1),
            fill.run(board("A")),
            REMOVER.remove(board("A"), all(), crane()),
            new Trip(List.of(), List.of(), 0))) {
      tester.testAllPublicStaticMethods(
          instance instanceof RemovalPolicy ? RemovalPolicy.class : instance.getClass());
      tester.testAllPublicInstanceMethods(instance);
    }
    tester.testAllPublicConstructors(Trip.class);
  }

  /** Short lists are served in another way than long ones. */
  @Property(seed = "31", tries = 200)
  void requestsAgreeWithASearchForEach(@ForAll long seed, @ForAll boolean byIs) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.oneOf("A.BC", "ABCDE", ".ABC"));
    List<Request<Character>> requests = new ArrayList<>();
    List<Region> steps = new ArrayList<>();
    Grid<Character> expected = grid;
    int craneShare = random.oneOf(2, 2, 19, 20);
    for (int count = random.oneOf(0, 3, 16, 17, 20, 40); count > 0; count--) {
      char value = random.oneOf('A', 'A', 'B', 'C', 'D', '.', '?');
      boolean byCrane = random.between(0, 20) < craneShare;
      requests.add(Request.of(byIs ? is(value) : anyOf(value), byCrane ? crane() : forklift()));
      steps.add(plainStep(expected, value, byCrane));
      expected = expected.with(steps.get(steps.size() - 1), '.');
    }
    assertSteps(grid, steps, REMOVER.removeInOrder(grid, requests));
  }

  @Property(seed = "32", tries = 150)
  void wavesAgreeWithASearchForEach(
      @ForAll long seed, @ForAll boolean byIs, @ForAll boolean byCrane) {
    Grid<Character> grid = new Seeded(seed).grid("A.B");
    List<Region> steps = new ArrayList<>();
    Grid<Character> expected = grid;
    for (Region wave = plainStep(grid, 'A', byCrane);
        !wave.isEmpty();
        wave = plainStep(expected, 'A', byCrane)) {
      steps.add(wave);
      expected = expected.with(wave, '.');
    }
    assertSteps(
        grid,
        steps,
        REMOVER.removeUntilStable(
            grid, byIs ? is('A') : anyOf('A'), byCrane ? crane() : forklift()));
  }

  private static Region plainStep(Grid<Character> grid, char value, boolean byCrane) {
    Region requested = grid.select(is(value).and(not(is('.'))));
    PlainReach reach =
        new PlainReach(grid, PlainReach.Start.outside(grid), FOUR, Integer.MAX_VALUE);
    return byCrane ? requested : requested.intersection(reach.exposed(1));
  }

  private static void assertSteps(
      Grid<Character> grid, List<Region> steps, Removal<Character> removal) {
    Region removed = steps.stream().reduce(grid.select(none()), Region::union);
    assertEquals(grid.with(removed, '.'), removal.grid());
    assertEquals(removed, removal.removed());
    assertEquals(steps.size(), removal.steps());
    for (int step = 0; step < steps.size(); step++) {
      assertEquals(steps.get(step), removal.removed(step));
      assertEquals(steps.get(step).stream().toList(), removal.removedCells(step));
    }
  }

  @Test
  void aPolicyRefusesARegionOfAnotherSizeThanTheReach() {
    Reach reach = FloodFill.through(is('.')).run(Grid.filled(3, 3, '.'));
    for (RemovalPolicy policy : List.of(crane(), forklift(), straightLane(), crane().nearest(1))) {
      assertEquals(
          "requested is 2x2, but must be 3x3",
          assertThrows(
                  IllegalArgumentException.class, () -> policy.removable(Region.all(2, 2), reach))
              .getMessage());
    }
  }

  @Test
  void aYardIsEmptiedFromTheTopARowAtATime() {
    assertEquals(
        60,
        REMOVER
            .access(FloodFill.through(is('.')).fromSides(UP))
            .removeUntilStable(Grid.filled(60, 60, 'A'), is('A'), forklift())
            .steps());
  }
}
