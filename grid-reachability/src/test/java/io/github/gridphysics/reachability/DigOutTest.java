package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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

  @Property(seed = "83", tries = 2500)
  void plansAgreeWithASearchOfAllPlans(@ForAll long seed, @ForAll boolean simple) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        Grid.generate(
            random.between(1, 5),
            random.between(2, 7),
            (row, column) -> "...AAABBC#".charAt(random.between(0, 10)));
    PlainYard yard = new PlainYard(random, grid, simple);
    if (yard.loads.isEmpty() || yard.loads.size() > 9) {
      return;
    }
    List<Cell> target = Iterables.getLast(yard.loads);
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
