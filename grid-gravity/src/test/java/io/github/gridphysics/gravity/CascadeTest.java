package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Matches;
import io.github.gridphysics.testing.LogCapture;
import java.util.List;
import org.junit.jupiter.api.Test;

class CascadeTest {
  private static final CellGravity<Character> GRAVITY =
      CellGravity.withEmpty('.').fixed(is('#')).holes(is('_'));

  @Test
  void aFallCanMakeTheNextMatch() {
    Cascade<Character> cascade =
        GRAVITY.cascade(board("B.C/.../AAA/ABB"), Matches.lines(not(is('.')), FOUR, 3).or(is('A')));
    assertEquals(board(".../B.C/AAA/ABB"), cascade.opening().grid());
    assertEquals(
        List.of(region(".../.../###/#.."), region(".../.../.../###")),
        cascade.rounds().stream().map(Cascade.Round::cleared).toList());
    assertEquals(board(".../.../..C/BBB"), cascade.rounds().get(1).before());
    assertEquals(board(".../.../.../..C"), cascade.grid());
  }

  @Test
  void fixedCellsThatMatchAreClearedButHolesAreNot() {
    assertEquals(board("./_/."), GRAVITY.cascade(board("A/_/#"), all()).grid());
  }

  @Test
  void aHoleThatIsAlsoFixedIsCleared() {
    assertEquals(board("."), GRAVITY.holes(is('#')).cascade(board("#"), all()).grid());
  }

  @Test
  void aCascadeLogsOneLineAndASettleNone() {
    assertEquals(List.of(), LogCapture.linesOf(() -> GRAVITY.settle(board("A/."))));
    List<String> log = LogCapture.linesOf(() -> GRAVITY.cascade(board("A/."), is('A')));
    assertEquals(1, log.size());
    assertTrue(log.get(0).contains("DEBUG") && log.get(0).contains("rounds=1"), log.get(0));
  }
}
