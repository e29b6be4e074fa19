package io.github.gridphysics.examples.games;

import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RecipesTest {
  @Test
  void puyoGarbageGoesWithItsNeighborsAndFreesAChain() {
    Cascade<Character> chain = Puyo.chain(board("..../B.../O.../RB../RB.O/RRBO"));
    assertEquals(region("..../..../#.../#.../#.../##.."), chain.rounds().get(0).cleared());
    assertEquals(2, chain.rounds().size());
    assertEquals(board("..../..../..../..../..../...O"), chain.grid());
  }

  @Test
  void puyoInTheHiddenRowDoNotPop() {
    assertEquals(List.of(), Puyo.chain(board("R/R/R/R")).rounds());
  }

  @Test
  void drMarioHalvesHoldUntilOneIsCleared() {
    Map<Character, DrMario.Tile> tiles =
        Map.of(
            '.',
            DrMario.EMPTY,
            'R',
            new DrMario.Virus('R'),
            'B',
            new DrMario.Virus('B'),
            'r',
            new DrMario.Half('R', 1),
            'y',
            new DrMario.Half('Y', 1));
    Grid<DrMario.Tile> held = board("ry/B./R./R./..").map(tiles::get);
    assertEquals(held, DrMario.resolve(held).grid());
    assertEquals(
        board("../../../../.y").map(tiles::get),
        DrMario.resolve(board("ry/R./R./R./..").map(tiles::get)).grid());
  }

  @Test
  void aSpinEndsDownAndRight() {
    assertEquals(board(".../.#./..O"), Tilt.spin(board(".../.#./O..")));
  }

  @Property(seed = "40", tries = 30)
  void skippingRepeatsGivesWhatSpinningDoes(@ForAll long seed) {
    Grid<Character> start = new Seeded(seed).grid(8, 8, ".OO#");
    Grid<Character> board = start;
    for (int spins = 0; spins < 40; spins++) {
      assertEquals(board, Tilt.after(start, spins));
      board = Tilt.spin(board);
    }
  }

  @Test
  void aTrillionSpinsNeedOnlyOneRepeat() {
    assertEquals(board("../.O"), Tilt.after(board("O./.."), 1_000_000_000_000L));
  }
}
