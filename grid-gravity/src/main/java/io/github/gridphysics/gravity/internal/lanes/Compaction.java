package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;

/**
 * Closes the gaps in every lane, in as many rounds as the longest fall has binary digits.
 *
 * <p>A cell falls by the number of gaps between it and the next fixed cell or the floor. The first
 * round moves the cells that are above an odd number of gaps by 1, and then forgets every second
 * gap. The next round does the same with a move of 2, then 4, and so on. No cell ever lands on
 * another.
 *
 * <p>These are "compress" and "expand" from Warren, Hacker's Delight, sections 7-4 and 7-5, run
 * along all lanes at once.
 */
public final class Compaction {
  private Compaction() {}

  /** Lets every loose cell fall until it rests. */
  public static <T> Outcome<T> settle(Board<T> board) {

    return Restacking.supports(board) ? Restacking.settle(board) : byRounds(board);
  }

  static <T> Outcome<T> byRounds(Board<T> board) {
    long[] holes = board.holes();
    long[] filled = board.filled();
    long[] covered = board.lanes().spread(filled, board.unfixed());
    long[] gaps = new long[covered.length];
    long free = 0;
    for (int i = 0; i < gaps.length; i++) {
      gaps[i] = covered[i] & ~filled[i];
      free |= holes == null ? gaps[i] : gaps[i] & ~holes[i];
    }
    if (free == 0) {
      return board.still();
    }
    return holes == null
        ? close(board, gaps, covered)
        : closeRoundHoles(board, gaps, covered, holes);
  }

  /**
   * Closes the gaps within each unbroken stretch of {@code through}. It overwrites {@code gaps}.
   */
  public static <T> Outcome<T> close(Board<T> board, long[] gaps, long[] through) {
    Lanes lanes = board.lanes();
    long[][] after = Planes.blank(gaps.length, board.planes().length);
    long distance =
        rounds(board, through).pack(forward(lanes, board.planes()), forward(lanes, gaps), after);
    return LaneMoves.outcome(board, forward(lanes, after), distance);
  }

  /** Counts holes as gaps, which packs the cells too tightly, and then opens the holes again. */
  private static <T> Outcome<T> closeRoundHoles(
      Board<T> board, long[] gaps, long[] through, long[] holes) {
    Lanes lanes = board.lanes();
    long[] passed = Bits.and(gaps, holes);
    long[][] planes = forward(lanes, Planes.overwrite(board.planes(), passed, board.emptyCode()));
    CompactionRounds rounds = rounds(board, through);
    rounds.pack(planes, forward(lanes, gaps), planes);
    rounds.reopen(planes, forward(lanes, passed), 1);
    return LaneMoves.outcome(board, restore(forward(lanes, planes), board.planes(), holes));
  }

  private static CompactionRounds rounds(Board<?> board, long[] through) {
    return new CompactionRounds(board.lanes(), board.emptyCode(), forward(board.lanes(), through));
  }

  /**
   * The rounds move cells toward higher indexes. For UP and LEFT, the planes are reversed before
   * and after.
   */
  private static long[] forward(Lanes lanes, long[] plane) {
    return lanes.step() > 0 ? plane : Shifts.reverse(plane);
  }

  private static long[][] forward(Lanes lanes, long[][] planes) {
    return lanes.step() > 0 ? planes : Planes.map(planes, Shifts::reverse);
  }

  private static long[][] restore(long[][] planes, long[][] before, long[] cells) {
    for (int p = 0; p < planes.length; p++) {
      for (int i = 0; i < cells.length; i++) {
        planes[p][i] = Bits.blend(planes[p][i], before[p][i], cells[i]);
      }
    }
    return planes;
  }
}
