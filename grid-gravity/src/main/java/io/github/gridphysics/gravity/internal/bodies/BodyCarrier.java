package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;

/**
 * Moves sets of cells along their lanes, in any order.
 *
 * <p>What a cell carries is its difference from the empty value. Exclusive-or with that empties the
 * cell it leaves, and fills the one it lands in, whether that one has been left yet or not. A plane
 * is copied only once something in it moves.
 */
final class BodyCarrier<T> {
  private final Board<T> board;
  private final long[][] planes;
  private boolean moved;

  BodyCarrier(Board<T> board) {
    this.board = board;
    this.planes = Planes.resize(board.shape(), board.planes(), board.planes().length);
  }

  /** Moves some cells of one word. */
  void carry(int word, long cells, int distance) {
    if (distance == 0 || cells == 0) {
      return;
    }
    for (int p = 0; p < planes.length; p++) {
      carry(
          p,
          word,
          Planes.differ(board.planes(), p, word, board.emptyCode()) & cells,
          distance * board.lanes().step());
    }
  }

  private void carry(int p, int word, long cargo, int offset) {
    if (cargo != 0) {
      own(p)[word] ^= cargo;
      toggle(planes[p], (word << 6) + offset, cargo);
    }
  }

  /** Returns a plane that may be written. */
  private long[] own(int p) {
    if (planes[p] == board.planes()[p]) {
      planes[p] = planes[p].clone();
      moved = true;
    }
    return planes[p];
  }

  /** Moves all the cells of a plane, none of which may leave the grid. */
  BodyCarrier<T> carryAll(long[] cells, int distance) {
    int start = Bits.nextWord(cells, 0);
    int end = distance == 0 ? 0 : Bits.endWord(cells);
    for (int p = 0; p < planes.length; p++) {
      carryAll(p, cells, start, end, distance * board.lanes().step());
    }
    return this;
  }

  private void carryAll(int p, long[] cells, int start, int end, int offset) {
    long[] source = board.planes()[p];
    long blank = board.blank(p);
    int first = start;
    while (first < end && ((source[first] ^ blank) & cells[first]) == 0) {
      first++;
    }
    if (first >= end) {
      return;
    }
    long[] plane = own(p);
    for (int i = first; i < end; i++) {
      long cargo = (source[i] ^ blank) & cells[i];
      plane[i] ^= cargo;
      if (offset % Long.SIZE == 0) {
        plane[i + (offset >> 6)] ^= cargo;
      } else {
        toggle(plane, (i << 6) + offset, cargo);
      }
    }
  }

  /** Flips the bits from an index on. Those that would miss the plane are zero. */
  private static void toggle(long[] plane, int index, long bits) {
    if ((bits << index) != 0) {
      plane[index >> 6] ^= bits << index;
    }
    long rest = (bits >>> 1) >>> ~index;
    if (rest != 0) {
      plane[(index >> 6) + 1] ^= rest;
    }
  }

  Outcome<T> outcome() {
    return moved ? LaneMoves.outcome(board, planes) : board.still();
  }
}
