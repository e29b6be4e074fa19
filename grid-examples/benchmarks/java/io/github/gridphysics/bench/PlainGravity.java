package io.github.gridphysics.bench;

/** Gravity as it is written by hand. All but the meteor leave their input alone, as a rule does. */
final class PlainGravity {
  private PlainGravity() {}

  record Settled(char[][] cells, long distance) {}

  static char[][] copy(char[][] cells) {
    char[][] copy = new char[cells.length][];
    for (int row = 0; row < copy.length; row++) {
      copy[row] = cells[row].clone();
    }
    return copy;
  }

  static Settled down(char[][] before) {
    char[][] cells = copy(before);
    long distance = 0;
    for (int column = 0; column < cells[0].length; column++) {
      int free = cells.length - 1;
      for (int row = free; row >= 0; row--) {
        char value = cells[row][column];
        if (value == '#') {
          free = row - 1;
        } else if (value != '.') {
          cells[row][column] = '.';
          cells[free][column] = value;
          distance += free-- - row;
        }
      }
    }
    return new Settled(cells, distance);
  }

  static Settled downPastHoles(char[][] before) {
    char[][] cells = copy(before);
    long distance = 0;
    for (int column = 0; column < cells[0].length; column++) {
      int free = cells.length - 1;
      for (int row = free; row >= 0; row--) {
        char value = cells[row][column];
        if (value != '.' && value != '#') {
          while (cells[free][column] == '#') {
            free--;
          }
          cells[row][column] = '.';
          cells[free][column] = value;
          distance += free-- - row;
        }
      }
    }
    return new Settled(cells, distance);
  }

  static Settled left(char[][] before) {
    char[][] cells = copy(before);
    long distance = 0;
    for (char[] row : cells) {
      int free = 0;
      for (int column = 0; column < row.length; column++) {
        char value = row[column];
        if (value == '#') {
          free = column + 1;
        } else if (value != '.') {
          row[column] = '.';
          row[free] = value;
          distance += column - free++;
        }
      }
    }
    return new Settled(cells, distance);
  }

  /** Scans each column down to the ground for the smallest gap, and moves the meteor in place. */
  static char[][] meteor(char[][] cells) {
    int gap = cells.length;
    for (int column = 0; column < cells[0].length; column++) {
      int air = -1;
      for (int row = 0; row < cells.length && cells[row][column] != '#'; row++) {
        air = cells[row][column] == 'X' ? 0 : air < 0 ? air : air + 1;
      }
      gap = air < 0 ? gap : Math.min(gap, air);
    }
    for (int row = cells.length - 1 - gap; row >= 0; row--) {
      char[] from = cells[row];
      char[] to = cells[row + gap];
      for (int column = 0; column < from.length; column++) {
        if (from[column] == 'X') {
          from[column] = '.';
          to[column] = 'X';
        }
      }
    }
    return cells;
  }

  /** Settles and clears groups of four, until there are none. */
  static char[][] chain(char[][] cells) {
    int[] group = new int[cells.length * cells[0].length];
    boolean cleared = true;
    while (cleared) {
      cells = down(cells).cells();
      cleared = false;
      char[][] unseen = copy(cells);
      for (int row = 0; row < cells.length; row++) {
        for (int column = 0; column < cells[row].length; column++) {
          int size =
              unseen[row][column] == '.'
                  ? 0
                  : collect(unseen, row, column, cells[row][column], group, 0);
          for (int i = 0; size >= 4 && i < size; i++) {
            cells[group[i] >> 8][group[i] & 0xFF] = '.';
            cleared = true;
          }
        }
      }
    }
    return cells;
  }

  static int collect(char[][] unseen, int row, int column, char colour, int[] group, int size) {
    if (row < 0
        || row >= unseen.length
        || column < 0
        || column >= unseen[row].length
        || unseen[row][column] != colour) {
      return size;
    }
    unseen[row][column] = '.';
    group[size++] = row << 8 | column;
    size = collect(unseen, row + 1, column, colour, group, size);
    size = collect(unseen, row, column + 1, colour, group, size);
    size = collect(unseen, row - 1, column, colour, group, size);
    return collect(unseen, row, column - 1, colour, group, size);
  }
}
