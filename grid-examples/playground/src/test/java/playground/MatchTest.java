package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.games.LevelGame;
import io.github.gridphysics.examples.games.MatchLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
  private final Timeline timeline = new Timeline();
  private final List<Double> ticksDrawn = new ArrayList<>();
  private final MatchControls controls =
      new MatchControls(
          new MatchSession(MatchGoal.PORTALS, 1),
          timeline,
          stage ->
              timeline.show(
                  stage.millis(), part -> ticksDrawn.add(part * Tween.ticks(stage.tweens()))));
  private final Player player = new Player(controls);

  private static CellSwap swap(int row, int column, int otherRow, int otherColumn) {
    return CellSwap.of(new Cell(row, column), new Cell(otherRow, otherColumn));
  }

  private static Grid<Character> after(CellSwap... swaps) {
    LevelGame game = new LevelGame(MatchLevel.portals(), 1);
    for (CellSwap swap : swaps) {
      assertTrue(game.play(swap).isPresent());
    }
    return game.board();
  }

  private void frame() {
    timeline.advance(16, true, controls::atRest);
  }

  private void rest() {
    do {
      frame();
    } while (timeline.isBusy());
  }

  @Test
  void aSwapOfGemsThatHaveMovedMeanwhileIsNotPlayed() {
    player.drag(2.5, 6.5, 3.5, 6.5);
    frame();
    player.drag(3.5, 2.5, 3.5, 3.5);
    rest();
    assertEquals(after(swap(2, 6, 3, 6)), controls.board());
    assertEquals(
        "The gems at (3, 2) and (3, 3) moved before they could be swapped. That swap was not played.",
        controls.status());
  }

  @Test
  void aSwapOfGemsThatStayedWaitsItsTurn() {
    player.drag(1.5, 0.5, 2.5, 0.5);
    frame();
    player.drag(2.5, 6.5, 3.5, 6.5);
    rest();
    assertEquals(after(swap(1, 0, 2, 0), swap(2, 6, 3, 6)), controls.board());
  }

  @Test
  void aDragWinsOverASelection() {
    player.click(1, 0);
    player.drag(2.5, 0.5, 2.5, 1.5);
    rest();
    assertEquals(after(swap(2, 0, 2, 1)), controls.board());
  }

  @Test
  void aSecondClickOrEscapeClearsTheSelection() {
    player.click(1, 0);
    assertEquals(
        "The green triangle at (1, 0) is selected. Now choose a neighbour.", controls.status());
    player.click(1, 0);
    assertEquals(Optional.empty(), controls.selected());
    player.keys("Enter");
    assertEquals("(0, 0): green triangle, selected", player.cursor.describe());
    player.keys("Escape");
    assertEquals(Optional.empty(), controls.selected());
  }

  @Test
  void aHeldDragDoesNotMoveGemsThroughAWall() {
    controls.start(new MatchSession(MatchGoal.CONVEYOR, 1));
    player.hold(1.5, 1.5, 2.2, 1.5);
    assertEquals(Optional.empty(), controls.drag());
    player.gestures.move(1, new Point(1.5, 2.2));
    assertEquals(new Cell(1, 2), controls.drag().orElseThrow().other());
  }

  @Test
  void gemsThatCameInDuringTheTurnCountTowardTheGoal() {
    MatchSession session = new MatchSession(MatchGoal.STREAM, 31);
    // Of the 15 gems that turn in this cascade, two are new ones.
    session.play(swap(2, 5, 3, 5), 0);
    assertEquals("Goal: send 30 gems round the bend (15 so far).", session.goalText());
  }

  @ParameterizedTest
  @EnumSource(MatchGoal.class)
  void aGemCanBePickedOnceItHasLandedThoughOthersStillFall(MatchGoal goal) {
    int early = 0;
    for (int seed = 1; seed <= 10; seed++) {
      MatchSession session = new MatchSession(goal, seed);
      List<MatchStage> stages = followHint(session);
      List<Tween> tweens = Iterables.getLast(stages).tweens();
      for (Tween tween : tweens) {
        int ticks = tween.path().size() - 1;
        Cell cell = Iterables.getLast(tween.path());
        double tick = 1.0 / Tween.ticks(tweens);
        double landing = stages.size() - 1 + ticks * tick;
        assertTrue(session.isUnchangedSince(landing, cell));
        assertFalse(session.isUnchangedSince(landing - tick, cell));
        early += ticks < Tween.ticks(tweens) ? 1 : 0;
      }
    }
    assertTrue(early > 0);
  }

  @Test
  void undoTakesBackOneSwapAndSaysSo() {
    String goal = controls.session().goalText();
    player.drag(2.5, 6.5, 3.5, 6.5);
    frame();
    controls.undo();
    rest();
    assertEquals(after(), controls.board());
    assertEquals(goal, controls.session().goalText());
    assertEquals("Swap 1 was taken back.", controls.status());
    assertFalse(controls.canUndo());
  }

  @Test
  void anOldStatusComesBackNeitherAfterASelectionNorAfterARestart() {
    player.drag(0.5, 3.5, 0.5, 4.5);
    rest();
    assertEquals("Only two gems can be swapped.", controls.status());
    player.click(1, 0);
    player.click(1, 0);
    assertEquals("Swap two gems to make a line of three, or a square.", controls.status());
    player.drag(2.5, 6.5, 3.5, 6.5);
    frame();
    controls.start(new MatchSession(MatchGoal.PORTALS, 2));
    rest();
    assertTrue(controls.status().startsWith("Dealt from seed 2. "));
  }

  private static List<MatchStage> followHint(MatchSession session) {
    session.findHint();
    return session.play(session.hint().orElseThrow(), session.stageCount());
  }

  @ParameterizedTest
  @EnumSource(MatchGoal.class)
  void theHintsLeadToTheGoal(MatchGoal goal) {
    for (int seed = 1; seed <= 10; seed++) {
      MatchSession session = new MatchSession(goal, seed);
      for (int turn = 0;
          turn < (seed == 1 ? 5 : 40) && session.goalText().startsWith("Goal:");
          turn++) {
        followHint(session);
      }
      assertTrue(session.goalText().startsWith("Goal reached"), "seed " + seed);
    }
  }

  @Test
  void theRingIsAnnouncedOnceAndOnlyAfterItsAnimation() {
    MatchSession session = new MatchSession(MatchGoal.CONVEYOR, 1);
    int announcements = 0;
    for (int turn = 0; turn < 40; turn++) {
      followHint(session);
      assertFalse(session.status(true).contains("delivered"));
      announcements += session.status(false).contains("The ring is delivered!") ? 1 : 0;
    }
    assertEquals(1, announcements);
  }

  @Test
  void shuffledGemsChangeInTheirCells() {
    MatchSession session = new MatchSession(MatchGoal.PORTALS, 67);
    MatchStage shuffle = Iterables.getLast(session.play(swap(0, 1, 1, 1), 0));
    assertTrue(session.status(false).contains("shuffled"));
    assertEquals(List.of(), shuffle.tweens());
    assertEquals(session.board(), shuffle.still().fill(shuffle.replaced(), shuffle.next()::get));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 6})
  void aSwapGoesOnFromWhereTheGemWasDraggedTo(int column) {
    player.hold(2.5, column + 0.5, 3, column + 0.5);
    assertEquals(0.25, controls.drag().orElseThrow().part());
    player.gestures.up(1, new Point(3, column + 0.5), 0);
    frame();
    timeline.draw();
    assertEquals(0.25, ticksDrawn.get(0), 1e-9);
  }

  @Test
  void aSwapThatHadToWaitStartsFromItsCells() {
    player.drag(1.5, 0.5, 2.5, 0.5);
    frame();
    player.drag(2.5, 6.5, 3.5, 6.5);
    while (controls.board().equals(after(swap(1, 0, 2, 0)))) {
      frame();
    }
    timeline.draw();
    assertEquals(List.of(0.0), ticksDrawn);
  }

  @Test
  void aRefusalIsStillReportedAfterTheSwapThatWaitedBehindIt() {
    player.drag(0.5, 0.5, 0.5, 1.5);
    frame();
    player.drag(0.5, 3.5, 0.5, 4.5);
    player.drag(2.5, 6.5, 3.5, 6.5);
    rest();
    assertTrue(
        controls
            .status()
            .startsWith(
                "Swapping (0, 0) and (0, 1) makes no match. Only two gems can be swapped. Swap 1 cleared"),
        controls.status());
    controls.hint();
    rest();
    assertTrue(controls.status().startsWith("Try "));
  }

  @Test
  void aHintHidesARefusalOnlyIfThePlayerHasSeenIt() {
    player.drag(0.5, 3.5, 0.5, 4.5);
    controls.hint();
    rest();
    assertTrue(controls.status().startsWith("Only two gems can be swapped. Try "));
    player.drag(0.5, 3.5, 0.5, 4.5);
    rest();
    controls.hint();
    rest();
    assertTrue(controls.status().startsWith("Try "));
  }

  @Test
  void aDragFromABlockerIsAnsweredAndATapDoesNotSelectIt() {
    Cell blocker = controls.board().select(is('#')).iterator().next();
    player.click(blocker.row(), blocker.column());
    assertEquals(Optional.empty(), controls.selected());
    player.drag(
        blocker.row() + 0.5, blocker.column() + 0.5, blocker.row() - 0.5, blocker.column() + 0.5);
    rest();
    assertEquals("Only two gems can be swapped.", controls.status());
  }
}
