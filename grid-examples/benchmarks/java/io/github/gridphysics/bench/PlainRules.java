package io.github.gridphysics.bench;

import java.util.ArrayList;
import java.util.List;

/** Swaps, refill, merging, pushing and sand, as they are written with care on arrays. */
final class PlainRules {
  private PlainRules() {}

  /** Tries each swap in place, and undoes it. */
  static List<int[]> swaps(char[][] cells) {
    List<int[]> swaps = new ArrayList<>();
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[row].length; column++) {
        if (column + 1 < cells[row].length && matches(cells, row, column, row, column + 1)) {
          swaps.add(new int[] {row, column, row, column + 1});
        }
        if (row + 1 < cells.length && matches(cells, row, column, row + 1, column)) {
          swaps.add(new int[] {row, column, row + 1, column});
        }
      }
    }
    return swaps;
  }

  private static boolean matches(
      char[][] cells, int row, int column, int otherRow, int otherColumn) {
    char first = cells[row][column];
    char second = cells[otherRow][otherColumn];
    cells[row][column] = second;
    cells[otherRow][otherColumn] = first;
    boolean found =
        first != second && (inLine(cells, row, column) || inLine(cells, otherRow, otherColumn));
    cells[row][column] = first;
    cells[otherRow][otherColumn] = second;
    return found;
  }

  private static boolean inLine(char[][] cells, int row, int column) {
    return arm(cells, row, column, 0, 1) + arm(cells, row, column, 0, -1) >= 2
        || arm(cells, row, column, 1, 0) + arm(cells, row, column, -1, 0) >= 2;
  }

  private static int arm(char[][] cells, int row, int column, int down, int right) {
    int length = 0;
    for (int r = row + down, c = column + right;
        r >= 0
            && r < cells.length
            && c >= 0
            && c < cells[r].length
            && cells[r][c] == cells[row][column];
        r += down, c += right) {
      length++;
    }
    return length;
  }

  static char gem(int column) {
    return (char) ('A' + column % 6);
  }

  static char[][] refill(char[][] before) {
    char[][] cells = PlainGravity.down(before).cells();
    for (int column = 0; column < cells[0].length; column++) {
      for (int row = 0; row < cells.length && cells[row][column] == '.'; row++) {
        cells[row][column] = gem(column);
      }
    }
    return cells;
  }

  /** Moves left. Two equal letters make the next. */
  static char[][] merge(char[][] before) {
    char[][] cells = PlainGravity.copy(before);
    for (char[] row : cells) {
      int end = 0;
      boolean mayMerge = false;
      for (int column = 0; column < row.length; column++) {
        char tile = row[column];
        if (tile != '.') {
          row[column] = '.';
          boolean merges = mayMerge && row[end - 1] == tile;
          row[merges ? end - 1 : end++] = merges ? (char) (tile + 1) : tile;
          mayMerge = !merges;
        }
      }
    }
    return cells;
  }

  /** Pushes down from a cell that has a wall somewhere below it. */
  static char[][] push(char[][] before, int row, int column) {
    int end = row;
    while (before[end][column] >= 'A') {
      end++;
    }
    if (before[end][column] == '#') {
      return before;
    }
    char[][] cells = PlainTurns.with(before, row, column, '.');
    for (int from = row; from < end; from++) {
      cells[from + 1][column] = before[from][column];
    }
    return cells;
  }

  /** One sweep from the floor up, in place. Its result depends on the order of the sweep. */
  static char[][] sand(char[][] cells) {
    for (int row = cells.length - 2; row >= 0; row--) {
      char[] grains = cells[row];
      char[] under = cells[row + 1];
      for (int column = 0; column < grains.length; column++) {
        if (grains[column] >= 'A') {
          int target = column;
          if (under[target] != '.') {
            target =
                column > 0 && under[column - 1] == '.'
                    ? column - 1
                    : Math.min(column + 1, grains.length - 1);
          }
          if (under[target] == '.') {
            under[target] = grains[column];
            grains[column] = '.';
          }
        }
      }
    }
    return cells;
  }
}
