package io.github.gridphysics.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whole turns of games, as they are written with care on arrays. Each leaves its input alone. */
final class PlainTurns {
  private PlainTurns() {}

  /** A board as the key of a map. */
  record Key(char[][] cells) {
    @Override
    public boolean equals(Object object) {
      return object instanceof Key other && Arrays.deepEquals(cells, other.cells);
    }

    @Override
    public int hashCode() {
      return Arrays.deepHashCode(cells);
    }
  }

  static char[][] with(char[][] cells, int row, int column, char value) {
    char[][] copy = PlainGravity.copy(cells);
    copy[row][column] = value;
    return copy;
  }

  /** Settles past the holes ({@code #}) and clears lines of three, until there are none. */
  static char[][] matchThree(char[][] cells) {
    int columns = cells[0].length;
    int[] marked = new int[2 * 3 * cells.length * columns];
    for (int count = 1; count > 0; ) {
      cells = PlainGravity.downPastHoles(cells).cells();
      count = 0;
      for (int row = 0; row < cells.length; row++) {
        for (int column = 0; column < columns; column++) {
          char gem = cells[row][column];
          if (gem >= 'A'
              && column > 1
              && cells[row][column - 1] == gem
              && cells[row][column - 2] == gem) {
            count = mark(marked, count, (row << 8) | column, 1);
          }
          if (gem >= 'A'
              && row > 1
              && cells[row - 1][column] == gem
              && cells[row - 2][column] == gem) {
            count = mark(marked, count, (row << 8) | column, 1 << 8);
          }
        }
      }
      for (int i = 0; i < count; i++) {
        cells[marked[i] >> 8][marked[i] & 0xFF] = '.';
      }
    }
    return cells;
  }

  private static int mark(int[] marked, int count, int last, int step) {
    marked[count] = last;
    marked[count + 1] = last - step;
    marked[count + 2] = last - 2 * step;
    return count + 3;
  }

  /**
   * Drops a T in each of its places, clears the full rows, and adds up the blocks that are left.
   */
  static int tetris(char[][] well) {
    int columns = well[0].length;
    int total = 0;
    for (int left = 0; left <= columns - 3; left++) {
      int row = 0;
      while (row + 2 < well.length
          && well[row + 1][left] == '.'
          && well[row + 1][left + 2] == '.'
          && well[row + 2][left + 1] == '.') {
        row++;
      }
      char[][] next = with(well, row + 1, left + 1, 'A');
      Arrays.fill(next[row], left, left + 3, 'A');
      int floor = next.length;
      for (int line = next.length - 1; line >= 0; line--) {
        int blocks = 0;
        for (char cell : next[line]) {
          blocks += cell == '.' ? 0 : 1;
        }
        if (blocks != columns) {
          next[--floor] = next[line];
          total += blocks;
        }
      }
      while (floor > 0) {
        next[--floor] = ".".repeat(columns).toCharArray();
      }
    }
    return total;
  }

  /** Takes the first of the largest groups, until none has two cells. */
  static char[][] sameGame(char[][] start) {
    char[][] cells = PlainGravity.copy(start);
    int[] group = new int[cells.length * cells[0].length];
    int[] largest = new int[group.length];
    while (true) {
      char[][] unseen = PlainGravity.copy(cells);
      int best = 1;
      for (int row = 0; row < cells.length; row++) {
        for (int column = 0; column < cells[row].length; column++) {
          int size =
              unseen[row][column] == '.'
                  ? 0
                  : PlainGravity.collect(unseen, row, column, cells[row][column], group, 0);
          if (size > best) {
            best = size;
            System.arraycopy(group, 0, largest, 0, size);
          }
        }
      }
      if (best == 1) {
        return cells;
      }
      for (int i = 0; i < best; i++) {
        cells[largest[i] >> 8][largest[i] & 0xFF] = '.';
      }
      closeUp(cells);
    }
  }

  private static void closeUp(char[][] cells) {
    for (int column = 0, target = 0; column < cells[0].length; column++) {
      int floor = cells.length;
      for (int row = cells.length - 1; row >= 0; row--) {
        char value = cells[row][column];
        if (value != '.') {
          cells[row][column] = '.';
          cells[--floor][target] = value;
        }
      }
      target += floor < cells.length ? 1 : 0;
    }
  }

  /** Settles, and returns the row, column and new row of each cell that moved. */
  static List<int[]> moves(char[][] before) {
    char[][] cells = PlainGravity.copy(before);
    List<int[]> moves = new ArrayList<>();
    for (int column = 0; column < cells[0].length; column++) {
      int floor = cells.length;
      for (int row = cells.length - 1; row >= 0; row--) {
        if (cells[row][column] != '.' && --floor != row) {
          cells[floor][column] = cells[row][column];
          cells[row][column] = '.';
          moves.add(new int[] {row, column, floor});
        }
      }
    }
    return moves;
  }
}
