package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Closes the gaps in a strip, in as many rounds as its longest fall has binary digits.
 *
 * <p>A cell falls by the number of gaps between it and the next fixed cell or the floor. The first
 * round moves by 1 the cells above an odd number of gaps, and then forgets every other gap. The
 * next does the same with a move of 2, then 4, and so on. No cell lands on another, and the parity
 * of 64 lanes is one exclusive-or.
 */
final class Compaction {
  /** From this many rows, two vectorised passes are quicker than one plain one. */
  private static final int TALL = 64;

  /** For each round, the places from which a cell moves. */
  private final List<long[]> rounds = new ArrayList<>();

  /** Scratch for {@link #moveDownTall}, or null if the strip is short. */
  private final long @Nullable [] inFlight;

  /** Plans the rounds, which uses up {@code gaps}. */
  private Compaction(long[] gaps, long[] fixed) {
    inFlight = gaps.length < TALL ? null : new long[gaps.length];
    boolean more = !Bits.isEmpty(gaps);
    while (more) {
      long[] moving = new long[gaps.length];
      long odd = 0;
      long remaining = 0;
      for (int row = gaps.length - 1; row >= 0; row--) {
        long gap = gaps[row];
        moving[row] = odd;
        gaps[row] = gap & odd;
        remaining |= gap & odd;
        odd = (odd ^ gap) & ~fixed[row];
      }
      rounds.add(moving);
      more = remaining != 0;
    }
  }

  static Strip.Motion settle(Strip strip) {
    long[] loose = strip.loose();
    long[] fixed = strip.fixed();
    long[] gaps = new long[loose.length];
    long underLoose = 0;
    for (int row = 0; row < gaps.length; row++) {
      underLoose = (underLoose | loose[row]) & ~fixed[row];
      gaps[row] = underLoose & ~loose[row];
    }
    Compaction cells = new Compaction(gaps, fixed);
    if (Bits.isEmpty(strip.holes())) {
      return cells::pack;
    }
    // Holes counted as gaps, which packs the cells too tightly. Spread them out again, by undoing
    // what would pack all the places that are not holes.
    Compaction places = new Compaction(strip.holes().clone(), fixed);
    long[] usable = new long[loose.length];
    Arrays.setAll(usable, row -> ~strip.holes()[row] & ~fixed[row]);
    places.narrowTo(usable);
    return cargo -> {
      cells.pack(cargo);
      places.unpack(cargo);
    };
  }

  private void pack(long[] cargo) {
    for (int round = 0; round < rounds.size(); round++) {
      moveDown(cargo, rounds.get(round), 1 << round);
    }
  }

  private void moveDown(long[] cargo, long[] moving, int distance) {
    if (inFlight != null) {
      moveDownTall(cargo, moving, distance, inFlight);
      return;
    }
    for (int row = cargo.length - distance - 1; row >= 0; row--) {
      long bits = cargo[row] & moving[row];
      cargo[row] ^= bits;
      cargo[row + distance] |= bits;
    }
  }

  /** Shifts by copying, since the JIT does not vectorise a loop that writes at an offset. */
  private static void moveDownTall(long[] cargo, long[] moving, int distance, long[] bits) {
    for (int row = 0; row < cargo.length; row++) {
      bits[row] = cargo[row] & moving[row];
    }
    System.arraycopy(bits, 0, bits, distance, cargo.length - distance);
    Arrays.fill(bits, 0, distance, 0);
    for (int row = 0; row < cargo.length; row++) {
      cargo[row] = cargo[row] & ~moving[row] | bits[row];
    }
  }

  /** Keeps only the moves that packing {@code cells} makes, so that they can be undone. */
  private void narrowTo(long[] cells) {
    for (int round = 0; round < rounds.size(); round++) {
      rounds.set(round, Bits.and(rounds.get(round), cells));
      moveDown(cells, rounds.get(round), 1 << round);
    }
  }

  private void unpack(long[] cargo) {
    for (int round = rounds.size() - 1; round >= 0; round--) {
      long[] moving = rounds.get(round);
      int distance = 1 << round;
      for (int row = 0; row < cargo.length - distance; row++) {
        long bits = cargo[row + distance] & moving[row];
        cargo[row + distance] ^= bits;
        cargo[row] |= bits;
      }
    }
  }
}
