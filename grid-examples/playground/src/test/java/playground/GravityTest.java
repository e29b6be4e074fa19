package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GravityTest {
  private final GravitySession session = new GravitySession();
  private final Player player = new Player(session);

  private void settle() {
    session.setPlaying(true);
    boolean moved = true;
    while (moved) {
      moved = !session.tick().isEmpty();
    }
  }

  @Test
  void aMeteorThatBrushesPastAnotherDoesNotStickToIt() {
    settle();
    session.setPlaying(false);
    session.setBrush('X');
    for (int cell = 0; cell < 4; cell++) {
      player.click(cell / 2, 1 + cell % 2);
    }
    settle();
    assertEquals(Grid.of("..", "..", "XX", "XX", "##"), session.board().crop(10, 1, 5, 2));
  }

  @Test
  void aBodyStaysWholeIfItIsDrawnDuringPlay() {
    session.clear();
    session.setBrush('B');
    session.setPlaying(true);
    player.hold(0.5, 0.5, 0.5, 1.5);
    assertEquals(Map.of(), session.tick());
    assertEquals("Waiting for you to finish drawing.", session.status(false));
  }

  @Test
  void theFirstStrokeOfSandFormsAHeap() {
    session.clear();
    player.drag(0.5, 5.5, 3.5, 5.5);
    settle();
    assertEquals(Grid.of("...", ".o.", "ooo"), session.board().crop(13, 4, 3, 3));
  }

  @ParameterizedTest
  @EnumSource(names = {"BODIES", "SLIDES"})
  void sandDoesNotLeakThroughADiagonalWall(GravityRule rule) {
    Grid<Piece> cup = Grid.of("#o#", ".#.", "...").map(Piece::of);
    assertFalse(rule.fall(cup, DOWN).moved());
  }

  @Test
  void sandDoesNotPaintOverWalls() {
    player.drag(12.5, 8.5, 12.5, 10.5);
    assertEquals(Grid.of("o#o"), session.board().crop(12, 8, 1, 3));
  }

  @ParameterizedTest
  @EnumSource(GravityRule.class)
  void resetLoadsASceneThatTheRuleMovesDownward(GravityRule rule) {
    player.click(6, 0);
    session.setRule(rule);
    assertEquals('o', session.board().get(6, 0));
    session.setDown(UP);
    session.reset();
    assertEquals(rule.drawing(), session.board());
    assertEquals(DOWN, session.down());
    assertFalse(session.tick().isEmpty());
  }

  @Test
  void theStatusFollowsTheScene() {
    session.setPlaying(true);
    assertEquals("Falling.", session.status(true));
    session.setPlaying(false);
    assertEquals("Paused. Press Play to let things fall.", session.status(true));
    settle();
    assertEquals("Everything is at rest.", session.status(false));
    session.setPlaying(false);
    player.click(0, 0);
    assertEquals("Paused. Press Play to let things fall.", session.status(false));
  }

  @Test
  void aBodyStaysWholeIfItIsDrawnByKeysDuringPlay() {
    session.clear();
    session.setBrush('B');
    session.setPlaying(true);
    for (String key : List.of("Enter", "Shift+ArrowRight", "Shift+ArrowDown")) {
      player.keys(key);
      assertFalse(session.isPlaying());
    }
    settle();
    assertEquals(Grid.of("BB", ".B"), session.board().crop(14, 0, 2, 2));
  }

  @Test
  void pouredSandBuildsNoTowerAmongBodies() {
    session.clear();
    session.setPlaying(true);
    for (int grain = 0; grain < 40; grain++) {
      player.click(0, 10);
      session.tick();
    }
    assertEquals(Grid.of("ooooo"), session.board().crop(15, 8, 1, 5));
  }

  @Test
  void rewindLetsOneDrawingFallUnderAnotherRule() {
    session.clear();
    session.setBrush('B');
    player.drag(0.5, 0.5, 0.5, 1.5, 1.5, 1.5);
    Grid<Character> drawing = session.board();
    settle();
    assertTrue(session.status(false).endsWith("Rewind to try your drawing under another rule."));
    session.setRule(GravityRule.CELLS);
    session.rewind();
    assertEquals(drawing, session.board());
    settle();
    assertEquals(Grid.of(".B", "BB"), session.board().crop(14, 0, 2, 2));
  }

  @ParameterizedTest
  @EnumSource(GravityRule.class)
  void theStepsOfEachTickLeadToItsFrame(GravityRule rule) {
    session.setRule(rule);
    for (Direction down : List.of(DOWN, DOWN, DOWN, LEFT, LEFT, UP, DOWN)) {
      session.setDown(down);
      for (int tick = 0; tick < 3; tick++) {
        Grid<Piece> before = session.scene();
        Map<Cell, Cell> steps = session.tick();
        for (Cell cell : before.select(not(is(Piece.EMPTY)))) {
          assertEquals(before.get(cell), session.scene().get(steps.getOrDefault(cell, cell)));
        }
      }
    }
  }

  @Test
  void withASidewaysPullTheLinesAreColumns() {
    session.setRule(GravityRule.LINES);
    assertTrue(session.explanation().contains("a whole row"));
    session.setDown(LEFT);
    assertTrue(session.explanation().contains("a whole column"));
    assertFalse(session.explanation().contains("row"));
  }

  private void drawAndSettle(char brush, double... points) {
    session.setBrush(brush);
    player.drag(points);
    settle();
  }

  @Test
  void rewindKeepsEveryStrokeThatWasDrawnDuringPlay() {
    session.clear();
    drawAndSettle('B', 0.5, 0.5, 0.5, 2.5);
    drawAndSettle('X', 1.5, 1.5, 1.5, 3.5);
    drawAndSettle('.', 15.5, 0.5);
    session.rewind();
    assertEquals(Grid.filled(16, 20, '.').paste(0, 0, Grid.of(".BB.", ".XXX")), session.board());
  }

  @Test
  void aBodyWhosePlaceIsDrawnOnStartsFromWhereItIsThen() {
    session.clear();
    drawAndSettle('B', 0.5, 0.5, 0.5, 2.5);
    drawAndSettle('X', 0.5, 2.5, 0.5, 3.5);
    session.rewind();
    assertEquals(
        Grid.filled(16, 20, '.').paste(0, 2, Grid.of("XX")).paste(15, 0, Grid.of("BBB")),
        session.board());
  }

  @Test
  void erasingInThePlaceThatABodyFellFromLetsItGoBack() {
    session.clear();
    drawAndSettle('B', 14.5, 0.5);
    drawAndSettle('X', 0.5, 0.5);
    drawAndSettle('.', 14.5, 0.5);
    session.rewind();
    assertEquals(Grid.filled(16, 20, '.').with(14, 0, 'B'), session.board());
  }

  @ParameterizedTest
  @EnumSource(GravityRule.class)
  void rewindLosesNoPiece(GravityRule rule) {
    Random random = new Random(rule.ordinal());
    session.setRule(rule);
    for (int stroke = 0; stroke < 150; stroke++) {
      session.setBrush("oBX#.".charAt(random.nextInt(5)));
      player.drag(random.doubles(4, 0, 8).toArray());
      session.setDown(Direction.values()[random.nextInt(4)]);
      session.tick();
      session.tick();
    }
    Grid<Character> fallen = session.board();
    assertTrue(session.canRewind());
    session.rewind();
    for (char kind : "oBX#".toCharArray()) {
      assertEquals(fallen.count(is(kind)), session.board().count(is(kind)));
    }
  }

  @Test
  void choosingARuleAfterClearLeavesTheBoardEmpty() {
    session.clear();
    session.setRule(GravityRule.LINES);
    assertEquals(Grid.filled(16, 20, '.'), session.board());
  }

  @Test
  void undoRestoresThePullOnlyIfTheActionChangedIt() {
    session.setDown(LEFT);
    session.reset();
    session.undo();
    assertEquals(LEFT, session.down());
    session.clear();
    session.setDown(UP);
    session.undo();
    assertEquals(UP, session.down());
  }
}
