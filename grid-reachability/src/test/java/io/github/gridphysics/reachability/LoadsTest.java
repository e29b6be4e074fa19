package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.inColumns;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Iterables;
import com.google.common.testing.EqualsTester;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Whole loads, the way out, straight lanes and trips. */
class LoadsTest {
  private static final FloodFill<Character> DOOR = FloodFill.through(is('.')).fromDoors(at(0, 0));
  private static final Remover<Character> YARD =
      Remover.withEmpty('.').access(DOOR).fixed(is('#')).bodies(Grouping.sameValue(FOUR));

  private static Topology noWayBackFrom(int rows, int columns) {
    return Topology.builder(rows, columns).forbid(new Cell(0, 1), LEFT).build();
  }

  @Test
  void aLoadIsRequestedByAnyCellAndTakenWhole() {
    assertEquals(board("...#"), YARD.remove(board(".AA#"), at(0, 2), forklift()).grid());
    assertEquals(board("...#"), YARD.remove(board(".AA#"), all(), crane()).grid());
  }

  @Test
  void aFixedCellStopsTheTruckUnlessAnAccessIsGiven() {
    Grid<Character> yard = board("#.#/#A#/###");
    Cell load = new Cell(1, 1);
    Remover<Character> truck = Remover.withEmpty('.').fixed(is('#').or(at(0, 1)));
    assertEquals(yard, truck.remove(yard, all(), forklift()).grid());
    assertEquals(Optional.empty(), truck.trip(yard, load));
    assertEquals(Optional.empty(), truck.digOut(yard, load, forklift()));
    assertEquals(
        board("#.#/#.#/###"),
        truck.access(FloodFill.through(is('.'))).remove(yard, all(), forklift()).grid());
  }

  @Test
  void aTruckDoesNotDriveWhereItCannotLeave() {
    assertEquals(
        board("..A"),
        YARD.access(DOOR.topology(noWayBackFrom(1, 3)))
            .remove(board("..A"), all(), forklift())
            .grid());
    assertEquals(
        board(".../..#"),
        YARD.access(DOOR.topology(noWayBackFrom(2, 3)))
            .remove(board("..A/..#"), all(), forklift())
            .grid());
  }

  @Test
  void aWideLoadNeedsAWideDoor() {
    Grid<Character> yard = board("..A/..A");
    assertEquals(yard, YARD.remove(yard, all(), straightLane()).grid());
    assertEquals(
        board(".../..."),
        YARD.access(DOOR.fromDoors(inColumns(0, 1))).remove(yard, all(), straightLane()).grid());
  }

  @Test
  void theLibrarysPoliciesKnowTheLoadsOnlyWithTheRemoversReach() {
    Grid<Character> yard = board("B./AA");
    FloodFill<Character> above = DOOR.fromSides(UP);
    RemovalPolicy own = (requested, reach) -> straightLane().removable(requested, reach);
    assertEquals(yard, YARD.access(above).remove(yard, is('A'), own).grid());
    assertEquals(region("../.#"), own.removable(yard.select(is('A')), above.run(yard)));
  }

  @Test
  void aTripMayLeaveByAnotherWay() {
    Cell door = new Cell(0, 0);
    Cell stop = new Cell(0, 1);
    assertEquals(
        Optional.of(
            new Trip(List.of(door, stop), List.of(stop, new Cell(1, 1), new Cell(1, 0), door), 6)),
        YARD.access(DOOR.topology(noWayBackFrom(2, 3))).trip(board("..T/..#"), new Cell(0, 2)));
    assertEquals(Optional.of(new Trip(List.of(), List.of(), 0)), YARD.trip(board("A."), door));
  }

  @Test
  void aCellThatIsNoLoadIsNamed() {
    assertEquals(
        "cell is row 0, column 0, which is empty, but must be part of a load",
        assertThrows(IllegalArgumentException.class, () -> YARD.trip(board(".#"), new Cell(0, 0)))
            .getMessage());
    assertEquals(
        "cell is row 0, column 1, which is fixed, but must be part of a load",
        assertThrows(
                IllegalArgumentException.class,
                () -> YARD.digOut(board(".#"), new Cell(0, 1), crane()))
            .getMessage());
  }

  @Test
  void tripsCompareByValueAndCopyTheirLists() {
    List<Cell> cells = new ArrayList<>();
    Trip trip = new Trip(cells, cells, 0);
    cells.add(new Cell(0, 0));
    new EqualsTester()
        .addEqualityGroup(trip, new Trip(List.of(), List.of(), 0))
        .addEqualityGroup(new Trip(cells, cells, 0))
        .addEqualityGroup(new Trip(cells, cells, 2))
        .testEquals();
  }

  @Property(seed = "80", tries = 1500)
  void stepsAndTripsAgreeWithTheirDefinitions(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.between(1, 8), random.oneOf(2, 5, 8, 65), "...ABC#");
    PlainYard yard = new PlainYard(random, grid, false);
    Region requested = random.oneOf(grid.select(all()), random.cellsOf(grid));
    int count = random.between(0, 4);
    for (RemovalPolicy policy : List.of(crane(), forklift(), exposedOn(2), straightLane())) {
      assertEquals(
          yard.step(grid, requested, policy, Integer.MAX_VALUE),
          yard.remover.remove(grid, in(requested), policy).removed());
      assertEquals(
          yard.step(grid, requested, policy, count),
          yard.remover.remove(grid, in(requested), policy.nearest(count)).removed());
    }
    for (List<Cell> load : Iterables.limit(yard.loads, 6)) {
      assertEquals(yard.trip(load), yard.remover.trip(grid, Iterables.getLast(load)));
    }
  }
}
