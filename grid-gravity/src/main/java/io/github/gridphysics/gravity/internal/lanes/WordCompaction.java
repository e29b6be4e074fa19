package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;

/**
 * A {@link Compaction} of lanes that never leave their words: the rows of a game board, or any
 * lanes of a board that is one word. An instance is one word of up to four planes, which goes
 * through all its rounds in registers. It holds <i>cargo</i>: the bits in which a cell differs from
 * the empty value.
 */
final class WordCompaction {
  private final int emptyCode;
  private long a;
  private long b;
  private long c;
  private long d;

  private WordCompaction(Board<?> board, int word) {
    emptyCode = board.emptyCode();
    a = Planes.differ(board.planes(), 0, word, emptyCode);
    b = Planes.differ(board.planes(), 1, word, emptyCode);
    c = Planes.differ(board.planes(), 2, word, emptyCode);
    d = Planes.differ(board.planes(), 3, word, emptyCode);
  }

  static boolean suits(Board<?> board) {
    return board.holes() == null
        && board.emptyCode() != Planes.ABSENT
        && board.planes().length <= 4
        && board.lanes().stayInWords();
  }

  static <T> Outcome<T> settle(Board<T> board) {
    long[] unfixed = board.unfixed();
    long[][] after = Planes.blank(unfixed.length, board.planes().length);
    long distance = 0;
    for (int i = 0; i < unfixed.length; i++) {
      WordCompaction word = new WordCompaction(board, i);
      distance += word.pack(board.lanes(), unfixed[i]);
      word.setDown(after, i);
    }
    return distance == 0 ? board.still() : LaneMoves.outcome(board, after, distance);
  }

  /** Returns the cells that are not empty, and perhaps the padding. */
  private long filled() {
    return a | b | c | d;
  }

  /** Closes the gaps, and returns the total distance. */
  private int pack(Lanes lanes, long unfixed) {
    Lanes upward = lanes.reversed();
    long covered = lanes.spreadInWord(filled(), unfixed);
    long gaps = covered & ~filled();
    int distance = 0;
    for (int steps = 1; gaps != 0; steps *= 2) {
      long moving = upward.parityInWord(gaps, covered);
      int offset = steps * lanes.step();
      gaps &= ~moving;
      distance += steps * Long.bitCount(filled() & moving);
      a = move(a, moving, offset);
      b = move(b, moving, offset);
      c = move(c, moving, offset);
      d = move(d, moving, offset);
    }
    return distance;
  }

  private static long move(long cargo, long moving, int offset) {
    return (cargo & ~moving) | Long.rotateLeft(cargo & moving, offset);
  }

  private void setDown(long[][] planes, int word) {
    setDown(planes, 0, word, a);
    setDown(planes, 1, word, b);
    setDown(planes, 2, word, c);
    setDown(planes, 3, word, d);
  }

  private void setDown(long[][] planes, int p, int word, long cargo) {
    if (p < planes.length) {
      planes[p][word] = cargo ^ Bits.broadcast(emptyCode, p);
    }
  }
}
