package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.base.IntSet;
import io.github.gridphysics.core.internal.bits.Bits;
import java.util.ArrayList;
import java.util.List;

/**
 * Stops slides that would go round in a circle for ever, which portals and flows make possible. No
 * cell may slide into the same place twice. Only a place on a circle can be visited twice, so only
 * the slides into such places are remembered.
 *
 * <p>A kernel moves an int with each cell, its payload. When a cell first slides into such a place,
 * its payload is replaced by a unique negative <i>name</i>.
 */
final class SlideCircles {
  private final long[] onCircles;

  /** The original payload of each named cell, at the position {@code ~name}. */
  private final IntList named = new IntList();

  /** For each named cell, the places that it has slid into. */
  private final List<IntSet> slides = new ArrayList<>();

  /** Takes a result of {@link #find}. */
  SlideCircles(long[] onCircles) {
    this.onCircles = onCircles;
  }

  /**
   * Returns the cells that lie on a circle of falls and slides, or on the way from one circle to
   * another.
   */
  static long[] find(FlowLanes lanes, SlideTable table, long[] unfixed) {
    IntList from = new IntList();
    IntList to = new IntList();
    Bits.forEach(
        unfixed,
        index -> {
          for (int move = 0; move < 3; move++) {
            int next = move == 2 ? lanes.targets.into[index] : table.target(index, move, unfixed);
            if (Bits.get(unfixed, next)) {
              from.add(index);
              to.add(next);
            }
          }
        });
    long[] cells = unfixed.clone();
    peel(cells, from, to);
    peel(cells, to, from);
    return cells;
  }

  /** Removes in place the cells that no move leads to, until there are none (Kahn, 1962). */
  private static void peel(long[] cells, IntList from, IntList to) {
    int[] movesInto = new int[cells.length << 6];
    // The moves out of each cell are a linked list. Moves are numbered from 1.
    int[] firstMove = new int[movesInto.length];
    int[] nextMove = new int[from.size() + 1];
    for (int move = 1; move <= from.size(); move++) {
      int start = from.get(move - 1);
      if (Bits.get(cells, start)) {
        movesInto[to.get(move - 1)]++;
        nextMove[move] = firstMove[start];
        firstMove[start] = move;
      }
    }
    IntList pending = new IntList();
    Bits.forEach(
        cells,
        index -> {
          if (movesInto[index] == 0) {
            pending.add(index);
          }
        });
    while (!pending.isEmpty()) {
      int index = pending.removeLast();
      Bits.clear(cells, index);
      for (int move = firstMove[index]; move != 0; move = nextMove[move]) {
        if (--movesInto[to.get(move - 1)] == 0) {
          pending.add(to.get(move - 1));
        }
      }
    }
  }

  /** Records that a cell slides into a place, and returns the cell's payload from now on. */
  int noteSlide(int payload, int index) {
    if (!Bits.get(onCircles, index)) {
      return payload;
    }
    int name = payload < 0 ? payload : ~named.size();
    if (payload >= 0) {
      named.add(payload);
      slides.add(new IntSet());
    }
    slides.get(~name).add(index);
    return name;
  }

  /** Returns whether the cell with a name has slid into a place before. */
  boolean hasSlidInto(int name, int index) {
    return slides.get(~name).contains(index);
  }

  /** Returns the original payload of a named cell. */
  int payloadOf(int name) {
    return named.get(~name);
  }
}
