package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Settles a strip downward, in as many rounds as its longest fall has binary digits.
 *
 * <p>A cell falls by the number of gaps between it and the next fixed cell or the floor. The first
 * round moves by 1 the cells above an odd number of gaps, and then forgets every other gap. The
 * next does the same with a move of 2, then 4, and so on. No cell lands on another, and the parity
 * of 64 lanes is one exclusive-or.
 *
 * <p>Holes count as gaps, which packs the cells too tightly. They are then spread out again, by
 * undoing the rounds that would pack all the places that are not holes.
 */
final class ColumnCompaction {
  private ColumnCompaction() {}

  static void settle(Strip strip) {
    long[] gaps = new long[strip.cargo.length];
    long underLoose = 0;
    long anyGap = 0;
    for (int row = 0; row < gaps.length; row++) {
      underLoose = (underLoose | strip.loose[row]) & ~strip.fixed[row];
      gaps[row] = underLoose & ~strip.loose[row];
      anyGap |= gaps[row];
    }
    long[] moved = new long[gaps.length];
    boolean more = anyGap != 0;
    for (int distance = 1; more; distance *= 2) {
      more = round(strip.cargo, strip.copies, gaps, strip.fixed, distance, moved);
    }
    if (strip.holes != null) {
      spreadOverHoles(strip, strip.holes);
    }
  }

  /**
   * Does one round, notes in {@code moved} the bits that left each row, and says if gaps remain.
   */
  private static boolean round(
      long[] cargo, long copies, long[] gaps, long[] fixed, int distance, long[] moved) {
    // Each remaining gap stands for this many, so none is in a lower row.
    int lowest = cargo.length - distance;
    long odd = gaps[lowest];
    long remaining = 0;
    for (int row = lowest - 1; row >= 0; row--) {
      long moving = cargo[row] & odd * copies;
      moved[row] = moving;
      cargo[row] ^= moving;
      cargo[row + distance] |= moving;
      long gap = gaps[row];
      gaps[row] = gap & odd;
      remaining |= gap & odd;
      odd = (odd ^ gap) & ~fixed[row];
    }
    return remaining != 0;
  }

  private static void spreadOverHoles(Strip strip, long[] holes) {
    long[] cargo = strip.cargo;
    long[] places = new long[cargo.length];
    Arrays.setAll(places, row -> ~(holes[row] | strip.fixed[row]) & strip.lanes);
    long[] gaps = holes.clone();
    List<long[]> rounds = new ArrayList<>();
    boolean more = !Bits.isEmpty(gaps);
    while (more) {
      long[] moved = new long[cargo.length];
      more = round(places, 1, gaps, strip.fixed, 1 << rounds.size(), moved);
      rounds.add(moved);
    }
    for (int i = rounds.size() - 1; i >= 0; i--) {
      long[] moved = rounds.get(i);
      int distance = 1 << i;
      for (int row = 0; row < cargo.length - distance; row++) {
        long rising = cargo[row + distance] & moved[row] * strip.copies;
        cargo[row + distance] ^= rising;
        cargo[row] |= rising;
      }
    }
  }
}
