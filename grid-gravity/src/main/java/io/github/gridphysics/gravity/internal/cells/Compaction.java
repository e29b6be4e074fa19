package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/**
 * Closes the gaps in every lane, in as many rounds as the longest fall has binary digits.
 *
 * <p>A cell falls by the number of gaps between it and the next fixed cell or the floor. The first
 * round moves by 1 the cells above an odd number of gaps, and then forgets every other gap. The
 * next does the same with a move of 2, then 4, and so on. No cell lands on another. These are
 * "compress" and "expand" from Warren, Hacker's Delight, sections 7-4 and 7-5, run along all lanes
 * at once.
 */
public final class Compaction {
  private Compaction() {}

  /** Lets every loose cell fall until it rests. */
  public static <T> Outcome<T> settle(Board<T> board) {
    if (Restacking.suits(board)) {
      return Restacking.settle(board);
    }
    if (WordCompaction.suits(board)) {
      return WordCompaction.settle(board);
    }
    return byRounds(board);
  }

  static <T> Outcome<T> byRounds(Board<T> board) {
    long[] holes = board.holes();
    long[] filled = board.filled();
    long[] covered = board.lanes().spread(filled, board.open());
    long[] gaps = new long[covered.length];
    long free = 0;
    for (int i = 0; i < gaps.length; i++) {
      gaps[i] = covered[i] & ~filled[i];
      free |= holes == null ? gaps[i] : gaps[i] & ~holes[i];
    }
    return free == 0 ? board.still() : close(board, gaps, covered);
  }

  /** Closes the gaps in the unbroken stretches of {@code through}, and uses the gaps up. */
  public static <T> Outcome<T> close(Board<T> board, long[] gaps, long[] through) {
    // The rounds run toward higher indexes. For the other two directions the bits are reversed.
    boolean reversed = board.lanes().step() < 0;
    long[] holes = board.holes();
    long[] passed = holes == null ? null : Bits.and(gaps, holes);
    long[][] planes =
        passed == null
            ? board.planes()
            : Planes.overwrite(board.planes(), passed, board.emptyCode());
    CompactionRounds rounds =
        new CompactionRounds(board.lanes(), board.emptyCode(), reverseIf(reversed, through));
    long[][] after = passed == null || reversed ? Planes.blank(gaps.length, planes.length) : planes;
    long distance =
        rounds.pack(
            reversed ? Planes.map(planes, Shifts::reverse) : planes,
            reverseIf(reversed, gaps),
            after);
    if (holes == null || passed == null) {
      return board.fallenTo(reversed ? Planes.map(after, Shifts::reverse) : after, distance);
    }
    // Holes counted as gaps, which packed the cells too tightly.
    rounds.reopen(after, reverseIf(reversed, passed), 1);
    return board.fallenTo(
        restore(reversed ? Planes.map(after, Shifts::reverse) : after, board.planes(), holes));
  }

  private static long[] reverseIf(boolean reversed, long[] plane) {
    return reversed ? Shifts.reverse(plane) : plane;
  }

  private static long[][] restore(long[][] planes, long[][] before, long[] cells) {
    for (int i = 0; i < cells.length; i++) {
      restore(planes, before, 0, i, cells[i]);
      restore(planes, before, 1, i, cells[i]);
      restore(planes, before, 2, i, cells[i]);
      for (int p = 3; p < planes.length; p++) {
        restore(planes, before, p, i, cells[i]);
      }
    }
    return planes;
  }

  private static void restore(long[][] planes, long[][] before, int p, int word, long cells) {
    if (p < planes.length) {
      planes[p][word] ^= (planes[p][word] ^ before[p][word]) & cells;
    }
  }
}
