package io.github.gridphysics.core.internal.base;

/**
 * Hashing for positions and boards. Solvers keep many similar boards in hash tables, and the usual
 * {@code 31 * hash + next} makes whole families of them collide.
 */
public final class Hashes {
  /** An odd number with well-mixed bits: 2^64 divided by the golden ratio. */
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** Adds the next element of a sequence to the hash so far. */
  public static long combine(long hash, long next) {
    return (Long.rotateLeft(hash, 29) ^ next) * MULTIPLIER;
  }

  /**
   * Adds the next word of a plane to the hash so far. It multiplies twice: after one product, a
   * change in a high bit stays in the high bits, where the next word could undo it. All zeroes give
   * 0.
   */
  public static long combineWord(long hash, long word) {
    long product = (hash ^ word) * MULTIPLIER;
    return (product ^ (product >>> 32)) * MULTIPLIER;
  }
}
