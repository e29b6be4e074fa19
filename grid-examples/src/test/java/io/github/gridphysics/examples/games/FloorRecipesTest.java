package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.Reach;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FloorRecipesTest {
  private static final FloorPlan PLAN = FloorPlan.twoStoreys();
  private static final Grid<Character> STOCK = FloorPlan.STOCK;
  private static final Grid<Integer> ONES = Grid.filled(2, 4, 1);

  @Test
  void eachLoadInTheLoftIsAsDeepAsItsBlockersAreMany() {
    assertEquals(
        Grid.copyOf(new int[][] {{0, 1}, {1, 2}, {1, 2}}), PLAN.depths(STOCK).crop(0, 9, 3, 2));
    assertEquals(Optional.of(List.of(new Cell(0, 9))), PLAN.moveFirst(STOCK, new Cell(1, 9)));
  }

  @Test
  void theWayInTakesTheLiftAndTheWayOutKeepsToTheArrows() {
    assertEquals(6 + 10 + 2, PLAN.survey(STOCK).distance(0, 9));
    assertEquals(
        region("#....#...../#....#...../#....#...../######....."),
        Region.of(4, 11, PLAN.routeOut(STOCK, new Cell(0, 5))));
  }

  @Test
  void aSlowZoneCostsMoreAndARackCannotBeReachedThrough() {
    assertEquals(6 + 4 + 4, PLAN.survey(STOCK).distance(2, 5));
    Grid<Character> opened = PLAN.fetch(STOCK, 'B', forklift()).grid();
    assertEquals(6 + 4 + 4 + 1 + 3 + 1, PLAN.survey(opened).distance(2, 2));
  }

  @Test
  void thereIsNoWayOutThroughAPalletInTheDoorway() {
    FloorPlan plan = new FloorPlan(new Cell(0, 0), Grid.of("..."), building -> {});
    assertEquals(List.of(), plan.routeOut(Grid.of("A.."), new Cell(0, 2)));
  }

  @Test
  void aForkliftTakesOnlyWhatItCanBringOut() {
    FloorPlan plan = new FloorPlan(new Cell(0, 0), Grid.of(".>.", "..."), building -> {});
    assertEquals(Grid.of("..A", ".##"), plan.fetch(Grid.of("..A", "A##"), 'A', forklift()).grid());
  }

  @Test
  void aWideTruckPassesNoThinWall() {
    for (Direction side : List.of(RIGHT, DOWN)) {
      Topology walled = Topology.builder(2, 4).wall(new Cell(0, 2), side).build();
      assertEquals(
          region(side == RIGHT ? "##../...." : "#.../...."),
          new WideTruck(2, walled).drive(Region.all(2, 4), ONES, LEFT).reached());
    }
  }

  @Test
  void aWideTruckNeedsAWideGateAndPaysForItsDearestCell() {
    Topology narrowGate = Topology.builder(2, 4).wall(new Cell(1, 0), LEFT).build();
    assertEquals(
        0, new WideTruck(2, narrowGate).drive(Region.all(2, 4), ONES, LEFT).reached().size());
    Reach reach =
        new WideTruck(2, narrowGate).drive(region("####/.###"), ONES.with(1, 3, 5), RIGHT);
    assertEquals(
        List.of(region(".##./...."), 5, 6),
        List.of(reach.reached(), reach.distance(0, 2), reach.distance(0, 1)));
  }
}
