package io.github.gridphysics.core.internal.base;

/**
 * Hashing for positions and boards. Solvers keep many similar ones in hash tables, where the usual
 * {@code 31 * hash + next} makes whole families of them collide.
 */
public final class Hashes {
  /** An odd number with well-mixed bits: 2^64 divided by the golden ratio. */
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** Returns the hash of a sequence, from the hash of its start and its next element. */
  public static long combine(long hash, long next) {
    return (Long.rotateLeft(hash, 29) ^ next) * MULTIPLIER;
  }

  /**
   * Returns the hash of a plane, from the hash of its start and its next word. A product alone
   * would keep a change of a high bit in the high bits, where the next word could undo it. Zeroes
   * give 0.
   */
  public static long combineWord(long hash, long word) {
    long product = (hash ^ word) * MULTIPLIER;
    return (product ^ (product >>> 32)) * MULTIPLIER;
  }
}
