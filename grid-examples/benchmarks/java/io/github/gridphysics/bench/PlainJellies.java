package io.github.gridphysics.bench;

import java.util.Arrays;

/** Up to 16 jellies of up to 32 cells in all, on a flat board with a wall round it. */
final class PlainJellies {
  private static final int WALL = 1 << 31;

  private final byte[] board;
  private final int width;

  /** For each cell, 1 more than its jelly, or 0. */
  private final byte[] owners;

  /** The cells of all the jellies, one jelly after another. */
  private final int[] cells = new int[32];

  private int size;
  private int count;

  PlainJellies(byte[] board, int width) {
    this.board = board;
    this.width = width;
    owners = new byte[board.length];
    for (int cell = width; cell < board.length - width; cell++) {
      if (board[cell] > '.' && owners[cell] == 0) {
        count++;
        label(cell, board[cell]);
      }
    }
  }

  private void label(int cell, byte colour) {
    if (board[cell] == colour && owners[cell] == 0) {
      owners[cell] = (byte) count;
      cells[size++] = cell;
      label(cell - 1, colour);
      label(cell + 1, colour);
      label(cell - width, colour);
      label(cell + width, colour);
    }
  }

  int count() {
    return count;
  }

  /** Returns the board after a push and the fall that follows, or null if the push is blocked. */
  byte[] push(int jelly, int side) {
    int pushed = 2 << jelly;
    for (int before = 0; pushed != before && pushed > 0; ) {
      before = pushed;
      for (int k = 0; k < size; k++) {
        int ahead = cells[k] + side;
        if ((pushed >> owners[cells[k]] & 1) != 0) {
          pushed |= board[ahead] == '#' ? WALL : 1 << owners[ahead];
        }
      }
    }
    if (pushed < 0) {
      return null;
    }
    byte[] now = owners.clone();
    int[] places = Arrays.copyOf(cells, size);
    for (int moving = pushed, step = side;
        moving != 0;
        moving = falling(now, places), step = width) {
      move(now, places, moving, step);
    }
    byte[] after = board.clone();
    for (int k = 0; k < size; k++) {
      after[cells[k]] = '.';
    }
    for (int k = 0; k < size; k++) {
      after[places[k]] = board[cells[k]];
    }
    return after;
  }

  /** Returns a bit for each jelly that nothing holds up. */
  private int falling(byte[] now, int[] places) {
    int all = (2 << count) - 2;
    int held = 0;
    for (int before = -1; held != before && held != all; ) {
      before = held;
      for (int place : places) {
        if (board[place + width] == '#' || (held >> now[place + width] & 1) != 0) {
          held |= 1 << now[place];
        }
      }
    }
    return all & ~held;
  }

  private void move(byte[] now, int[] places, int moving, int step) {
    for (int k = 0; k < size; k++) {
      now[places[k]] = 0;
    }
    for (int k = 0; k < size; k++) {
      places[k] += (moving >> owners[cells[k]] & 1) * step;
      now[places[k]] = owners[cells[k]];
    }
  }
}
