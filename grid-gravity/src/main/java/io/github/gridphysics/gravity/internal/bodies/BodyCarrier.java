package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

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
      if (planes[p] == board.planes()[p]) {
        planes[p] = planes[p].clone();
        moved = true;
      }
      planes[p][word] ^= cargo;
      toggle(planes[p], (word << 6) + offset, cargo);
    }
  }

  /** Moves all the cells of a plane. */
  BodyCarrier<T> carryAll(long[] cells, int distance) {
    int start = Bits.nextWord(cells, 0);
    int end = distance == 0 ? 0 : Bits.endWord(cells);
    int offset = distance * board.lanes().step();
    for (int p = 0; p < planes.length; p++) {
      long[] source = board.planes()[p];
      long blank = board.blank(p);
      for (int i = start; i < end; i++) {
        carry(p, i, (source[i] ^ blank) & cells[i], offset);
      }
    }
    return this;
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
    return moved ? board.fallenTo(planes) : board.still();
  }
}
