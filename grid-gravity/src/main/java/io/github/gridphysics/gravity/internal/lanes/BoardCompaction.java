package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Compaction} down the columns of a game board, 8 to 15 wide, which has four rows to a
 * word. On so few words it is the loops that cost, so four rounds go through one loop together,
 * each with its carry in a register. One pass finds the cells that move in every round, and one
 * more for each plane moves them. That serves falls of up to 15.
 */
final class BoardCompaction {
  private static final int MOST_WORDS = 16;

  // For each word: the cells that move in each round, the cells below a loose one, and those that
  // are not empty, before and after.
  private static final int COVERED = 4;
  private static final int FILLED = 5;
  private static final int LANDED = 6;
  private static final int FIELDS = 7;

  private static final int PITCH = 16;
  private static final long FIRST_ROW = (1L << PITCH) - 1;

  private final long[] words;

  private BoardCompaction(int length) {
    words = new long[FIELDS * length];
  }

  static boolean suits(Board<?> board) {
    return board.lanes().step() == PITCH
        && board.shape().words() <= MOST_WORDS
        && board.emptyCode() != Planes.ABSENT;
  }

  /** Returns null if some fall is too long. */
  static <T> @Nullable Outcome<T> settle(Board<T> board) {
    BoardCompaction rounds = new BoardCompaction(board.shape().words());
    long[] filled = board.filled();
    long[] holes = board.holes();
    if (!rounds.cover(filled, board.unfixed(), holes == null ? filled : holes)) {
      return board.still();
    }
    if (!rounds.plan(filled, -1L)) {
      return null;
    }

    long[][] before = board.planes();
    long[][] after = Planes.blank(filled.length, before.length);
    for (int p = 0; p < after.length; p++) {
      rounds.pack(before[p], board.blank(p), after[p]);
    }
    if (holes != null && rounds.plan(holes, 0)) {
      for (int p = 0; p < after.length; p++) {
        rounds.reopen(before[p], holes, after[p]);
      }
    }
    return LaneMoves.outcome(board, after, holes == null ? rounds.distance() : MoveSource.UNKNOWN);
  }

  /**
   * Finds the cells at or below a loose one, and returns whether any of those is empty, and no
   * hole.
   */
  private boolean cover(long[] filled, long[] unfixed, long[] holes) {
    long covered = 0;
    long empty = 0;
    for (int i = 0; i < filled.length; i++) {
      covered = Lanes.spreadBits(filled[i] | (covered >>> -PITCH), unfixed[i], PITCH, FIRST_ROW, 2);
      words[FIELDS * i + COVERED] = covered;
      words[FIELDS * i + FILLED] = filled[i];
      empty |= covered & ~filled[i] & ~holes[i];
    }
    return empty != 0;
  }

  /**
   * Plans the rounds that close the covered ones of some cells, exclusive-or {@code invert}.
   * Returns whether four do.
   */
  private boolean plan(long[] cells, long invert) {
    long ones = 0;
    long twos = 0;
    long fours = 0;
    long eights = 0;
    long rest = 0;
    for (int i = cells.length - 1; i >= 0; i--) {
      long covered = words[FIELDS * i + COVERED];
      long gaps = (cells[i] ^ invert) & covered;
      ones = odd(gaps, ones, covered);
      gaps &= ~ones;
      twos = odd(gaps, twos, covered);
      gaps &= ~twos;
      fours = odd(gaps, fours, covered);
      gaps &= ~fours;
      eights = odd(gaps, eights, covered);
      rest |= gaps & ~eights;
      words[FIELDS * i] = ones;
      words[FIELDS * i + 1] = twos;
      words[FIELDS * i + 2] = fours;
      words[FIELDS * i + 3] = eights;
    }
    return rest == 0;
  }

  /**
   * Returns the covered cells of a word that are above an odd number of gaps, given those of the
   * word below.
   */
  private static long odd(long gaps, long below, long covered) {
    return Lanes.parity(gaps ^ (below << -PITCH), covered, -PITCH, FIRST_ROW << -PITCH, 2);
  }

  /** Moves one plane's differences from the empty value, from the top. It empties the holes. */
  private void pack(long[] before, long blank, long[] after) {
    long onesAbove = 0;
    long twosAbove = 0;
    long foursAbove = 0;
    long eightsAbove = 0;
    long eightsFarAbove = 0;
    for (int i = 0; i < after.length; i++) {
      int at = FIELDS * i;
      long cargo = (before[i] ^ blank) & (words[at + FILLED] | ~words[at + COVERED]);
      long ones = cargo & words[at];
      cargo ^= ones ^ (ones << PITCH) ^ (onesAbove >>> -PITCH);
      long twos = cargo & words[at + 1];
      cargo ^= twos ^ (twos << (2 * PITCH)) ^ (twosAbove >>> (-2 * PITCH));
      long fours = cargo & words[at + 2];
      cargo ^= fours ^ foursAbove;
      long eights = cargo & words[at + 3];
      cargo ^= eights ^ eightsFarAbove;
      words[at + LANDED] |= cargo;
      after[i] = cargo ^ blank;
      onesAbove = ones;
      twosAbove = twos;
      foursAbove = fours;
      eightsFarAbove = eightsAbove;
      eightsAbove = eights;
    }
  }

  /** Returns the change in the sum of the rows, once the planes are packed. */
  private long distance() {
    int sum = 0;
    for (int at = 0, row = 0; at < words.length; at += FIELDS, row += 4) {
      sum +=
          sumOfRows(row, words[at + LANDED] & words[at + COVERED])
              - sumOfRows(row, words[at + FILLED] & words[at + COVERED]);
    }
    return sum;
  }

  private static int sumOfRows(int first, long cells) {
    return first * Long.bitCount(cells)
        + Long.bitCount(cells & 0xFFFF0000FFFF0000L)
        + 2 * Long.bitCount(cells >>> 32);
  }

  /**
   * Undoes in place, from the floor, the rounds that would close the holes, and puts their values
   * back.
   */
  private void reopen(long[] before, long[] holes, long[] plane) {
    long eightsBelow = 0;
    long eightsFarBelow = 0;
    long foursBelow = 0;
    long twosBelow = 0;
    long onesBelow = 0;
    for (int i = plane.length - 1; i >= 0; i--) {
      int at = FIELDS * i;
      long eights = plane[i];
      long fours = Bits.blend(eights, eightsFarBelow, words[at + 3]);
      long twos = Bits.blend(fours, foursBelow, words[at + 2]);
      long ones =
          Bits.blend(twos, (twos >>> (2 * PITCH)) | (twosBelow << (-2 * PITCH)), words[at + 1]);
      plane[i] =
          Bits.blend(
              Bits.blend(ones, (ones >>> PITCH) | (onesBelow << -PITCH), words[at]),
              before[i],
              holes[i]);
      eightsFarBelow = eightsBelow;
      eightsBelow = eights;
      foursBelow = fours;
      twosBelow = twos;
      onesBelow = ones;
    }
  }
}
