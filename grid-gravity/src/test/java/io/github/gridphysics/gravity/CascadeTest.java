package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.testing.LogCapture;
import io.github.gridphysics.testing.PlainGroups;
import io.github.gridphysics.testing.Seeded;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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

  @Property(seed = "29", tries = 200)
  void cascadesAgreeWithClearingAndFallingByHand(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf(".ABC", "A.BCD#_"));
    int minSize = random.oneOf(3, 4);
    CellPredicate<Character> matches =
        Matches.groups(not(is('#')), Grouping.sameValue(FOUR), minSize);
    Cascade<Character> cascade = GRAVITY.toward(toward).cascade(grid, matches);

    Iterator<Cascade.Round<Character>> rounds = cascade.rounds().iterator();
    Fall<Character> fall = cascade.opening();
    while (true) {
      Ticks ticks =
          new Ticks(grid, toward, grid.select(is('#')), grid.select(is('_')))
              .run(Integer.MAX_VALUE, cell -> cell);
      ticks.assertMatches(fall);
      grid = ticks.grid();
      List<Cell> matched =
          PlainGroups.SAME_VALUE_FOUR.split(grid, ticks.loose()).stream()
              .filter(group -> group.size() >= minSize)
              .flatMap(List::stream)
              .sorted()
              .toList();
      if (matched.isEmpty()) {
        break;
      }
      Cascade.Round<Character> round = rounds.next();
      assertEquals(
          List.of(grid, matched), List.of(round.before(), round.cleared().stream().toList()));
      grid = grid.with(round.cleared(), '.');
      fall = round.fall();
    }
    assertEquals(
        List.of(grid, false, true), List.of(cascade.grid(), rounds.hasNext(), cascade.finished()));
  }
}
