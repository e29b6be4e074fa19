package io.github.gridphysics.examples.games;

import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.Trip;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class YardRecipesTest {
  private static final Cell GATE = new Cell(0, 0);

  private static ContainerYard yard(String paint) {
    return new ContainerYard(GATE, board(paint));
  }

  @Test
  void aContainerInTheGatewayCanBeTakenButNotPassed() {
    assertEquals(region("##.."), yard("....").fetchable(board("AA.B")));
    assertEquals(Optional.empty(), yard("....").trip(board("AA.B"), new Cell(0, 3)));
  }

  @Test
  void theTruckTakesOnlyWhatItCanBringOut() {
    assertEquals(region(".../#.."), yard(".>./...").fetchable(board("..A/B##")));
  }

  @Test
  void theWayOutKeepsToTheArrowsAndPaysForSlowGround() {
    Trip trip = yard(".>./.~.").trip(board("..A/..#"), new Cell(0, 2)).orElseThrow();
    assertEquals(List.of(new Cell(0, 1), new Cell(1, 1), new Cell(1, 0), GATE), trip.out());
    assertEquals(2 + 4 + 3, trip.cost());
  }

  @Test
  void theFewestContainersAreMovedFirst() {
    assertEquals(
        board(".AB./...."),
        yard("..../....").digOut(board(".ABT/..C."), new Cell(0, 3)).orElseThrow().grid());
    assertEquals(Optional.empty(), yard("...").digOut(board(".#T"), new Cell(0, 2)));
  }

  @Test
  void aPlaceIsSafeIfEverythingCanStillBeFetched() {
    assertEquals(
        List.of(region("..../..##"), region("..../.##."), region("..../##..")),
        yard("..../....").safePlaces(board("..AA/...."), Region.all(1, 2)).toList());
  }

  @Test
  void noPlaceOnAOneWayRingIsSafeIfItStopsTheTruck() {
    assertEquals(
        List.of(region(".#./.../..."), region("#../.../...")),
        yard(".>v/^.v/^<<").safePlaces(board(".../.#./..."), Region.all(1, 1)).toList());
  }

  @Test
  void aYardSaysWhyItCannotDoAJob() {
    ContainerYard lane = yard("....");
    assertEquals(
        "there is no safe place for N",
        assertThrows(
                IllegalStateException.class,
                () -> lane.putAway(board("...A"), 'N', Region.all(1, 1)))
            .getMessage());
    assertEquals(
        "there is no safe place for A",
        assertThrows(IllegalStateException.class, () -> lane.fetch(board("..AT"), new Cell(0, 3)))
            .getMessage());
    assertEquals(
        "no route leads to Cell[row=0, column=3]",
        assertThrows(IllegalStateException.class, () -> lane.fetch(board("..#T"), new Cell(0, 3)))
            .getMessage());
  }

  @Test
  void aWideTruckNeedsAWideGap() {
    WideTruck truck = new WideTruck(region(".../.##/.##"));
    assertEquals(region("##.../##..."), truck.ground(board("..#../....."), GATE));
    assertEquals(3, truck.drive(board("...../....."), GATE).distance(0, 3));
    assertThrows(IllegalArgumentException.class, () -> truck.drive(board("../.#"), GATE));
  }
}
