package playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pointers and keys, tried on an empty board with the wall brush. */
class InputTest {
  private final GravitySession session = new GravitySession();
  private final Player player = new Player(session);

  InputTest() {
    session.clear();
    session.setBrush('#');
  }

  private void assertWalls(String... rows) {
    assertEquals(Grid.filled(16, 20, '.').paste(0, 0, Grid.of(rows)), session.board());
  }

  @Test
  void aQuickDragSkipsNoCell() {
    player.drag(0.5, 0.5, 1.5, 5.5);
    assertWalls("####..", "...###");
  }

  @Test
  void aSecondFingerTakesBackTheStrokeAndDrawsNothing() {
    player.hold(0.5, 0.5, 0.5, 2.5);
    player.gestures.down(2, false, new Point(5, 5), 0);
    player.gestures.move(2, new Point(7, 7));
    player.gestures.move(1, new Point(0.5, 4.5));
    assertFalse(player.gestures.isActive());
    player.gestures.up(2, new Point(7, 7), 0);
    player.gestures.up(1, new Point(0.5, 4.5), 0);
    assertWalls(".");
  }

  @Test
  void aDragPaintsNothingWhileItIsOffTheBoard() {
    player.drag(1.5, 0.5, -2, 0.5, -2, 4.5, 0.5, 4.5);
    assertWalls("#...#", "#....");
  }

  @Test
  void shiftWithAnArrowDrawsBothCells() {
    player.keys("ArrowRight", "Shift+ArrowDown", "Shift+ArrowRight");
    assertWalls(".#.", ".##");
    assertEquals("(1, 2): wall", player.cursor.describe());
  }

  @Test
  void undoTakesBackOneWholeStroke() {
    player.drag(0.5, 0.5, 0.5, 2.5);
    player.drag(1.5, 0.5, 1.5, 2.5);
    session.undo();
    assertWalls("###");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Alt+ArrowLeft", "Ctrl+ArrowRight", "Tab", "F5"})
  void theBrowserKeepsItsOwnKeys(String key) {
    assertFalse(player.keys(key));
    assertEquals(new Cell(0, 0), player.cursor.place());
  }

  @Test
  void withReducedMotionInputIsServedAndNoSceneIsShown() {
    Timeline timeline = new Timeline();
    List<Integer> served = new ArrayList<>();
    for (int input : List.of(1, 2)) {
      timeline.then(
          () -> {
            served.add(input);
            timeline.show(1000, part -> {});
          });
    }
    timeline.advance(1, false, () -> timeline.show(1000, part -> {}));
    assertEquals(List.of(1, 2), served);
    assertFalse(timeline.isBusy());
  }
}
