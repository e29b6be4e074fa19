package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.testing.Seeded;
import io.github.gridphysics.testing.Threads;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The length and the cost of plans, on yards that are too large for a search of all plans. */
class LargePlansTest {
  private static final int ROWS = 20;
  private static final int COLUMNS = 30;
  private static final Cell MIDDLE = new Cell(ROWS / 2, COLUMNS / 2);
  private static final FloodFill<Integer> SIDES = FloodFill.through(is(0));
  private static final FloodFill<Integer> GATE = SIDES.fromDoors(at(0, 0));
  private static final Remover<Integer> TRUCK =
      Remover.withEmpty(0).bodies(Grouping.sameValue(FOUR));
  private static final RemovalPolicy OWN = forklift()::removable;

  /** Returns a yard of loads of one to four cells, with one of them in the middle. */
  private static Grid<Integer> yard(long seed) {
    Seeded random = new Seeded(seed);
    Grid<Integer> yard = Grid.filled(ROWS, COLUMNS, 0).with(MIDDLE, 1);
    Grid.Builder<Integer> ids = yard.toBuilder();
    Region free = yard.select(is(0)).without(new Cell(0, 0));
    for (int id = 2; id < 700; id++) {
      Region shape =
          random.oneOf(
              Region.all(1, 2),
              Region.all(2, 1),
              Region.all(1, 4),
              Region.all(2, 2),
              Region.all(1, 1));
      Cell corner = random.cellOf(yard);
      if (free.fits(shape, corner.row(), corner.column())) {
        Region covered = Region.of(ROWS, COLUMNS, corner).stamp(shape);
        for (Cell cell : covered) {
          ids.set(cell.row(), cell.column(), id);
        }
        free = free.difference(covered);
      }
    }
    return ids.build();
  }

  /** The even rows run to the right, and the odd rows to the left. */
  private static Topology lanes() {
    Topology.Builder lanes = Topology.builder(ROWS, COLUMNS);
    Region.all(ROWS, COLUMNS)
        .forEach(cell -> lanes.forbid(cell, cell.row() % 2 == 0 ? LEFT : RIGHT));
    return lanes.build();
  }

  /** Returns the steps of the plan for the middle, after it has been carried out. */
  private static int steps(FloodFill<Integer> access, RemovalPolicy policy, Grid<Integer> yard) {
    Remover<Integer> truck = TRUCK.access(access);
    Removal<Integer> plan = truck.digOut(yard, MIDDLE, policy).orElseThrow();
    List<Request<Integer>> requests =
        IntStream.range(0, plan.steps())
            .mapToObj(step -> Request.<Integer>of(in(plan.removed(step)), policy))
            .toList();
    assertEquals(plan.removed(), truck.removeInOrder(yard, requests).removed());
    return plan.steps();
  }

  /** Returns how often the plan for the middle is tried out. */
  private static int trials(FloodFill<Integer> access, RemovalPolicy policy, Grid<Integer> yard) {
    DigOut<Integer> search = new DigOut<>(TRUCK.access(access).yard(yard), policy);
    var unused = search.plan(PackedGrid.from(yard).layout().index(MIDDLE.row(), MIDDLE.column()));
    return search.trials;
  }

  /** A load in one piece is taken in wave n exactly if n - 1 loads must go before it. */
  @Property(seed = "84", tries = 40)
  void aForkliftsPlanIsAsLongAsTheWavesThatReachItsTarget(@ForAll long seed) {
    Grid<Integer> yard = yard(seed);
    Removal<Integer> waves = TRUCK.access(GATE).removeUntilStable(yard, all(), forklift());
    int steps = steps(GATE, forklift(), yard);
    assertTrue(waves.removed(steps - 1).contains(MIDDLE));
    assertEquals(steps, steps(GATE, OWN, yard));
    assertEquals(steps, steps(GATE.within(300), forklift(), yard));
  }

  @Property(seed = "85", tries = 40)
  void aCraneTakesJustWhatLiesOnItsTarget(@ForAll long seed) {
    Grid<Integer> yard = yard(seed);
    Set<Integer> above = new HashSet<>(Set.of(1));
    for (int size = 0; size < above.size(); ) {
      size = above.size();
      for (Cell cell : yard.select(where(above::contains))) {
        above.addAll(yard.column(cell.column()).subList(0, cell.row()));
        above.remove(0);
      }
    }
    for (FloodFill<Integer> access : List.of(SIDES.fromSides(UP), SIDES.fromDoors(inRows(0, 1)))) {
      assertEquals(above.size(), steps(access, straightLane(), yard));
      assertTrue(trials(access, straightLane(), yard) <= 2 * ROWS);
    }
  }

  static Stream<Arguments> plansByTrial() {
    return Stream.of(
        Arguments.of(GATE.topology(lanes()), forklift(), 279, 3792),
        Arguments.of(GATE.within(26), forklift(), 121, 314),
        Arguments.of(SIDES, exposedOn(2), 177, 1936),
        Arguments.of(SIDES, straightLane(), 170, 2887),
        Arguments.of(SIDES, (RemovalPolicy) straightLane()::removable, 170, 3953),
        Arguments.of(GATE, OWN, 116, 212));
  }

  /** These limits are what the planner achieves. Lower them when it improves. */
  @ParameterizedTest
  @MethodSource("plansByTrial")
  void plansByTrialAreShortAndFewAreTried(
      FloodFill<Integer> access, RemovalPolicy policy, int mostSteps, int mostTrials) {
    List<Grid<Integer>> yards = LongStream.range(0, 20).mapToObj(LargePlansTest::yard).toList();
    int steps = yards.stream().mapToInt(yard -> steps(access, policy, yard)).sum();
    int trials = yards.stream().mapToInt(yard -> trials(access, policy, yard)).sum();
    assertTrue(steps <= mostSteps && trials <= mostTrials, steps + " steps, " + trials + " trials");
  }

  @Test
  void aRouteThatCanBeDrivenBackNeedsNoTrial() {
    Cell corner = new Cell(ROWS - 1, COLUMNS - 1);
    Topology.Builder far = Topology.builder(ROWS, COLUMNS).forbid(corner, LEFT);
    for (FloodFill<Integer> access :
        List.of(
            GATE,
            GATE.within(300),
            GATE.topology(far.build()),
            GATE.topology(far.link(corner, corner.step(UP).step(UP), 9).build()))) {
      assertEquals(0, trials(access, forklift(), yard(1)));
    }
    Grid<Integer> cells = Grid.generate(ROWS, COLUMNS, (row, column) -> row * COLUMNS + column);
    assertEquals(0, trials(GATE.topology(lanes()).reversed(true), forklift(), cells));
    assertEquals(0, trials(GATE, crane(), cells));
    assertEquals(0, trials(GATE, forklift().nearest(1), cells));
  }

  @Test
  void aLoadWithNoRouteNeedsNoTrial() {
    assertEquals(0, trials(SIDES.fromDoors(none()), exposedOn(2), yard(1)));
  }

  @Test
  void aRouteThatWorksIsNotPruned() {
    Grid<Integer> row =
        Grid.filled(ROWS, COLUMNS, 0)
            .paste(MIDDLE.row(), 0, Grid.generate(1, COLUMNS, (r, column) -> column + 1));
    Topology.Builder trench = Topology.builder(ROWS, COLUMNS);
    row.select(not(is(0))).forEach(cell -> trench.wall(cell, UP).wall(cell, DOWN));
    trench.forbid(MIDDLE.step(LEFT), LEFT).link(MIDDLE.step(LEFT), new Cell(0, 0), 1);
    assertEquals(
        MIDDLE.column() + 1,
        trials(SIDES.fromSides(LEFT).topology(trench.build()), forklift(), row));
  }

  @Test
  void threadsMayPlanWithOneRemoverOnOneYard() throws Exception {
    Threads.assertAgree(
        round -> Map.entry(TRUCK.access(SIDES.topology(lanes())), yard(round)),
        shared ->
            Stream.of(forklift(), straightLane(), exposedOn(2))
                .map(
                    policy ->
                        shared
                            .getKey()
                            .digOut(shared.getValue(), MIDDLE, policy)
                            .map(Removal::grid))
                .toList());
  }
}
