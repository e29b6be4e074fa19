package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs of many steps, which one flood serves. */
class LongRunTest {
  private static final FloodFill<Character> FLOOR = FloodFill.through(is('.'));
  private static final Grid<Character> CORRIDOR =
      Grid.generate(3, 200, (row, column) -> row != 1 ? '#' : column / 2 % 2 == 0 ? 'A' : 'B');

  static Stream<FloodFill<Character>> everydayAccess() {
    return Stream.of(
        FLOOR,
        FLOOR.fromSides(LEFT, UP, DOWN),
        FLOOR.fromDoors(at(1, 0)),
        FLOOR.from(at(1, 0)),
        FLOOR.neighborhood(HEX_ODD_ROWS),
        FLOOR.diagonals(2, 3),
        FLOOR.topology(Topology.builder(3, 200).wall(new Cell(1, 199), RIGHT).wrap(UP).build()),
        FLOOR
            .topology(Topology.builder(3, 200).forbid(new Cell(1, 5), RIGHT).build())
            .reversed(true),
        FLOOR.topology(Topology.builder(3, 200).forbid(new Cell(1, 199), LEFT).build()),
        FLOOR
            .fromDoors(at(1, 0))
            .topology(Topology.builder(3, 200).link(new Cell(1, 100), new Cell(1, 0), 5).build()),
        FLOOR.within(600),
        FloodFill.through(anyOf('.', '_')));
  }

  @ParameterizedTest
  @MethodSource("everydayAccess")
  void everydayOptionsDoNotCostAPassForEachStep(FloodFill<Character> access) {
    Remover<Character> cells = Remover.withEmpty('.').access(access).fixed(is('#'));
    for (Remover<Character> remover : List.of(cells, cells.bodies(Grouping.sameValue(FOUR)))) {
      for (CellPredicate<Character> wanted :
          List.<CellPredicate<Character>>of(
              anyOf('A', 'B'), where(Character::isLetter), not(is('?')))) {
        RemovalRun<Character> waves = remover.start(CORRIDOR);
        waves.serveUntilStable(Request.of(wanted, forklift()));
        assertEquals(List.of(16, 200), List.of(waves.slowSteps, waves.result().removed().size()));
        RemovalRun<Character> requests = remover.start(CORRIDOR);
        requests.serveInOrder(Collections.nCopies(200, Request.of(wanted, forklift())));
        assertEquals(
            List.of(0, 200), List.of(requests.slowSteps, requests.result().removed().size()));
      }
    }
  }

  @Test
  void aTruckDrivesOnOnceADeadEndHasAWayOut() {
    Topology lane = Topology.builder(2, 4).forbid(new Cell(0, 1), LEFT).build();
    Remover<Character> truck =
        Remover.withEmpty('.').fixed(is('#')).access(FLOOR.fromDoors(at(0, 0)).topology(lane));
    List<Request<Character>> requests =
        new ArrayList<>(Collections.nCopies(40, Request.of(is('T'), forklift())));
    requests.set(20, Request.of(is('A'), crane()));
    assertEquals(
        List.of(new Cell(0, 3)),
        truck.removeInOrder(board("...T/.A##"), requests).removedCells(21));
    requests.set(0, Request.of(is('A'), crane()));
    assertEquals(
        List.of(new Cell(0, 3)), truck.removeInOrder(board("...T/.A##"), requests).removedCells(1));
  }

  @Test
  void aTruckThatIsTheSeedStopsWhenItIsTaken() {
    Grid<Character> yard = board("T" + "A".repeat(60));
    List<Request<Character>> requests =
        new ArrayList<>(Collections.nCopies(60, Request.of(is('A'), forklift())));
    requests.set(20, Request.of(is('T'), crane()));
    assertEquals(
        21,
        Remover.withEmpty('.')
            .access(FLOOR.from(is('T')))
            .removeInOrder(yard, requests)
            .removed()
            .size());
  }

  @Property(seed = "81", tries = 400)
  void requestsAgreeWithTheirDefinition(@ForAll long seed, @ForAll boolean simple) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.between(1, 12), random.oneOf(3, 12, 65), "A.BCDEFG#");
    PlainYard yard = new PlainYard(random, grid, simple);
    List<Request<Character>> requests = new ArrayList<>();
    for (int count = random.between(20, 60); count > 0; count--) {
      char value = (char) random.between('A', 'I');
      requests.add(
          Request.of(
              random.between(0, 50) == 0
                  ? inRows(0, 1)
                  : random.oneOf(
                      is(value),
                      anyOf(value, '.', '#'),
                      CellPredicate.<Character>where(other -> other == value).or(is('?'))),
              random.between(0, 12) == 0 ? crane() : forklift()));
    }
    Removal<Character> removal = yard.remover.removeInOrder(grid, requests);
    for (int step = 0; step < requests.size(); step++) {
      Request<Character> request = requests.get(step);
      Region taken =
          yard.step(grid, grid.select(request.cells()), request.policy(), Integer.MAX_VALUE);
      assertEquals(taken, removal.removed(step));
      grid = grid.with(taken, '.');
    }
    assertEquals(grid, removal.grid());
  }

  @Property(seed = "82", tries = 150)
  void wavesAgreeWithTheirDefinition(@ForAll long seed, @ForAll boolean simple) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        Grid.generate(
            random.between(1, 5),
            70,
            (row, column) -> "AAAABBBBDDDDEC.#".charAt(random.between(0, 16)));
    PlainYard yard = new PlainYard(random, grid, simple);
    CellPredicate<Character> wanted = random.oneOf(all(), not(is('E')), not(at(0, 40)));
    Removal<Character> removal = yard.remover.removeUntilStable(grid, wanted, forklift());
    for (int step = 0; step < removal.steps(); step++) {
      assertEquals(
          yard.step(grid, grid.select(wanted), forklift(), Integer.MAX_VALUE),
          removal.removed(step));
      assertFalse(removal.removed(step).isEmpty());
      grid = grid.with(removal.removed(step), '.');
    }
    assertTrue(yard.step(grid, grid.select(wanted), forklift(), Integer.MAX_VALUE).isEmpty());
    assertEquals(grid, removal.grid());
  }
}
