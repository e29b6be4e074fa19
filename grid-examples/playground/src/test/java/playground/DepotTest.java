package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DepotTest {
  private final DepotSession session = new DepotSession(new Timeline(), delivery -> {});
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
    session.use(DepotBrush.RACK);
    player.drag(1.04, 1.5, 0.96, 2, 1.04, 2.5, 0.96, 3, 1.04, 3.5);
    assertEquals(Set.of(across(1, 1), across(1, 2), across(1, 3)), racks());
  }

  @Test
  void aRackFollowsTheTraceRoundACorner() {
    session.use(DepotBrush.RACK);
    player.drag(1, 0.9, 1, 2.8, 1.2, 3, 3.1, 3);
    assertEquals(Set.of(across(1, 1), across(1, 2), down(1, 3), down(2, 3)), racks());
  }

  @Test
  void theKeyboardDrawsRacksAlongTheGridLines() {
    session.use(DepotBrush.RACK);
    player.keys("ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown");
    assertEquals(Set.of(across(1, 0), across(1, 1), down(1, 2)), racks());
  }

  @Test
  void aRackAcrossTheDoorCutsEverythingOffUntilItIsErased() {
    session.use(DepotBrush.RACK);
    player.drag(7.5, 0.05);
    session.use(DepotSession.Action.FORKLIFT);
    player.click(2, 3);
    assertEquals("The forklift took 0 of 1 Z. 20 loads left.", session.status());
    assertEquals("Z at (2, 3) is cut off by racks or one-way cells.", session.detail());
    session.use(DepotBrush.ERASE);
    player.click(7, 0);
    assertFalse(session.status().contains("took"));
    assertEquals(
        "Z at (2, 3) can be fetched. The way in costs 11, and the way out 10.", session.detail());
  }

  @Test
  void theForkliftTakesNothingIfItCannotGetOutAgain() {
    session.use(DepotBrush.ONE_WAY);
    player.drag(7.5, 1.9);
    player.drag(6.1, 0.5);
    session.use(DepotSession.Action.FORKLIFT);
    player.click(2, 2);
    assertEquals("The forklift took 0 of 7 A. 20 loads left.", session.status());
    assertTrue(session.detail().endsWith("would have no way out."));
  }

  @Test
  void theWayOutGoesRoundAOneWayAisle() {
    session.use(DepotBrush.ONE_WAY);
    player.drag(1.5, 1.5, 1.5, 6.5);
    DepotSurvey.Report report = session.survey().report(new Cell(2, 6));
    assertEquals(new Cell(1, 6), report.wayOut().get(0));
    assertFalse(report.wayOut().contains(new Cell(1, 5)));
    assertEquals(DepotFloor.DOOR, Iterables.getLast(report.wayOut()));
  }

  @Test
  void theSentenceNamesTheOutlinedBlockersAndTheArrowUnderTheLoad() {
    session.use(DepotSession.Action.ROUTE);
    player.click(2, 4);
    session.use(DepotBrush.ONE_WAY);
    player.drag(2.1, 4.5);
    assertEquals(
        List.of(new Cell(2, 3)),
        session.survey().report(session.chosenLoad().orElseThrow()).blockers());
    assertEquals(
        "W at (2, 4) is buried. First move Z at (2, 3). Its cell is one-way, up.",
        session.detail());
  }

  @Test
  void aDoubleClickMakesOneRequestAndASwipeMakesNone() {
    player.drag(2.5, 2.5, 5.5, 2.5);
    assertFalse(session.canUndo());
    player.doubleClick(3, 3);
    assertEquals("The forklift took 5 of 7 A. 15 loads left.", session.status());
  }

  @Test
  void loadsCanBeAddedErasedAndBroughtBack() {
    session.use(DepotBrush.LOAD);
    session.setLetter('E');
    player.drag(0.5, 0.5, 0.5, 2.5);
    session.use(DepotBrush.ERASE);
    player.click(0, 1);
    assertEquals(Grid.of("E.E."), session.board().crop(0, 0, 1, 4));
    session.undo();
    assertEquals(Grid.of("EEE."), session.board().crop(0, 0, 1, 4));
  }

  @Test
  void erasingARackLeavesTheLoadBesideIt() {
    session.use(DepotBrush.RACK);
    player.drag(2.05, 3.5);
    session.use(DepotBrush.ERASE);
    player.click(2, 3);
    assertEquals(DepotFloor.problem(), session.survey().floor);
  }
}
