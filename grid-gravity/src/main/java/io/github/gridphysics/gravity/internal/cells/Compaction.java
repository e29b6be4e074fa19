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
    long[] filled = board.filled();
    long[] covered = board.lanes().spread(filled, board.open());
    long[] holes = board.holes();
    long[] gaps = new long[covered.length];
    long any = 0;
    for (int i = 0; i < gaps.length; i++) {
      gaps[i] = covered[i] & ~(holes == null ? filled[i] : filled[i] | holes[i]);
      any |= gaps[i];
    }
    if (any == 0) {
      return board.still();
    }
    if (holes != null) {
      // Holes count as gaps, but those under the lowest real gap would only add rounds.
      board.lanes().reversed().spread(gaps, covered, covered);
      for (int i = 0; i < gaps.length; i++) {
        gaps[i] = covered[i] & ~filled[i];
      }
    }
    return close(board, gaps, covered);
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
    long[][] after = Planes.blank(gaps.length, planes.length);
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
    for (int p = 0; p < planes.length; p++) {
      long[] plane = planes[p];
      long[] old = before[p];
      for (int i = 0; i < plane.length; i++) {
        plane[i] ^= (plane[i] ^ old[i]) & cells[i];
      }
    }
    return planes;
  }
}
