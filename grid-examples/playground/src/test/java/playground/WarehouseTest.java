package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.Trip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarehouseTest {
  private final Timeline timeline = new Timeline();
  private final List<WarehouseSession.Delivery> deliveries = new ArrayList<>();
  private final WarehouseSession session = new WarehouseSession(timeline, deliveries::add);
  private final Player player = new Player(session);

  private Set<Rack> racks() {
    return session.survey().floor.racks();
  }

  private static Rack across(int row, int column) {
    return new Rack(new Cell(row, column), RIGHT);
  }

  private static Rack down(int row, int column) {
    return new Rack(new Cell(row, column), DOWN);
  }

  @Test
  void aShakyTraceGivesOneStraightRack() {
    session.use(WarehouseBrush.RACK);
    player.drag(1.04, 1.5, 0.96, 2, 1.04, 2.5, 0.96, 3, 1.04, 3.5);
    assertEquals(Set.of(across(1, 1), across(1, 2), across(1, 3)), racks());
  }

  @Test
  void aRackFollowsTheTraceRoundACorner() {
    session.use(WarehouseBrush.RACK);
    player.drag(1, 2.9, 1, 4.8, 1.2, 5, 2.1, 5);
    assertEquals(Set.of(across(1, 3), across(1, 4), down(1, 5)), racks());
  }

  @Test
  void theKeyboardDrawsRacksAlongTheGridLines() {
    session.use(WarehouseBrush.RACK);
    player.keys("ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowUp");
    assertEquals(Set.of(across(1, 0), across(1, 1), down(0, 2)), racks());
  }

  private WarehouseSurvey.Report report() {
    return session.report().orElseThrow();
  }

  @Test
  void aBuriedContainerShowsItsPlanAndTheButtonPlaysIt() {
    assertEquals(
        "T at (3, 3) is blocked. First take D at (2, 1), then K at (4, 2).", session.detail());
    session.fetch();
    assertEquals(
        List.of(4, 2, 2), deliveries.stream().map(delivery -> delivery.load().size()).toList());
    assertTrue(deliveries.stream().allMatch(delivery -> delivery.trip().isPresent()));
    assertEquals(
        Grid.of("AAAABBC", ".EEFFGC", ".H..IGJ", "...LLMJ"), session.board().crop(1, 1, 4, 7));
    assertEquals("The truck took D, then K, then T. 13 containers in the yard.", session.status());
  }

  @Test
  void theWayOutGoesRoundTheOneWayLanes() {
    player.click(1, 6);
    Trip trip = report().trip().orElseThrow();
    assertEquals(
        "B at (1, 5) can be fetched. The trip costs 32: 30 steps, plus 2 for the door in and out.",
        session.detail());
    assertTrue(trip.in().contains(new Cell(0, 1)));
    assertTrue(trip.out().contains(new Cell(0, 8)));
    assertEquals(WarehouseFloor.DOOR, Iterables.getLast(trip.out()));
  }

  @Test
  void thePlanNamesAContainerThatBlocksOnlyTheWayOut() {
    session.use(WarehouseBrush.LOAD);
    session.setShape(Region.all(1, 1));
    player.click(0, 8);
    session.use(WarehouseSession.Action.CHOOSE);
    player.click(1, 6);
    assertEquals(Optional.empty(), report().trip());
    assertEquals(2, report().plan().size());
    assertTrue(session.detail().startsWith("B at (1, 5) is blocked. First take "));
  }

  @Test
  void aRackAcrossTheDoorCutsEverythingOffUntilItIsErased() {
    session.use(WarehouseBrush.RACK);
    player.drag(7.5, 0.05);
    session.fetch();
    assertEquals(List.of(), deliveries);
    assertTrue(session.detail().endsWith("at the door stops the truck."));
    session.use(WarehouseBrush.ERASE);
    player.drag(7.5, 0.05);
    assertEquals(3, report().plan().size());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.9})
  void theTruckDoesNotDriveAgainstAnArrowOnTheDoor(double column) {
    session.use(WarehouseBrush.ONE_WAY);
    player.drag(7.5, column);
    assertTrue(session.survey().drivable.isEmpty());
    assertTrue(session.survey().fetchable.isEmpty());
    assertEquals(List.of(), report().plan());
  }

  @Test
  void aContainerBetweenRacksIsCutOff() {
    session.use(WarehouseBrush.RACK);
    player.drag(3, 3, 3, 5, 4, 5, 4, 3, 3, 3);
    assertEquals(
        "T at (3, 3) is cut off. Racks or one-way cells leave no way in and out.",
        session.detail());
  }

  @Test
  void aCellCanBeSlowAndOneWay() {
    session.use(WarehouseBrush.SLOW);
    player.click(0, 1);
    assertEquals("free floor, slow, one-way right", session.describe(new Cell(0, 1)));
    session.use(WarehouseBrush.ONE_WAY);
    player.drag(0.9, 1.5);
    assertEquals("free floor, slow, one-way down", session.describe(new Cell(0, 1)));
  }

  @Test
  void aDoubleClickLiftsOneContainerAndASwipeLiftsNone() {
    session.use(WarehouseSession.Action.CRANE);
    player.drag(2.5, 2.5, 5.5, 2.5);
    assertFalse(session.canUndo());
    player.doubleClick(3, 1);
    assertEquals("The crane took D. 15 containers in the yard.", session.status());
  }

  @Test
  void aClickOnAContainerThatIsStillDrawnDoesNotDenyIt() {
    session.fetch();
    timeline.show(1000, part -> {});
    player.click(3, 4);
    assertEquals("T at (3, 3) had been sent for, and has now left.", session.status());
    player.click(3, 4);
    assertEquals("There is no container at (3, 4).", session.status());
  }

  @Test
  void resetAndUndoBringBackTheChoiceButNoOldMessage() {
    List<String> atFirst = List.of(session.status(), session.detail());
    player.click(1, 6);
    String chosen = session.detail();
    player.click(7, 7);
    session.reset();
    assertEquals(atFirst, List.of(session.status(), session.detail()));
    session.undo();
    assertEquals(chosen, session.detail());
    assertEquals("The last change was taken back. 16 containers in the yard.", session.status());
  }

  @Test
  void aNewContainerIsNotChosenForTakingThePlaceOfTheChosenOne() {
    session.fetch();
    session.use(WarehouseBrush.LOAD);
    player.click(3, 3);
    assertEquals(Grid.of("DD"), session.board().crop(3, 3, 1, 2));
    assertEquals("No container is chosen.", session.detail());
  }

  @Test
  void theCursorNamesOnlyCellsOfTheFloor() {
    session.use(WarehouseBrush.RACK);
    player.cursor.moveTo(new Cell(8, 9));
    assertEquals("Bottom right corner of (7, 8)", player.cursor.describe());
    player.keys("ArrowUp");
    assertEquals("Top right corner of (7, 8)", player.cursor.describe());
  }

  @Test
  void containersAreAddedAndErasedWhole() {
    session.use(WarehouseBrush.LOAD);
    player.drag(7.5, 1.5, 7.5, 4.5);
    assertEquals(Grid.of(".PPQQ."), session.board().crop(7, 0, 1, 6));
    player.click(7, 8);
    assertEquals("A container of that size does not fit there.", session.status());
    session.use(WarehouseBrush.ERASE);
    player.click(7, 2);
    assertEquals(Grid.of("...QQ."), session.board().crop(7, 0, 1, 6));
    session.undo();
    assertEquals(Grid.of(".PPQQ."), session.board().crop(7, 0, 1, 6));
  }

  @Test
  void eachContainerHasItsOwnLetterOnAFullFloor() {
    Region cells = Region.all(8, 9);
    session.use(WarehouseSession.Action.CRANE);
    cells.forEach(cell -> player.click(cell.row(), cell.column()));
    session.use(WarehouseBrush.LOAD);
    session.setShape(Region.all(1, 1));
    cells.forEach(cell -> player.click(cell.row(), cell.column()));
    assertEquals(72, session.board().values().elementSet().size());
  }

  @Test
  void aTraceFromPastTheEndOfARackErasesThatRackAlone() {
    session.use(WarehouseBrush.RACK);
    player.drag(3, 5, 5, 5);
    WarehouseFloor crossing = session.survey().floor;
    player.drag(4, 4, 4, 6);
    session.use(WarehouseBrush.ERASE);
    player.drag(4.1, 3, 3.9, 4.5, 4.1, 6);
    assertEquals(crossing, session.survey().floor);
  }

  @Test
  void theEraserShowsWhatWillGoAndTakesOnlyTheTopThing() {
    session.use(WarehouseBrush.SLOW);
    player.click(1, 1);
    WarehouseFloor before = session.survey().floor;
    session.use(WarehouseBrush.ERASE);
    player.hold(0.5, 1.5, 1.5, 1.5);
    assertEquals(before, session.survey().floor);
    assertEquals("Let go to erase what is marked in red.", session.status());
    WarehouseFloor shown = session.afterErasing().orElseThrow();
    player.gestures.up(1, new Point(1.5, 1.5), 0);
    assertEquals(shown, session.survey().floor);
    assertEquals("free floor", session.describe(new Cell(0, 1)));
    assertEquals("free floor, slow", session.describe(new Cell(1, 1)));
  }

  @Test
  void aRackIsNotDrawnThroughAContainer() {
    session.use(WarehouseBrush.RACK);
    player.drag(1.5, 2.05);
    assertEquals(Set.of(), racks());
    assertEquals("A rack cannot run through a container.", session.status());
    player.drag(3, 0, 3, 3);
    assertEquals(Set.of(across(3, 0), across(3, 2)), racks());
    assertTrue(session.status().startsWith("A rack cannot run through a container. 16 "));
  }

  @Test
  void aContainerIsNotPutAcrossARack() {
    session.use(WarehouseBrush.RACK);
    player.drag(7.5, 3.05);
    session.use(WarehouseBrush.LOAD);
    player.click(7, 2);
    assertEquals("A container cannot lie across a rack.", session.status());
    player.drag(7.5, 2.5, 7.5, 3.5);
    assertEquals(Grid.of(".PP."), session.board().crop(7, 2, 1, 4));
  }

  @Test
  void theCostNamesWhatSlowCellsAdd() {
    session.use(WarehouseBrush.SLOW);
    player.drag(0.5, 1.5, 0.5, 2.5);
    session.use(WarehouseSession.Action.CHOOSE);
    player.click(1, 6);
    assertTrue(
        session
            .detail()
            .endsWith("38: 30 steps, plus 2 for the door in and out, plus 6 for slow cells."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ArrowDown", "ArrowRight"})
  void enterErasesWhatIsMarkedWhicheverArrowCameLast(String arrow) {
    session.use(WarehouseBrush.SLOW);
    player.click(3, 2);
    session.use(WarehouseBrush.RACK);
    player.drag(3.5, 2.95);
    session.use(WarehouseBrush.ERASE);
    player.cursor.moveTo(arrow.equals("ArrowDown") ? new Cell(2, 2) : new Cell(3, 1));
    player.keys(arrow);
    session.aim(Optional.of(player.cursor.place()));
    for (String left : List.of(", slow, rack right", ", rack right", "")) {
      assertEquals("Press Enter to erase what is marked in red.", session.status());
      WarehouseFloor shown = session.afterErasing().orElseThrow();
      player.keys("Enter");
      assertEquals(shown, session.survey().floor);
      assertEquals("free floor" + left, session.describe(new Cell(3, 2)));
    }
    assertEquals(Optional.empty(), session.afterErasing());
  }
}
