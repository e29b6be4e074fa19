package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import java.util.Arrays;

/**
 * The cells that try to leave their segments in one tick, and the gaps that they get. Joins claim
 * gaps first, in reading order. Then come the slides to the first side, and then those to the
 * other.
 */
final class Departures {
  // A cell is these ints in a row: its index, and for each way out, the slot of a gap or 0.
  private static final int INDEX = 0;
  private static final int JOIN = 1;
  private static final int OTHER_SIDE = 3;
  private static final int CELL_SIZE = 4;

  private final IntList cells = new IntList(4 * CELL_SIZE);

  /** A bit for each slot that has been claimed in this tick. */
  private final long[] claimed;

  /** For each cell, a sort key and then a position in {@link #cells}. */
  private long[] order = new long[4];

  private int size;

  Departures(Segments segments) {
    claimed = new long[segments.first(segments.count()) / Long.SIZE + 1];
  }

  void add(int index, int join, int firstSide, int otherSide) {
    order = size < order.length ? order : Arrays.copyOf(order, 2 * size);
    order[size++] = ((long) index << 32) | cells.size();
    cells.add(index);
    cells.add(join);
    cells.add(firstSide);
    cells.add(otherSide);
  }

  /** Gives each gap to one cell, and keeps the cells that have got one, the lowest gap first. */
  void claimGaps() {
    sort();
    for (int way = JOIN; way <= OTHER_SIDE; way++) {
      for (int i = 0; i < size; i++) {
        int gap = order[i] < 0 ? 0 : cells.get((int) order[i] + way);
        if (gap != 0 && !Bits.get(claimed, gap)) {
          Bits.set(claimed, gap);
          order[i] = ((long) -gap << 32) | ((int) order[i] + way);
        }
      }
    }
    sort();
    while (order[size - 1] >= 0) {
      size--;
    }
  }

  private void sort() {
    if (size > 1) {
      Arrays.sort(order, 0, size);
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  int size() {
    return size;
  }

  /** Returns the index that a cell leaves. */
  int from(int cell) {
    return cells.get(((int) order[cell] & -CELL_SIZE) + INDEX);
  }

  /** Returns the slot that a cell has claimed. */
  int gap(int cell) {
    return -(int) (order[cell] >> 32);
  }

  /** Returns whether a cell joins another lane, and does not slide. */
  boolean joins(int cell) {
    return (int) order[cell] % CELL_SIZE == JOIN;
  }

  void clear() {
    for (int i = 0; i < size; i++) {
      Bits.clear(claimed, gap(i));
    }
    size = 0;
    cells.clear();
  }
}
