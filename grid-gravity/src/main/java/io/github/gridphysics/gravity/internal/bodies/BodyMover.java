package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;

/**
 * Moves sets of cells along their lanes, in any order.
 *
 * <p>A cell's payload is its code XOR the empty code. XOR with the payload empties the place that
 * the cell leaves, and fills the place where it lands. That works even if the cell in the landing
 * place has not left yet. A plane is copied only when something in it moves.
 */
final class BodyMover<T> {
  private final Board<T> board;
  private final long[][] planes;
  private boolean moved;

  BodyMover(Board<T> board) {
    this.board = board;
    this.planes = Planes.resize(board.layout(), board.planes(), board.planes().length);
  }

  /** Moves some cells of one word. */
  void move(int word, long cells, int distance) {
    if (distance == 0 || cells == 0) {
      return;
    }
    for (int p = 0; p < planes.length; p++) {
      move(
          p,
          word,
          Planes.differ(board.planes(), p, word, board.emptyCode()) & cells,
          distance * board.lanes().step());
    }
  }

  private void move(int p, int word, long payload, int offset) {
    if (payload != 0) {
      own(p)[word] ^= payload;
      toggle(planes[p], (word << 6) + offset, payload);
    }
  }

  /** Returns a plane that may be written. */
  private long[] own(int p) {
    if (planes[p] == board.planes()[p]) {
      planes[p] = Bits.copy(planes[p]);
      moved = true;
    }
    return planes[p];
  }

  /** Moves all the cells of a plane, none of which may leave the grid. */
  BodyMover<T> moveAll(long[] cells, int distance) {
    int start = Bits.nextWord(cells, 0);
    int end = distance == 0 ? 0 : Bits.endWord(cells);
    for (int p = 0; p < planes.length; p++) {
      moveAll(p, cells, start, end, distance * board.lanes().step());
    }
    return this;
  }

  private void moveAll(int p, long[] cells, int start, int end, int offset) {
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
      long payload = (source[i] ^ blank) & cells[i];
      plane[i] ^= payload;
      if (offset % Long.SIZE == 0) {
        plane[i + (offset >> 6)] ^= payload;
      } else {
        toggle(plane, (i << 6) + offset, payload);
      }
    }
  }

  /** Flips the bits from an index on. Bits that would fall outside the plane must be zero. */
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
