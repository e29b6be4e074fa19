package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.RigidGravity;

/**
 * Tetris: the falling piece stays off the board until it locks, and the three styles of line clear
 * are one cascade under three gravities. A block is any letter.
 */
public final class Tetris {
  private static final char EMPTY = '.';
  private static final CellPredicate<Character> BLOCKS = not(is(EMPTY));
  private static final CellPredicate<Character> FULL_ROWS = Matches.fullRows(BLOCKS);
  private static final LineGravity<Character> ROWS = LineGravity.withEmpty(EMPTY);
  private static final RigidGravity<Character> PIECES = RigidGravity.withEmpty(EMPTY);
  private static final RigidGravity<Character> CLUMPS = PIECES.bodies(Grouping.touching(FOUR));

  private Tetris() {}

  /** A shape, with the top left corner of its box at a place that may lie off the board. */
  public record Piece(Grid<Character> shape, int row, int column) {}

  /** Returns whether a piece sticks out of the board or overlaps a block. */
  public static boolean collides(Grid<Character> board, Piece piece) {
    return !board.select(is(EMPTY)).fits(piece.shape().select(BLOCKS), piece.row(), piece.column());
  }

  /** Returns a piece, which must not collide, at the place where it would land. */
  public static Piece ghost(Grid<Character> board, Piece piece) {
    Region free = board.select(is(EMPTY));
    Region blocks = piece.shape().select(BLOCKS);
    int row = piece.row();
    while (row < board.rows() && free.fits(blocks, row + 1, piece.column())) {
      row++;
    }
    return new Piece(piece.shape(), row, piece.column());
  }

  /** Drops a piece and locks it into the board. */
  public static Grid<Character> hardDrop(Grid<Character> board, Piece piece) {
    Piece landed = ghost(board, piece);
    return board.paste(landed.row(), landed.column(), landed.shape(), BLOCKS);
  }

  /** Clears full rows, and lowers the rows above as they are. */
  public static Cascade<Character> clearClassic(Grid<Character> board) {
    return ROWS.cascade(board, FULL_ROWS);
  }

  /** Clears full rows, and lets each clump of touching blocks fall as one. */
  public static Cascade<Character> clearSticky(Grid<Character> board) {
    return CLUMPS.cascade(board, FULL_ROWS);
  }

  /** Clears full rows, and lets what is left of each piece fall. Give each piece its own letter. */
  public static Cascade<Character> clearCascade(Grid<Character> board) {
    return PIECES.cascade(board, FULL_ROWS);
  }

  /** Drops a T that completes two rows. */
  public static void main(String[] args) {
    Grid<Character> board = Grid.of("....", "....", "...L", "...L", "J.LL");
    Piece piece = new Piece(Grid.of("TTT", ".T."), 0, 0);
    System.out.println(
        "Before:\n"
            + board.paste(0, 0, piece.shape(), BLOCKS)
            + "\n\nAfter:\n"
            + clearClassic(hardDrop(board, piece)).grid());
  }
}
