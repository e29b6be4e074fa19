package io.github.gridphysics.examples.games;

import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Grid;
import org.junit.jupiter.api.Test;

class TetrisTest {
  private static final Grid<Character> BOARD = board("..../..../..../.I..");
  private static final Grid<Character> T = board(".T./.TT/.T.");

  @Test
  void onlyTheBlocksOfAPieceCollide() {
    assertFalse(Tetris.collides(BOARD, new Tetris.Piece(T, 0, -1)));
    assertTrue(Tetris.collides(BOARD, new Tetris.Piece(T, 0, -2)));
    assertTrue(Tetris.collides(BOARD, new Tetris.Piece(T, 1, 0)));
  }

  @Test
  void aPieceLocksWhereItsGhostIs() {
    Tetris.Piece piece = new Tetris.Piece(T, 0, -1);
    assertEquals(new Tetris.Piece(T, 1, -1), Tetris.ghost(BOARD, piece));
    assertEquals(board("..../T.../TT../TI.."), Tetris.hardDrop(BOARD, piece));
  }

  @Test
  void theThreeClearsDiffer() {
    Grid<Character> board = board("AB.C/XXXX/D.../D...");
    assertEquals(board("..../AB.C/D.../D..."), Tetris.clearClassic(board).grid());
    assertEquals(board("..../AB../D.../D..C"), Tetris.clearSticky(board).grid());
    assertEquals(board("..../A.../D.../DB.C"), Tetris.clearCascade(board).grid());
  }
}
