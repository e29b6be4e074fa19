package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.MoveSource;

/**
 * The rounds of a {@link Compaction}, on lanes that run toward higher indexes.
 *
 * <p>On a game board, most of the cost is loop overhead and range checks. So each loop counts in
 * one direction, shifts by constants where it can, and moves three planes at once. If fewer than
 * three are left, it moves the last plane twice. That is harmless, since it reads all three before
 * it writes.
 */
final class CompactionRounds {
  private final int step;

  /** The lanes that run toward lower indexes, along which gaps are counted. */
  private final Lanes upward;

  private final int emptyCode;
  private final long[] through;

  CompactionRounds(Lanes lanes, int emptyCode, long[] through) {
    this.step = Math.abs(lanes.step());
    this.upward = lanes.step() > 0 ? lanes.reversed() : lanes;
    this.emptyCode = emptyCode;
    this.through = through;
  }

  /**
   * Writes the packed planes to {@code after}, which may be the same as {@code before}. It
   * overwrites {@code gaps}, and returns the total distance.
   */
  long pack(long[][] before, long[] gaps, long[][] after) {
    long[] moving = new long[gaps.length];
    long[][] from = before;
    if (step >= Long.SIZE) {
      for (int p = 0; p < after.length; p++) {
        System.arraycopy(before[p], 0, after[p], 0, gaps.length);
      }
    }
    long distance = 0;
    boolean more = true;
    for (int steps = 1; more; steps *= 2) {
      more = halve(gaps, moving);
      int offset = steps * step;
      long moved = 0;
      for (int p = 0; p < after.length; p += 3) {
        moved =
            offset < Long.SIZE
                ? moveBits(from, after, p, moving, offset)
                : moveWords(after, p, moving, offset >>> 6);
      }
      distance += moved * steps;
      from = after;
    }
    // With more than three planes, the count of moved cells is incomplete.
    return after.length <= 3 ? distance : MoveSource.UNKNOWN;
  }

  /**
   * Finds the cells above an odd number of gaps, forgets the odd gaps, and returns whether any
   * remain.
   */
  private boolean halve(long[] gaps, long[] odd) {
    long[] through = this.through;
    long remaining = 0;
    if (step >= Long.SIZE) {
      int stride = step >>> 6;
      for (int i = gaps.length - 1; i >= 0; i--) {
        odd[i] = (gaps[i] ^ Bits.word(odd, i + stride)) & through[i];
        gaps[i] &= ~odd[i];
        remaining |= gaps[i];
      }
      return remaining != 0;
    }
    long cells = 0;
    for (int i = gaps.length - 1; i >= 0; i--) {
      cells = upward.parityInWord(gaps[i] ^ upward.carryFrom(cells), through[i]);
      odd[i] = cells;
      gaps[i] &= ~cells;
      remaining |= gaps[i];
    }
    return remaining != 0;
  }

  /** Moves cells by less than a word, and returns how many of them were not empty. */
  private long moveBits(long[][] from, long[][] to, int p, long[] moving, int offset) {
    int q = Math.min(p + 1, to.length - 1);
    int r = Math.min(p + 2, to.length - 1);
    long spill = ~(-1L << offset);
    long spiltA = 0;
    long spiltB = 0;
    long spiltC = 0;
    long count = 0;
    for (int i = 0; i < moving.length; i++) {
      long a = from[p][i];
      long b = from[q][i];
      long c = from[r][i];
      long x = (a ^ Bits.broadcast(emptyCode, p)) & moving[i];
      long y = (b ^ Bits.broadcast(emptyCode, q)) & moving[i];
      long z = (c ^ Bits.broadcast(emptyCode, r)) & moving[i];
      count += Long.bitCount(x | y | z);
      to[p][i] = a ^ x ^ (x << offset) ^ spiltA;
      to[q][i] = b ^ y ^ (y << offset) ^ spiltB;
      to[r][i] = c ^ z ^ (z << offset) ^ spiltC;
      spiltA = Long.rotateLeft(x, offset) & spill;
      spiltB = Long.rotateLeft(y, offset) & spill;
      spiltC = Long.rotateLeft(z, offset) & spill;
    }
    return count;
  }

  /** Moves cells by whole words in place, and returns how many of them were not empty. */
  private long moveWords(long[][] planes, int p, long[] moving, int words) {
    int q = Math.min(p + 1, planes.length - 1);
    int r = Math.min(p + 2, planes.length - 1);
    long[] a = planes[p];
    long[] b = planes[q];
    long[] c = planes[r];
    long count = 0;
    for (int i = moving.length - 1 - words; i >= 0; i--) {
      long x = (a[i] ^ Bits.broadcast(emptyCode, p)) & moving[i];
      long y = (b[i] ^ Bits.broadcast(emptyCode, q)) & moving[i];
      long z = (c[i] ^ Bits.broadcast(emptyCode, r)) & moving[i];
      count += Long.bitCount(x | y | z);
      toggle(a, b, c, i, x, y, z);
      toggle(a, b, c, i + words, x, y, z);
    }
    return count;
  }

  private static void toggle(long[] a, long[] b, long[] c, int word, long x, long y, long z) {
    long newB = b[word] ^ y;
    long newC = c[word] ^ z;
    a[word] ^= x;
    b[word] = newB;
    c[word] = newC;
  }

  /**
   * Spreads packed cells out again, in place, so that they skip {@code gaps}. It runs the rounds
   * that would close those gaps in reverse order, down to the round that moves by {@code steps}.
   * The recursion is at most 20 deep. The codes left in the gaps are undefined.
   */
  void reopen(long[][] planes, long[] gaps, int steps) {
    long[] moving = new long[gaps.length];
    if (halve(gaps, moving)) {
      reopen(planes, gaps, 2 * steps);
    }
    int offset = steps * step;
    int words = Math.max(1, offset >>> 6);
    long own = offset < Long.SIZE ? -1L << offset : 0;
    for (int p = 0; p < planes.length; p += 3) {
      long[] a = planes[p];
      long[] b = planes[Math.min(p + 1, planes.length - 1)];
      long[] c = planes[Math.min(p + 2, planes.length - 1)];
      for (int i = 0; i < moving.length; i++) {
        // No cell comes from beyond the end of the plane, so it does not matter which word is read
        // there.
        int next = Math.min(i + words, moving.length - 1);
        toggle(
            a,
            b,
            c,
            i,
            changes(a[i], a[next], own, offset) & moving[i],
            changes(b[i], b[next], own, offset) & moving[i],
            changes(c[i], c[next], own, offset) & moving[i]);
      }
    }
  }

  /** Returns where a word differs from the bits that are {@code offset} further on. */
  private static long changes(long word, long next, long own, int offset) {
    return word ^ Long.rotateRight((word & own) | (next & ~own), offset);
  }
}
