package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.core.Matches;
import org.junit.jupiter.api.Test;

class LineGravityTest {
  private static final LineGravity<Character> GRAVITY = LineGravity.withEmpty('.');

  @Test
  void aRowStopsOnAnyRowThatIsNotEmpty() {
    assertEquals(board(".../.A./B.."), GRAVITY.settle(board(".A./.../B..")).grid());
  }

  @Test
  void noFullRowSurvivesAClear() {
    assertEquals(
        board(".../.../.A./B.."),
        GRAVITY.cascade(board(".A./XXX/XXX/B.."), Matches.fullRows(not(is('.')))).grid());
  }

  @Test
  void tilesCloseUpByColumn() {
    assertEquals(board("..C./ABD."), GRAVITY.toward(LEFT).settle(board("...C/A.BD")).grid());
  }
}
