package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Seeded;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigOutTest {
  private static final FloodFill<Character> DOOR = FloodFill.through(is('.')).fromDoors(at(0, 0));
  private static final Remover<Character> YARD =
      Remover.withEmpty('.').access(DOOR).fixed(is('#')).bodies(Grouping.sameValue(FOUR));

  /** Returns the letters of the loads that are taken to get T, or "none". */
  private static String plan(Remover<Character> remover, String text, RemovalPolicy policy) {
    Grid<Character> yard = board(text);
    return remover
        .digOut(yard, yard.select(is('T')).iterator().next(), policy)
        .map(
            plan ->
                IntStream.range(0, plan.steps())
                    .mapToObj(step -> yard.get(plan.removedCells(step).get(0)).toString())
                    .collect(Collectors.joining()))
        .orElse("none");
  }

  @Test
  void aLongLoadCountsOnce() {
    assertEquals("aT", plan(YARD, ".aaaT/.#.#./.b.c.", forklift()));
  }

  @Test
  void aCraneFromAboveTakesWhatLiesOnTop() {
    assertEquals("DBT", plan(YARD.access(DOOR.fromSides(UP)), ".D/BB/.C/TC", straightLane()));
    assertEquals("T", plan(YARD, ".D/BB/.C/TC", crane()));
  }

  @Test
  void aLoadThatBlocksTheWayOutGoesFirst() {
    Topology lane = Topology.builder(2, 3).forbid(new Cell(0, 1), LEFT).build();
    assertEquals("AT", plan(YARD.access(DOOR.topology(lane)), "..T/A.#", forklift()));
  }

  @Test
  void aLoadThatIsWalledInHasNoPlan() {
    assertEquals("none", plan(YARD, ".#T", forklift()));
    assertEquals("none", plan(YARD, ".AT", forklift().nearest(0)));
  }

  @Test
  void aTruckThatIsTheSeedDoesNotTakeItself() {
    Remover<Character> truck = YARD.access(DOOR.from(is('@')));
    for (RemovalPolicy policy : List.of(forklift(), straightLane(), forklift().nearest(1))) {
      assertEquals("ABT", plan(truck, "@ABT", policy));
    }
  }

  @Test
  void aPolicyOfTheUsersIsAskedAboutOneLoadAtATime() {
    RemovalPolicy onlySmall =
        (requested, reach) ->
            requested.size() > 2
                ? requested.difference(requested)
                : forklift().removable(requested, reach);
    assertEquals("bcT", plan(YARD, ".aaaT/.###./.b.c.", onlySmall));
  }

  @Test
  void aLoadInSeveralPiecesIsTakenOnce() {
    assertEquals("ABT", plan(YARD.bodies(Grouping.byKey(v -> v)), "ABAT", forklift()));
    assertEquals("ABT", plan(YARD.bodies(Grouping.sameValue(EIGHT)), "AB#/#AT", forklift()));
    Topology wall = Topology.builder(2, 3).wall(new Cell(0, 0), RIGHT).build();
    assertEquals("AT", plan(YARD.access(DOOR.topology(wall)), "AAT/..#", forklift()));
  }

  @Test
  void ofTwoPlansThatAreAsShortTheCheaperWins() {
    Grid<Integer> dry = Grid.filled(3, 3, 1);
    for (int mud : new int[] {50, Integer.MAX_VALUE}) {
      assertEquals(
          "AT", plan(YARD.access(DOOR.costs(dry.with(2, 1, mud))), "..A/.#T/..B", forklift()));
      assertEquals(
          "BT", plan(YARD.access(DOOR.costs(dry.with(0, 1, mud))), "..A/.#T/..B", forklift()));
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "the door is paid for, 5 1 1 1 2 9, AT",
    "the other door is paid for, 9 1 1 1 2 5, BT",
    "the stop is paid for, 1 9 1 1 1 2, BT",
    "the target is not paid for, 1 1 9 1 2 1, AT",
  })
  void aPlanCostsTheCellsThatTheTruckEnters(String rule, String costs, String taken) {
    int[] row = Arrays.stream(costs.split(" ")).mapToInt(Integer::parseInt).toArray();
    FloodFill<Character> doors = DOOR.fromDoors(CellPredicate.<Character>at(0, 0).or(at(0, 5)));
    assertEquals(
        taken,
        plan(YARD.access(doors.costs(Grid.copyOf(new int[][] {row}))), ".ATTB.", forklift()));
  }

  @ParameterizedTest
  @CsvSource({"2, 9, AT", "9, 2, BT"})
  void ofTwoLiftsTheCheaperWins(int toA, int toB, String taken) {
    Cell door = new Cell(0, 0);
    Topology lifts =
        Topology.builder(1, 7)
            .link(door, new Cell(0, 2), toA)
            .link(new Cell(0, 2), door, toA)
            .link(door, new Cell(0, 6), toB)
            .link(new Cell(0, 6), door, toB)
            .build();
    assertEquals(taken, plan(YARD.access(DOOR.topology(lifts)), ".#.ATB.", forklift()));
  }

  @Test
  void noCostIsWorthAnotherLoad() {
    Grid<Integer> swamp =
        Grid.filled(3, 5, 1).with(Region.all(3, 5).translate(1, 0), Integer.MAX_VALUE);
    assertEquals("CT", plan(YARD.access(DOOR.costs(swamp)), ".AB.T/.###./...C.", forklift()));
  }

  @Test
  void aRangeCanRuleOutTheRouteWithTheFewestLoads() {
    assertEquals("ABT", plan(YARD.access(DOOR.within(4)), ".ABT/.##./....", forklift()));
  }

  @Test
  void aPassableTargetMustItselfBeInRange() {
    FloodFill<Character> over = FloodFill.through(anyOf('.', 'T')).fromDoors(at(0, 0));
    Grid<Integer> costs = Grid.copyOf(new int[][] {{1, 1, 5}});
    assertEquals("none", plan(YARD.access(over.costs(costs).within(6)), ".AT", forklift()));
    assertEquals("AT", plan(YARD.access(over.costs(costs).within(7)), ".AT", forklift()));
  }

  @Test
  void anEntranceThatIsNoExitNeedsAnotherWayOut() {
    Topology noExit = Topology.builder(2, 3).forbid(new Cell(0, 0), LEFT).build();
    assertEquals(
        "AT", plan(YARD.access(DOOR.fromSides(LEFT).topology(noExit)), "..T/A##", forklift()));
  }

  @Test
  void aLoadThatClosesTheWayIsTakenIfNothingElseHelps() {
    // The cells of A are doors, but only while A is there.
    FloodFill<Character> doors = DOOR.fromDoors(is('A').or(at(1, 0)));
    assertEquals("AT", plan(YARD.access(doors), "AAT/.##", forklift()));
    assertEquals("none", plan(YARD.access(DOOR.fromDoors(is('A'))), "AAT/.##", forklift()));
  }

  @Test
  void takingALoadMayMakeASeedBehindAWall() {
    Remover<Character> anywhere = YARD.bodies(Grouping.byKey(v -> v)).access(DOOR.from(is('.')));
    assertEquals("AT", plan(anywhere, ".A#AT", forklift()));
  }

  @Test
  void anAccessThatSeesTheWholeGridIsEvaluatedAtEachStep() {
    // The wall opens when the key K has gone.
    CellPredicate<Character> open =
        grid -> grid.select(grid.count(is('K')) == 0 ? anyOf('.', '#') : is('.'));
    assertEquals(
        "KT", plan(YARD.access(FloodFill.through(open).fromDoors(at(0, 0))), ".K#T", forklift()));
  }

  @Test
  void anAccessThatSeesTheWholeGridMayCloseOrOpenALane() {
    CellPredicate<Character> balanced =
        grid -> grid.select(grid.count(anyOf('A', 'B')) == 1 ? none() : is('.'));
    assertEquals(
        "none",
        plan(YARD.access(FloodFill.through(balanced).fromSides(UP)), "../AB/TT", straightLane()));
    CellPredicate<Character> ramp =
        grid -> grid.select(grid.count(is('K')) == 0 ? anyOf('.', 'B') : is('.'));
    assertEquals(
        "KT", plan(YARD.access(FloodFill.through(ramp).fromSides(LEFT)), ".KBT", straightLane()));
  }

  @Test
  void aTruckThatIsTheSeedIsNotTakenWithTheLoadsRoundIt() {
    assertEquals("AT", plan(YARD.access(DOOR.from(is('C'))), "CAC/.TA", exposedOn(2)));
  }

  @Test
  void aLoadThatCannotBeCrossedMayStillOpenAShorterWay() {
    assertEquals("AT", plan(YARD.bodies(Grouping.byKey(v -> v)), "A.B/BAT", forklift()));
    Topology lane = Topology.builder(3, 3).forbid(new Cell(2, 0), RIGHT).build();
    assertEquals("AT", plan(YARD.access(DOOR.topology(lane)), ".A./A.#/AAT", forklift()));
    FloodFill<Character> pit = FloodFill.through(is('.').and(not(at(1, 0)))).fromDoors(at(0, 0));
    assertEquals("AT", plan(YARD.access(pit), "A../A.C/AAT", forklift()));
  }

  @Test
  void aWayOutIsFoundFromTheEndOfTheWayIn() {
    Topology lanes =
        Topology.builder(3, 4).forbid(new Cell(1, 1), DOWN).forbid(new Cell(1, 2), LEFT).build();
    assertEquals("FAT", plan(YARD.access(DOOR.topology(lanes)), "F.AD/A.../B.TF", forklift()));
  }

  @Test
  void theWayOutMayBeTheBetterWayIn() {
    Topology lane = Topology.builder(2, 4).forbid(new Cell(1, 1), UP).build();
    assertEquals("EGT", plan(YARD.access(DOOR.topology(lane)), ".BAF/EGGT", forklift()));
  }

  @Test
  void aPolicyOfTheUsersMayNeedNoRoute() {
    RemovalPolicy anything = (requested, reach) -> requested;
    assertEquals("T", plan(YARD, ".A#T", anything));
  }

  @Test
  void aPolicyOfTheUsersIsAskedAgainAfterEachLoad() {
    // A and B must not both go, and T needs two loads to have gone.
    RemovalPolicy balanced =
        (requested, reach) -> {
          Region gone = reach.passable().without(new Cell(0, 0));
          boolean allowed =
              requested.contains(0, 4)
                  ? gone.size() == 2
                  : requested.contains(0, 3) || gone.isEmpty();
          return allowed ? requested : requested.difference(requested);
        };
    assertEquals("ACT", plan(YARD, ".ABCT", balanced));
  }

  @Test
  void noLoadIsPulledOverACellThatHasBecomeATrap() {
    Topology lanes =
        Topology.builder(3, 4)
            .forbid(new Cell(0, 1), UP)
            .forbid(new Cell(1, 0), DOWN)
            .forbid(new Cell(2, 1), RIGHT)
            .build();
    Remover<Character> truck =
        YARD.bodies(Grouping.byKey(v -> v)).access(DOOR.fromSides(UP, LEFT).topology(lanes));
    assertEquals("ABT", plan(truck, "ATBT/##../A..A", straightLane()));
  }

  @Test
  void aPassableLoadBeyondTheRangeIsTakenWhileItIsATrap() {
    Topology lane = Topology.builder(2, 3).forbid(new Cell(1, 2), LEFT).build();
    FloodFill<Character> over = FloodFill.through(anyOf('.', 'T')).fromDoors(at(0, 0));
    assertEquals("BT", plan(YARD.access(over.topology(lane).within(3)), ".AA/B.T", forklift()));
  }

  @Test
  void aStepIsLeftOutIfAnotherStepMadeItNeeded() {
    // T needs C to have gone. If A has gone, it also needs B to have.
    RemovalPolicy balanced =
        (requested, reach) -> {
          Region gone = reach.passable();
          boolean allowed =
              !requested.contains(0, 4)
                  || (gone.contains(0, 3) && (!gone.contains(0, 1) || gone.contains(0, 2)));
          return allowed ? requested : requested.difference(requested);
        };
    assertEquals("CT", plan(YARD, ".ABCT", balanced));
  }

  @Property(seed = "83", tries = 2500)
  void plansAgreeWithASearchOfAllPlans(@ForAll long seed, @ForAll boolean simple) {
    Seeded random = new Seeded(seed);
    PlainYard yard =
        Stream.generate(() -> new PlainYard(random, smallGrid(random), simple))
            .filter(some -> !some.loads.isEmpty() && some.loads.size() <= 9)
            .findFirst()
            .orElseThrow();
    Grid<Character> grid = yard.start;
    List<Cell> target = yard.loads.get(random.between(yard.loads.size() / 2, yard.loads.size()));
    RemovalPolicy policy =
        simple ? forklift() : random.oneOf(forklift(), straightLane(), exposedOn(2));
    RemovalPolicy given =
        simple ? policy : random.<RemovalPolicy>oneOf(policy, policy.nearest(1), policy::removable);
    int fewest = yard.fewestSteps(target, policy, grid.select(all()));

    Optional<Removal<Character>> found = yard.remover.digOut(grid, target.get(0), given);

    assertEquals(fewest > 0, found.isPresent());
    found.ifPresent(
        plan -> {
          assertTrue(
              simple ? plan.steps() == fewest : plan.steps() <= fewest + 2,
              plan.steps() + " steps for " + fewest);
          assertCanBeCarriedOut(yard, plan, target, policy);
          for (int step = 0; step < plan.steps() - 1; step++) {
            assertEquals(
                -1,
                yard.fewestSteps(target, policy, plan.removed().difference(plan.removed(step))));
          }
        });
  }

  private static Grid<Character> smallGrid(Seeded random) {
    return Grid.generate(
        random.between(1, 5),
        random.between(2, 7),
        (row, column) -> "...AAABBC#".charAt(random.between(0, 10)));
  }

  private static void assertCanBeCarriedOut(
      PlainYard yard, Removal<Character> plan, List<Cell> target, RemovalPolicy policy) {
    Grid<Character> grid = yard.start;
    for (int step = 0; step < plan.steps(); step++) {
      assertTrue(yard.free(grid, policy).contains(plan.removedCells(step)));
      grid = grid.with(plan.removed(step), '.');
    }
    assertEquals(target, plan.removedCells(plan.steps() - 1));
    assertEquals(grid, plan.grid());
  }
}
