package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/** Drops one body by the smallest gap between it and anything solid. */
public final class BodyDrop {
  /**
   * For a body that spans at most this many words, such as a Tetris piece, trying each distance in
   * turn is fastest.
   */
  private static final int FEW_WORDS = 4;

  private BodyDrop() {}

  /** Moves the cells of a body by its clearance. */
  public static <T> Outcome<T> drop(Board<T> board, long[] body) {
    return new BodyMover<>(board).moveAll(body, clearance(board, body)).outcome();
  }

  /** Returns how far a body can move, which is 0 if it has no cell or a fixed one. */
  public static int clearance(Board<?> board, long[] body) {
    int start = Bits.nextWord(body, 0);
    if (start == body.length || board.hasFixedIn(body)) {
      return 0;
    }
    long[] room = Bits.orInPlace(board.free(), body);
    int end = Bits.endWord(body);
    return end - start <= FEW_WORDS
        ? byTrial(board.lanes(), body, room, start, end)
        : byShadow(board.lanes(), body, room);
  }

  private static int byTrial(Lanes lanes, long[] body, long[] room, int start, int end) {
    int clearance = lanes.length();
    for (int i = start; i < end; i++) {
      int distance = 0;
      int index = (i << 6) + lanes.step();
      while (distance < clearance && (body[i] & ~Bits.window(room, index)) == 0) {
        distance++;
        index += lanes.step();
      }
      clearance = distance;
    }
    return clearance;
  }

  /**
   * Finds the smallest gap from the body's <i>shadow</i>, which runs from its cells down to the
   * next obstacle. Each stretch of shadow has a gap between its last body cell and its end. Only
   * those two cells are visited one by one, so a body full of holes costs no more than a solid one.
   */
  static int byShadow(Lanes lanes, long[] body, long[] room) {
    Lanes upward = lanes.reversed();
    long[] shadow = lanes.spread(body, room, room);
    // A ring buffer for the previous band: the cells that are at or above a body cell in their
    // stretch.
    long[] overBody = new long[2 * Integer.highestOneBit(lanes.layout().stride())];
    int toBelow = lanes.wordStep();
    // For each lane, one end of a gap whose other end has not been found yet, as its index plus 1.
    int[] pending = new int[lanes.count()];
    int smallest = Integer.MAX_VALUE;
    for (int i = upward.firstWord(); i >= 0 && i < shadow.length; i += upward.order()) {
      if (shadow[i] == 0) {
        continue;
      }
      long shadowNext = upward.carry(shadow, i);
      long ends = shadow[i] & ~(shadowNext | upward.shiftInWord(shadow[i]));
      if ((ends & body[i]) != 0) {
        return 0;
      }
      long bodyNext =
          upward.carryFrom(overBody[(i + toBelow) & (overBody.length - 1)]) & shadowNext;
      long over = upward.spreadInWord(body[i] | bodyNext, shadow[i]);
      overBody[i & (overBody.length - 1)] = over;
      long tips = over & ~(bodyNext | upward.shiftInWord(over));
      for (long bits = ends | tips; bits != 0; ) {
        long bit = upward.first(bits);
        bits ^= bit;
        int index = Bits.firstIndex(i, bit);
        int lane = lanes.laneOf(index);
        if (pending[lane] == 0) {
          pending[lane] = index + 1;
        } else {
          smallest = Math.min(smallest, Math.abs(index + 1 - pending[lane]));
          pending[lane] = 0;
        }
      }
    }
    return smallest / Math.abs(lanes.step());
  }
}
