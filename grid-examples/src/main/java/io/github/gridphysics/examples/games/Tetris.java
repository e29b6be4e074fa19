package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.RigidGravity;
import java.util.List;

/**
 * Tetris: the falling piece stays off the board until it locks, and the three styles of line clear
 * are one cascade under three gravities. A block is any letter.
 */
public final class Tetris {
  private static final char EMPTY = '.';
  private static final CellPredicate<Character> BLOCKS = not(is(EMPTY));
  private static final RigidGravity<Character> RIGID = RigidGravity.withEmpty(EMPTY);

  private Tetris() {}

  /** A shape, with the top left corner of its box at a place that may lie off the board. */
  public record Piece(Grid<Character> shape, int row, int column) {
    List<Cell> cells() {
      return shape.select(BLOCKS).stream()
          .map(cell -> new Cell(row + cell.row(), column + cell.column()))
          .toList();
    }

    Region on(Grid<Character> board) {
      return Region.of(board.rows(), board.columns(), cells());
    }
  }

  /** Returns whether a piece sticks out of the board or overlaps a block. */
  public static boolean collides(Grid<Character> board, Piece piece) {
    return !piece.cells().stream().allMatch(board::contains)
        || piece.on(board).intersects(board.select(BLOCKS));
  }

  /** Returns a piece, which must not collide, at the place where it would land. */
  public static Piece ghost(Grid<Character> board, Piece piece) {
    return new Piece(
        piece.shape(), piece.row() + RIGID.clearance(board, piece.on(board)), piece.column());
  }

  /** Drops a piece and locks it into the board. */
  public static Grid<Character> hardDrop(Grid<Character> board, Piece piece) {
    Piece landed = ghost(board, piece);
    return board.paste(landed.row(), landed.column(), landed.shape(), BLOCKS);
  }

  /** Clears full rows, and lowers the rows above as they are. */
  public static Cascade<Character> clearClassic(Grid<Character> board) {
    return LineGravity.withEmpty(EMPTY).cascade(board, Matches.fullRows(BLOCKS));
  }

  /** Clears full rows, and lets each clump of touching blocks fall as one. */
  public static Cascade<Character> clearSticky(Grid<Character> board) {
    return RIGID.cascade(board, Matches.fullRows(BLOCKS));
  }

  /** Clears full rows, and lets what is left of each piece fall. Give each piece its own letter. */
  public static Cascade<Character> clearCascade(Grid<Character> board) {
    return RIGID.bodies(Grouping.sameValue(FOUR)).cascade(board, Matches.fullRows(BLOCKS));
  }
}
