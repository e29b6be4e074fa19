package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Lanes;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/**
 * A {@link Compaction} of lanes that never leave their words: the rows of a game board, or any
 * lanes of a board that is one word. Each word goes through all its rounds in registers.
 */
final class WordCompaction {
  private WordCompaction() {}

  static boolean suits(Board<?> board) {
    return board.holes() == null
        && board.emptyCode() != Planes.ABSENT
        && board.planes().length <= 4
        && board.lanes().stayInWords();
  }

  static <T> Outcome<T> settle(Board<T> board) {
    Lanes lanes = board.lanes();
    Lanes upward = lanes.reversed();
    long[][] before = board.planes();
    long[] open = board.open();
    int empty = board.emptyCode();
    long[][] after = Planes.blank(open.length, before.length);
    long distance = 0;
    for (int i = 0; i < open.length; i++) {
      long a = Planes.differ(before, 0, i, empty);
      long b = Planes.differ(before, 1, i, empty);
      long c = Planes.differ(before, 2, i, empty);
      long d = Planes.differ(before, 3, i, empty);
      long covered = lanes.spreadInWord(a | b | c | d, open[i]);
      long gaps = covered & ~(a | b | c | d);
      for (int steps = 1; gaps != 0; steps *= 2) {
        long moving = upward.parityInWord(gaps, covered);
        int offset = steps * lanes.step();
        gaps &= ~moving;
        distance += (long) steps * Long.bitCount((a | b | c | d) & moving);
        a = (a & ~moving) | Long.rotateLeft(a & moving, offset);
        b = (b & ~moving) | Long.rotateLeft(b & moving, offset);
        c = (c & ~moving) | Long.rotateLeft(c & moving, offset);
        d = (d & ~moving) | Long.rotateLeft(d & moving, offset);
      }
      setDown(after, 0, i, a, empty);
      setDown(after, 1, i, b, empty);
      setDown(after, 2, i, c, empty);
      setDown(after, 3, i, d, empty);
    }
    return distance == 0 ? board.still() : board.fallenTo(after, distance);
  }

  private static void setDown(long[][] planes, int p, int word, long cargo, int emptyCode) {
    if (p < planes.length) {
      planes[p][word] = cargo ^ Bits.broadcast(emptyCode, p);
    }
  }
}
