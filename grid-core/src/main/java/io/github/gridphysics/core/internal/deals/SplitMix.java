package io.github.gridphysics.core.internal.deals;

/**
 * The generator behind a dealer's seeds: SplitMix64, of Steele, Lea and Flood (2014). The
 * platform's own generators differ from one platform to the next. <b>Its numbers must never
 * change.</b>
 */
public final class SplitMix {
  private long state;

  /** Starts the sequence of a seed. */
  public SplitMix(long seed) {
    state = seed;
  }

  /** Returns a number from 0 up to but not including {@code bound}. */
  public int below(int bound) {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return (int) ((((bits ^ (bits >>> 31)) >>> 32) * bound) >>> 32);
  }

  /** Returns the numbers below {@code size}, in a random order. */
  public int[] permutation(int size) {
    int[] order = new int[size];
    for (int k = 0; k < size; k++) {
      int other = below(k + 1);
      order[k] = order[other];
      order[other] = k;
    }
    return order;
  }
}
