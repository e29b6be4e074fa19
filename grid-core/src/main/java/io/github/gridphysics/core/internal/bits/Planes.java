package io.github.gridphysics.core.internal.bits;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Operations on the codes held in a grid's planes, 64 cells at a time.
 *
 * <p>Most games have three planes or fewer, and a loop over so few costs more than its work. So the
 * busiest methods take the first three by name.
 */
public final class Planes {
  /** The code of a value that the grid does not hold. No cell has it. */
  public static final int ABSENT = -1;

  /** The planes of a grid in which every cell has the code 0. */
  @SuppressWarnings("MutablePublicArray") // It has no elements.
  public static final long[][] NONE = {};

  private Planes() {}

  /** Returns how many planes it takes to tell {@code codes} codes apart: none for one code. */
  public static int countFor(int codes) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(codes, 1) - 1);
  }

  /** Returns the code of a cell. */
  public static int get(long[][] planes, int index) {
    int code = bit(planes, 0, index) | bit(planes, 1, index) | bit(planes, 2, index);
    for (int p = 3; p < planes.length; p++) {
      code |= bit(planes, p, index);
    }
    return code;
  }

  private static int bit(long[][] planes, int p, int index) {
    return p < planes.length ? ((int) (planes[p][index >>> 6] >>> index) & 1) << p : 0;
  }

  /** Replaces the code of a cell, in place. */
  public static void set(long[][] planes, int index, int code) {
    setBit(planes, 0, index, code);
    setBit(planes, 1, index, code);
    setBit(planes, 2, index, code);
    for (int p = 3; p < planes.length; p++) {
      setBit(planes, p, index, code);
    }
  }

  /** Does {@link #set} for a code that may need one more plane, and returns the planes. */
  public static long[][] setGrowing(Shape shape, long[][] planes, int index, int code) {
    long[][] result =
        (code >>> planes.length) == 0 ? planes : resize(shape, planes, planes.length + 1);
    set(result, index, code);
    return result;
  }

  /** Moves the code of one cell to another in place, and leaves {@code emptyCode} behind. */
  public static void move(long[][] planes, int from, int to, int emptyCode) {
    int code = get(planes, from);
    set(planes, from, emptyCode);
    set(planes, to, code);
  }

  private static void setBit(long[][] planes, int p, int index, int code) {
    if (p < planes.length) {
      long[] plane = planes[p];
      plane[index >>> 6] ^= (plane[index >>> 6] ^ Bits.broadcast(code, p)) & (1L << index);
    }
  }

  /** Returns the cells of one word that do not have {@code code}, and perhaps its padding. */
  public static long others(long[][] planes, int word, int code) {
    long different =
        differ(planes, 0, word, code)
            | differ(planes, 1, word, code)
            | differ(planes, 2, word, code);
    for (int p = 3; p < planes.length; p++) {
      different |= differ(planes, p, word, code);
    }
    return different;
  }

  /**
   * Returns the cells of a word that differ from {@code code} in plane {@code p}: none, if there is
   * no such plane.
   */
  public static long differ(long[][] planes, int p, int word, int code) {
    return p < planes.length ? planes[p][word] ^ Bits.broadcast(code, p) : 0;
  }

  /**
   * Returns whether some cell of {@code cells} has {@code code}. Stops at the first, from the
   * bottom.
   */
  public static boolean occursIn(long[][] planes, long[] cells, int code) {
    for (int i = cells.length - 1; i >= 0; i--) {
      if ((cells[i] & ~others(planes, i, code)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a cell other than the one at {@code index} has {@code code}. */
  public static boolean occursElsewhere(Shape shape, long[][] planes, int code, int index) {
    for (int i = shape.words() - 1; i >= 0; i--) {
      long same = i == (index >>> 6) ? ~(1L << index) : -1L;
      for (int p = planes.length - 1; p >= 0 && same != 0; p--) {
        same &= ~(planes[p][i] ^ Bits.broadcast(code, p));
      }
      if (same != 0 && (same & shape.cellsIn(i)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two lists of as many planes hold the same codes. */
  public static boolean equal(long[][] first, long[][] second) {
    for (int p = 0; p < first.length; p++) {
      if (!Arrays.equals(first[p], second[p])) {
        return false;
      }
    }
    return true;
  }

  /** Returns, in a new plane, the cells that have {@code code}. */
  public static long[] select(Shape shape, long[][] planes, int code) {
    return compare(shape, planes, code, -1L);
  }

  /** Returns, in a new plane, the cells that do not have {@code code}. */
  public static long[] selectOthers(Shape shape, long[][] planes, int code) {
    return compare(shape, planes, code, 0);
  }

  /** Returns the cells that differ from {@code code}, exclusive-or {@code invert}. */
  private static long[] compare(Shape shape, long[][] planes, int code, long invert) {
    if (code == ABSENT || planes.length == 0) {
      return (code == ABSENT) == (invert == 0) ? shape.all().clone() : shape.newPlane();
    }
    // Three planes at once, which is all that most games have. Comparing one twice is harmless.
    int last = planes.length - 1;
    long[] first = planes[0];
    long[] second = planes[Math.min(1, last)];
    long[] third = planes[last];
    long a = Bits.broadcast(code, 0);
    long b = Bits.broadcast(code, Math.min(1, last));
    long c = Bits.broadcast(code, last);
    long cells = shape.wordMask();
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = (((first[i] ^ a) | (second[i] ^ b) | (third[i] ^ c)) ^ invert) & cells;
    }
    for (int p = 2; p < last; p++) {
      long[] plane = planes[p];
      long bit = Bits.broadcast(code, p);
      for (int i = 0; i < result.length; i++) {
        result[i] = (((result[i] ^ invert) | (plane[i] ^ bit)) ^ invert) & cells;
      }
    }
    return shape.trim(result);
  }

  /** Returns new planes, with {@code code} in the given cells. */
  public static long[][] overwrite(long[][] planes, long[] cells, int code) {
    long[][] result = blank(cells.length, planes.length);
    for (int i = 0; i < cells.length; i++) {
      overwrite(planes, result, 0, i, cells[i], code);
      overwrite(planes, result, 1, i, cells[i], code);
      overwrite(planes, result, 2, i, cells[i], code);
      for (int p = 3; p < planes.length; p++) {
        overwrite(planes, result, p, i, cells[i], code);
      }
    }
    return result;
  }

  private static void overwrite(
      long[][] planes, long[][] result, int p, int word, long cells, int code) {
    if (p < planes.length) {
      result[p][word] = planes[p][word] ^ (differ(planes, p, word, code) & cells);
    }
  }

  /** Returns the same codes in {@code count} planes, sharing the planes that stay. */
  public static long[][] resize(Shape shape, long[][] planes, int count) {
    long[][] result = new long[count][];
    for (int p = 0; p < count; p++) {
      result[p] = p < planes.length ? planes[p] : shape.newPlane();
    }
    return result;
  }

  /** Returns {@code count} new planes with no cell set. */
  public static long[][] blank(int words, int count) {
    if (count == 3) {
      return new long[][] {new long[words], new long[words], new long[words]};
    }
    long[][] planes = new long[count][];
    for (int p = 0; p < count; p++) {
      planes[p] = new long[words];
    }
    return planes;
  }

  /** Returns a copy that may be written. */
  public static long[][] copy(long[][] planes) {
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] = planes[p].clone();
    }
    return result;
  }

  /** Applies {@code operator} to each plane. */
  public static long[][] map(long[][] planes, UnaryOperator<long[]> operator) {
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] = operator.apply(planes[p]);
    }
    return result;
  }
}
