package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.LEFT;

import io.github.gridphysics.core.Direction;

/**
 * Settles sideways a board whose rows fit in a word, which is much quicker than turning it.
 *
 * <p>These are the rounds of {@link ColumnCompaction}, done along a word instead of across words.
 */
final class RowCompaction {
  private RowCompaction() {}

  static void settle(Strip strip, Direction toward) {
    long[] cargo = strip.cargo;
    int spare = Long.SIZE - strip.width;
    int spareCargo = Long.SIZE - strip.width * Long.bitCount(strip.copies);
    for (int row = 0; row < cargo.length; row++) {
      if (toward == LEFT) {
        cargo[row] = packLeft(strip, cargo[row], strip.loose[row], strip.fixed[row]);
      } else {
        long packed =
            packLeft(
                strip,
                mirror(cargo[row], spareCargo),
                mirror(strip.loose[row], spare),
                mirror(strip.fixed[row], spare));
        cargo[row] = mirror(packed, spareCargo);
      }
    }
  }

  private static long mirror(long bits, int unused) {
    return Long.reverse(bits) >>> unused;
  }

  private static long packLeft(Strip strip, long cargo, long loose, long fixed) {
    long open = ~fixed & strip.lanes;
    long gaps = open & ~loose;
    for (int distance = 1; distance < strip.width; distance *= 2) {
      long odd = parityUpTo(gaps << 1);
      // Count afresh after a fixed cell. Adding 1 to the open run there flips all of it.
      odd = (odd ^ open ^ (open + ((odd & fixed) << 1 & open))) & open;
      long moving = cargo & odd * strip.copies;
      cargo ^= moving ^ moving >>> distance;
      gaps &= odd;
    }
    return cargo;
  }

  /** Returns, in each bit, the parity of the bits at and below it. */
  private static long parityUpTo(long bits) {
    bits ^= bits << 1;
    bits ^= bits << 2;
    bits ^= bits << 4;
    bits ^= bits << 8;
    bits ^= bits << 16;
    return bits ^ bits << 32;
  }
}
