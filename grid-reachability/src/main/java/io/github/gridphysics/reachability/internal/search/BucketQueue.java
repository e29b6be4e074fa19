package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue for a search in which the lowest total never decreases: multi-level buckets
 * (Denardo and Fox, 1979).
 *
 * <p>Totals are read as numbers in base 64. A cell's level is the highest digit in which its total
 * differs from the last total taken. When the lowest level is empty, the first bucket of the next
 * level is redistributed.
 *
 * <p>The lowest buckets are as wide as the cheapest move allows. No cell in such a bucket can
 * improve the total of another, so their order does not matter.
 */
public final class BucketQueue {
  /** What {@link #take} returns if there is no cell. */
  public static final int EMPTY = -1;

  private static final int LEVELS = 10;

  private final int shift;
  private final IntToLongFunction totals;
  private final @Nullable IntList[] buckets = new IntList[LEVELS * Long.SIZE];

  /** For each level, a bit for each bucket that has a cell. */
  private final long[] occupied = new long[LEVELS];

  private long current;

  /** The bucket that is being emptied. */
  private IntList nearest = new IntList();

  /** {@code totals} gives the best total so far of a cell that has been added. */
  public BucketQueue(int cheapestMove, IntToLongFunction totals) {
    this.shift = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(cheapestMove);
    this.totals = totals;
  }

  /** Lets an empty queue take any total again. */
  void rewind() {
    current = 0;
    nearest = new IntList(2);
  }

  /** Adds a cell, which may be there already with a greater total. */
  public void add(int index, long total) {
    long key = total >>> shift;
    int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros((key ^ current) | 1)) / 6;
    int digit = (int) (key >>> (6 * level)) & 63;
    occupied[level] |= 1L << digit;
    bucket(level, digit).add(index);
  }

  /**
   * Removes and returns one of the nearest cells, or {@code EMPTY}. A cell may come more than once.
   */
  public int take() {
    // After a move that cost nothing, the bucket that has just been emptied comes up again.
    while (nearest.isEmpty()) {
      if (!advance()) {
        return EMPTY;
      }
    }
    return nearest.removeLast();
  }

  /** Returns whether {@link #take} would go on to a bucket of greater totals. */
  boolean isBucketEmpty() {
    return nearest.isEmpty();
  }

  /** Goes on to the next bucket that has a cell, if there is one. */
  private boolean advance() {
    while (occupied[0] == 0) {
      int level = Bits.nextWord(occupied, 1);
      if (level == LEVELS) {
        return false;
      }
      redistribute(level, Long.numberOfTrailingZeros(occupied[level]));
    }
    current = (current & -64) | Long.numberOfTrailingZeros(occupied[0]);
    nearest = bucket(0, (int) current & 63);
    occupied[0] &= occupied[0] - 1;
    return true;
  }

  /**
   * Returns the total of the cell that has just been taken for the first time. If each bucket holds
   * only one total, that needs no lookup.
   */
  long totalOf(int index) {
    return shift == 0 ? current : totals.applyAsLong(index);
  }

  private void redistribute(int level, int digit) {
    occupied[level] ^= 1L << digit;
    current = (((current >>> (6 * level)) & -64) | digit) << (6 * level);
    for (IntList bucket = bucket(level, digit); !bucket.isEmpty(); ) {
      int index = bucket.removeLast();
      long total = totals.applyAsLong(index);
      if ((total >>> shift) >= current) {
        add(index, total);
      }
    }
  }

  private IntList bucket(int level, int digit) {
    IntList bucket = buckets[Long.SIZE * level + digit];
    if (bucket == null) {
      bucket = new IntList();
      buckets[Long.SIZE * level + digit] = bucket;
    }
    return bucket;
  }
}
