package io.github.gridphysics.core.internal.bits;

import java.util.function.IntConsumer;

/** Operations on words and on single planes. Each takes at most one pass. */
public final class Bits {
  /** The lowest bit of each byte. */
  public static final long BYTE_LOWS = 0x0101010101010101L;

  private Bits() {}

  /** Returns a word in which every bit is bit {@code index} of {@code code}. */
  public static long broadcast(int code, int index) {
    return -((code >>> index) & 1);
  }

  /** Returns a word in which {@code bits} is repeated every {@code period} bits. */
  public static long repeat(long bits, int period) {
    for (int shift = period; shift < Long.SIZE; shift *= 2) {
      bits |= bits << shift;
    }
    return bits;
  }

  /**
   * Returns a word with the bits from {@code from} (inclusive) to {@code to} (exclusive) set. Both
   * are clamped to the word.
   */
  public static long range(int from, int to) {
    int low = Math.max(from, 0);
    int high = Math.min(to, Long.SIZE);
    return low < high ? (-1L << low) & (-1L >>> -high) : 0;
  }

  /** Adds up the positions of the set bits, one binary digit of the position at a time. */
  public static int sumOfPositions(long bits) {
    return Long.bitCount(bits & 0xAAAAAAAAAAAAAAAAL)
        + 2 * Long.bitCount(bits & 0xCCCCCCCCCCCCCCCCL)
        + 4 * Long.bitCount(bits & 0xF0F0F0F0F0F0F0F0L)
        + 8 * Long.bitCount(bits & 0xFF00FF00FF00FF00L)
        + 16 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
        + 32 * Long.bitCount(bits & 0xFFFFFFFF00000000L);
  }

  /** Returns the index of the lowest cell in {@code bits}, which are from word {@code word}. */
  public static int firstIndex(int word, long bits) {
    return (word << 6) + Long.numberOfTrailingZeros(bits);
  }

  /** Returns {@code word}, with the bits that are set in {@code bits} taken from {@code other}. */
  public static long blend(long word, long other, long bits) {
    return word ^ ((word ^ other) & bits);
  }

  /** Returns a word of a plane, or zero beyond either end. */
  public static long word(long[] plane, int word) {
    return word >= 0 && word < plane.length ? plane[word] : 0;
  }

  /** Returns the 64 bits of a plane from any index, with zeroes beyond either end. */
  public static long window(long[] plane, int index) {
    return join(word(plane, index >> 6), word(plane, (index >> 6) + 1), index);
  }

  /** Returns the 64 bits of two words that start at bit {@code shift % 64} of the lower. */
  public static long join(long low, long high, int shift) {
    // It takes two shifts, because Java treats a shift by 64 as a shift by 0.
    return (low >>> shift) | ((high << 1) << ~shift);
  }

  /** Returns whether a cell is set. It is false for padding, and for an index outside the plane. */
  public static boolean get(long[] plane, int index) {
    return bit(plane, index) != 0;
  }

  /** Returns what {@link #get} does, as 1 or 0. */
  public static int bit(long[] plane, int index) {
    return (int) (word(plane, index >> 6) >>> index) & 1;
  }

  /** Sets a cell, in place. */
  public static void set(long[] plane, int index) {
    plane[index >>> 6] |= 1L << index;
  }

  /** Clears a cell, in place. */
  public static void clear(long[] plane, int index) {
    plane[index >>> 6] &= ~(1L << index);
  }

  /** Sets the indexes {@code from} to {@code to}, in place. */
  public static void setRun(long[] plane, int from, int to) {
    if (from >= to) {
      return;
    }
    int last = (to - 1) >>> 6;
    long head = -1L << from;
    for (int i = from >>> 6; i < last; i++) {
      plane[i] |= head;
      head = -1L;
    }
    plane[last] |= head & (-1L >>> -to);
  }

  /**
   * Returns a copy that may be written. For the short planes of a game board, this is faster than
   * {@code clone}.
   */
  public static long[] copy(long[] plane) {
    return switch (plane.length) {
      case 1 -> new long[] {plane[0]};
      case 2 -> new long[] {plane[0], plane[1]};
      case 3 -> new long[] {plane[0], plane[1], plane[2]};
      default -> plane.clone();
    };
  }

  /** Returns a copy of a plane, with one bit changed. */
  public static long[] toggled(long[] plane, int index) {
    long[] copy = copy(plane);
    copy[index >>> 6] ^= 1L << index;
    return copy;
  }

  /** Returns the cells that are not set, in a new plane. */
  public static long[] complement(Layout layout, long[] plane) {
    long[] result = new long[plane.length];
    long mask = layout.wordMask();
    for (int i = 0; i < result.length; i++) {
      result[i] = ~plane[i] & mask;
    }
    return layout.trim(result);
  }

  /** Returns a new plane of the cells that are set in both planes. */
  public static long[] and(long[] first, long[] second) {
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = first[i] & second[i];
    }
    return result;
  }

  /** Returns a new plane of the cells that are set in either plane. */
  public static long[] or(long[] first, long[] second) {
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = first[i] | second[i];
    }
    return result;
  }

  /** Returns a new plane of the cells that are set in the first plane and not in the second. */
  public static long[] andNot(long[] first, long[] second) {
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = first[i] & ~second[i];
    }
    return result;
  }

  /** Sets the given cells in place, and returns the plane. */
  public static long[] orInPlace(long[] plane, long[] cells) {
    for (int i = 0; i < plane.length; i++) {
      plane[i] |= cells[i];
    }
    return plane;
  }

  /** Clears the given cells in place, and returns the plane. */
  public static long[] andNotInPlace(long[] plane, long[] cells) {
    for (int i = 0; i < plane.length; i++) {
      plane[i] &= ~cells[i];
    }
    return plane;
  }

  /** Clears all but the given cells in place, and returns the plane. */
  public static long[] andInPlace(long[] plane, long[] cells) {
    for (int i = 0; i < plane.length; i++) {
      plane[i] &= cells[i];
    }
    return plane;
  }

  /** Returns whether some cell is set in both planes. */
  public static boolean intersects(long[] first, long[] second) {
    for (int i = 0; i < first.length; i++) {
      if ((first[i] & second[i]) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether every one of {@code cells} is set. */
  public static boolean containsAll(long[] plane, long[] cells) {
    for (int i = 0; i < plane.length; i++) {
      if ((cells[i] & ~plane[i]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns the number of cells set. */
  public static int count(long[] plane) {
    int count = 0;
    for (long word : plane) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns the first word at or after {@code from} that is not zero, or the plane's length. */
  public static int nextWord(long[] plane, int from) {
    int i = from;
    while (i < plane.length && plane[i] == 0) {
      i++;
    }
    return i;
  }

  /** Returns the number of words up to and including the last that is not zero. */
  public static int endWord(long[] plane) {
    int end = plane.length;
    while (end > 0 && plane[end - 1] == 0) {
      end--;
    }
    return end;
  }

  /** Returns whether no cell is set. */
  public static boolean isEmpty(long[] plane) {
    return nextWord(plane, 0) == plane.length;
  }

  /** Gives {@code action} the index of each cell that is set, in reading order. */
  public static void forEach(long[] plane, IntConsumer action) {
    for (int i = 0; i < plane.length; i++) {
      for (long bits = plane[i]; bits != 0; bits &= bits - 1) {
        action.accept(firstIndex(i, bits));
      }
    }
  }
}
