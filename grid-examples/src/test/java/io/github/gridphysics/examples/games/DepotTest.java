package io.github.gridphysics.examples.games;

import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.reachability.Removal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DepotTest {
  private static final Depot DEPOT = Depot.withDoor(new Cell(0, 0));
  private static final Map<Character, Depot.Spot> SPOTS =
      Map.of(
          '.',
          Depot.Fixture.AISLE,
          '#',
          Depot.Fixture.WALL,
          'l',
          new Depot.Load("north", 100),
          'H',
          new Depot.Load("north", 900));

  @Test
  void aLoadInTheDoorwayCanBeTakenButNotPassed() {
    assertEquals(floor("..."), DEPOT.fetch(floor("ll."), load -> true).grid());
    assertEquals(floor("Hl."), DEPOT.fetch(floor("Hl."), load -> load.kilograms() < 500).grid());
  }

  @Test
  void aForkliftThatStartsInTheDoorwayServesWhatThatLeadsTo() {
    Depot depot = new Depot(new Cell(0, 0));
    Removal<Depot.Spot> light =
        depot.fetch(floor("..ll/#H##/#l#l"), load -> load.kilograms() < 500);
    assertEquals(floor("..../#H##/#l#l"), light.grid());
    assertEquals(2, light.steps());
    assertEquals(0, depot.fetch(floor("H.l"), load -> true).steps());
  }

  @Test
  void theTwoNearestAreTaken() {
    assertEquals(
        floor("..../...l"), DEPOT.fetchNearest(floor("..../l.ll"), load -> true, 2).grid());
  }

  @Test
  void aRouteRunsFromTheDoorToTheLoad() {
    assertEquals(
        region("##./.##").stream().toList(), DEPOT.route(floor("..#/#.l"), new Cell(1, 2)));
  }

  @Test
  void theFewestLoadsAreMovedFirst() {
    assertEquals(
        Optional.of(List.of(new Cell(1, 2))), DEPOT.moveFirst(floor(".HHl/..H."), new Cell(0, 3)));
    assertEquals(Optional.empty(), DEPOT.moveFirst(floor(".#l"), new Cell(0, 2)));
  }

  @Test
  void aPalletMayNotGoWhereItCutsALoadOff() {
    assertEquals(region("..../##.."), DEPOT.freeSpots(floor("...l/..##")));
  }

  private static Grid<Depot.Spot> floor(String text) {
    return board(text).map(SPOTS::get);
  }
}
