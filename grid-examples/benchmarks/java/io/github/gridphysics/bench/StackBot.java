package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;

import com.google.common.primitives.Chars;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.LineGravity;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays Tetris. It drops each turn of a piece in each column, and keeps the flattest stack. */
abstract class StackBot<B> {
  static final int ROWS = 20;
  static final int COLUMNS = 10;
  private static final CellPredicate<Character> BLOCKS = not(is('.'));
  private static final CellPredicate<Character> FULL = Matches.fullRows(BLOCKS);
  private static final LineGravity<Character> LINES = LineGravity.withEmpty('.');
  private static final List<List<Piece>> PIECES =
      Stream.of("IIII", "OO/OO", ".T./TTT", "S./SS/.S", ".Z/ZZ/Z.", "JJJ/..J", "LLL/L..")
          .map(
              art ->
                  Stream.iterate(Grid.of(art.split("/")), Grid::rotateClockwise)
                      .limit(4)
                      .distinct()
                      .map(Piece::new)
                      .toList())
          .toList();

  record Piece(Grid<Character> grid, Region shape, char[][] chars) {
    Piece(Grid<Character> grid) {
      this(grid, grid.select(BLOCKS), Grids.toChars(grid));
    }
  }

  /** Gives {@code action} the board after each drop of a piece, with its full rows cleared. */
  abstract void forEachDrop(B board, Piece piece, Consumer<B> action);

  /** Weighs the height, the covered gaps and the steps between columns. */
  abstract int penalty(B board);

  private B best;
  private int least;

  /** Plays 600 seeded pieces, and returns the sum of the penalties. */
  final long play(B board) {
    SplittableRandom random = new SplittableRandom(0);
    long total = 0;
    for (int turn = 0; turn < 600 && board != null; turn++) {
      best = null;
      least = Integer.MAX_VALUE;
      for (Piece piece : PIECES.get(random.nextInt(PIECES.size()))) {
        forEachDrop(board, piece, this::consider);
      }
      total += least;
      board = best;
    }
    return total;
  }

  private void consider(B board) {
    int penalty = penalty(board);
    if (penalty < least) {
      least = penalty;
      best = board;
    }
  }

  private static int penaltyOf(char[][] cells) {
    int penalty = 0;
    int previous = 0;
    for (int column = 0; column < COLUMNS; column++) {
      int top = 0;
      while (top < ROWS && cells[top][column] == '.') {
        top++;
      }
      penalty += 3 * (ROWS - top) + (column == 0 ? 0 : Math.abs(top - previous));
      previous = top;
      for (int row = top; row < ROWS; row++) {
        penalty += cells[row][column] == '.' ? 4 : 0;
      }
    }
    return penalty;
  }

  /** Pastes and cascades as the recipe does, and scores a copy in an array. */
  static final class AsTheRecipe extends StackBot<Grid<Character>> {
    @Override
    void forEachDrop(Grid<Character> board, Piece piece, Consumer<Grid<Character>> action) {
      Region free = board.select(is('.'));
      for (int column = 0; column < COLUMNS; column++) {
        int rows = 0;
        while (free.fits(piece.shape, rows, column)) {
          rows++;
        }
        if (rows > 0) {
          action.accept(
              LINES.cascade(board.paste(rows - 1, column, piece.grid, BLOCKS), FULL).grid());
        }
      }
    }

    @Override
    int penalty(Grid<Character> board) {
      return penaltyOf(Grids.toChars(board));
    }
  }

  /** Drops and scores with regions, as the manual's page on solvers does. */
  static final class ByRegions extends StackBot<Grid<Character>> {
    private static final Region WELL = Region.all(ROWS, COLUMNS);
    private static final Region AFTER_FIRST = WELL.translate(0, 1);

    @Override
    void forEachDrop(Grid<Character> board, Piece piece, Consumer<Grid<Character>> action) {
      Region places = board.select(is('.')).placements(piece.shape);
      Region cells = Region.of(ROWS, COLUMNS, piece.shape);
      for (int column = 0; column < COLUMNS; column++) {
        int rows = 0;
        while (places.contains(rows, column)) {
          rows++;
        }
        if (rows > 0) {
          Grid<Character> locked = board.with(cells.translate(rows - 1, column), 'X');
          Region full = locked.select(FULL);
          action.accept(full.isEmpty() ? locked : LINES.settle(locked.with(full, '.')).grid());
        }
      }
    }

    @Override
    int penalty(Grid<Character> board) {
      Region blocks = board.select(BLOCKS);
      Region stack = blocks.union(blocks.rays(WELL, DOWN));
      Region shifted = stack.translate(0, 1);
      int steps =
          shifted.difference(stack).size()
              + stack.intersection(AFTER_FIRST).difference(shifted).size();
      return 7 * stack.size() - 4 * blocks.size() + steps;
    }
  }

  /** Shares the rows that a drop leaves alone. */
  static final class OnArrays extends StackBot<char[][]> {
    private static final char[] EMPTY = ".".repeat(COLUMNS).toCharArray();

    @Override
    void forEachDrop(char[][] board, Piece piece, Consumer<char[][]> action) {
      for (int column = 0; column + piece.chars[0].length <= COLUMNS; column++) {
        int rows = 0;
        while (rows + piece.chars.length <= ROWS && isFree(board, piece.chars, rows, column)) {
          rows++;
        }
        if (rows > 0) {
          action.accept(locked(board, piece.chars, rows - 1, column));
        }
      }
    }

    private static boolean isFree(char[][] board, char[][] piece, int top, int left) {
      for (int row = 0; row < piece.length; row++) {
        for (int column = 0; column < piece[row].length; column++) {
          if (piece[row][column] != '.' && board[top + row][left + column] != '.') {
            return false;
          }
        }
      }
      return true;
    }

    private static char[][] locked(char[][] board, char[][] piece, int top, int left) {
      char[][] after = board.clone();
      for (int row = 0; row < piece.length; row++) {
        char[] cells = after[top + row].clone();
        for (int column = 0; column < piece[row].length; column++) {
          cells[left + column] =
              piece[row][column] == '.' ? cells[left + column] : piece[row][column];
        }
        after[top + row] = cells;
        if (!Chars.contains(cells, '.')) {
          System.arraycopy(after, 0, after, 1, top + row);
          after[0] = EMPTY;
        }
      }
      return after;
    }

    @Override
    int penalty(char[][] board) {
      return penaltyOf(board);
    }
  }
}
