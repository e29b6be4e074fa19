package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.gravity.Move;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchThreeTest {
  private static final String LEVEL =
      "_ . . . . _\n. . . . . .\n. . # . . .\n. . . . # .\n. _ . . . .\n. . . . . .";

  @Test
  void noGemAppearsInASealedCell() {

    Grid<MatchThree.Tile> level = MatchThree.load(". . . . .\n. . . . .\n# # # # #\n# . # . #");
    assertEquals(level.row(3), MatchThree.deal(level, new Random(1)).orElseThrow().row(3));
  }

  @Test
  void fourInALineLeaveAStripedGemWhereThePlayerSwapped() {
    assertEquals(load(". A- . ./C B D E"), firstRound("A B A A/C A D E", 0, 1, DOWN).remains());
    assertEquals(load(". . A- ./C D B E"), firstRound("A A B A/C D A E", 0, 2, DOWN).remains());
  }

  @Test
  void linesThatCrossLeaveABomb() {
    assertEquals(
        load("B A* . ./C . D E/D . E C"),
        firstRound("A B A A/C A D E/D A E C", 0, 0, RIGHT).remains());
  }

  @Test
  void aBlastStopsAtABlockerAndSetsOffWhatItHits() {
    MatchThree.Round round = firstRound("A- A B C* D # E/B C A D E C B/C D E B C D E", 0, 2, DOWN);
    assertEquals(region("#####../..###../......."), round.cleared());
  }

  @Test
  void aSwapThatMatchesNothingIsRefused() {
    assertEquals(
        Optional.empty(),
        MatchThree.play(
            load("A A B A"), CellSwap.of(new Cell(0, 1), new Cell(0, 2)), new Random(1)));
  }

  @Test
  void aBoardWithNoSwapIsReshuffledIfItCanBe() {
    Grid<MatchThree.Tile> stuck = load("A B C/B C A/C A B");
    assertEquals(List.of(), MatchThree.hints(stuck));
    Grid<MatchThree.Tile> shuffled = MatchThree.reshuffle(stuck, new Random(1)).orElseThrow();
    assertEquals(stuck.values(), shuffled.values());
    assertFalse(MatchThree.hints(shuffled).isEmpty());
    assertEquals(Optional.empty(), MatchThree.reshuffle(load("A B C D"), new Random(1)));
  }

  @Test
  void aSavedGameNamesItsBadTile() {
    assertEquals(load("A* B"), load("a* b"));
    assertTrue(
        assertThrows(GridFormatException.class, () -> load("A B/C #*"))
            .getMessage()
            .startsWith("line 2: column 1 is \"#*\""));
  }

  @Property(seed = "41", tries = 20)
  void aWholeGameCanBeTweenedSavedAndReplayed(@ForAll long seed) {
    Grid<MatchThree.Tile> board =
        MatchThree.deal(MatchThree.load(LEVEL), new Random(seed)).orElseThrow();
    for (int move = 0; move < 15; move++) {
      CellSwap hint = MatchThree.hints(board).get(0);
      MatchThree.Turn turn = MatchThree.play(board, hint, new Random(seed + move)).orElseThrow();
      for (MatchThree.Round round : turn.rounds()) {
        Grid<MatchThree.Tile> sprites = round.remains();
        for (Move tween : round.fall().moves()) {
          sprites = sprites.swap(tween.from(), tween.to());
        }
        for (Move tween : round.fall().arrivals()) {
          sprites = sprites.with(tween.to(), round.fall().grid().get(tween.to()));
        }
        assertEquals(round.fall().grid(), sprites);
      }
      assertEquals(
          turn.board(),
          MatchThree.play(MatchThree.load(MatchThree.save(board)), hint, new Random(seed + move))
              .orElseThrow()
              .board());
      board = turn.board();
      assertFalse(MatchThree.save(board).contains("."));
    }
  }

  private static MatchThree.Round firstRound(String board, int row, int column, Direction toward) {
    Cell cell = new Cell(row, column);
    return MatchThree.play(load(board), CellSwap.of(cell, cell.step(toward)), new Random(1))
        .orElseThrow()
        .rounds()
        .get(0);
  }

  private static Grid<MatchThree.Tile> load(String text) {
    return MatchThree.load(text.replace('/', '\n'));
  }

  @Test
  void aLargeBlankLevelIsDealt() {
    Grid<MatchThree.Tile> blank = MatchThree.load(". ".repeat(16).concat("\n").repeat(16));
    Grid<MatchThree.Tile> board = MatchThree.deal(blank, new Random(1)).orElseThrow();
    assertSame(board, MatchThree.reshuffle(board, new Random(1)).orElseThrow());
  }

  /** A save is a stored format. Never change this text. */
  @Test
  void anOldSaveLoadsAndSavesTheSame() {
    String save = " _  B E-\nD|  # A*\n .  C  C";
    Grid<MatchThree.Tile> board = MatchThree.load(save);
    assertEquals(
        List.of(
            new MatchThree.Tile('D', MatchThree.Power.COLUMN),
            new MatchThree.Tile('#', MatchThree.Power.NONE),
            new MatchThree.Tile('A', MatchThree.Power.BOMB)),
        board.row(1));
    assertEquals(save, MatchThree.save(board));
  }
}
