package io.github.gridphysics.core.internal.bits;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Operations on the codes held in a grid's planes, 64 cells at a time.
 *
 * <p>Most games have three planes or fewer, and a loop that short costs more to set up than to run.
 * So the busiest methods unroll the first three planes. {@link #get} unrolls four, because the JIT
 * compiles a user's loop again when a grid first takes a new branch in it.
 */
public final class Planes {
  /** The code of a value that the grid does not hold. No cell has it. */
  public static final int ABSENT = -1;

  /** The planes of a grid in which every cell has the code 0. */
  @SuppressWarnings("MutablePublicArray") // It has no elements.
  public static final long[][] NONE = {};

  /** The most codes that {@link #selectByTable} takes. */
  public static final int TABLE_CODES = 16;

  private Planes() {}

  /** Returns how many planes it takes to tell {@code codes} codes apart: none for one code. */
  public static int countFor(int codes) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(codes, 1) - 1);
  }

  /** Returns the code of a cell. */
  public static int get(long[][] planes, int index) {
    int last = planes.length - 1;
    if (last < 0) {
      return 0;
    }
    // The code is put together at the cell's own place in a word. A plane that does not exist is
    // read as the last one, and masked off at the end.
    int word = index >>> 6;
    long cell = 1L << index;
    long bits =
        (planes[0][word] & cell)
            | Long.rotateLeft(planes[Math.min(1, last)][word] & cell, 1)
            | Long.rotateLeft(planes[Math.min(2, last)][word] & cell, 2)
            | Long.rotateLeft(planes[Math.min(3, last)][word] & cell, 3);
    for (int p = 4; p < planes.length; p++) {
      bits |= Long.rotateLeft(planes[p][word] & cell, p);
    }
    return (int) Long.rotateRight(bits, index) & ((2 << last) - 1);
  }

  /** Returns whether two cells have the same code. */
  public static boolean haveSameCode(long[][] planes, int first, int second) {
    long unlike = 0;
    for (long[] plane : planes) {
      unlike |= (plane[first >>> 6] >>> first) ^ (plane[second >>> 6] >>> second);
    }
    return (unlike & 1) == 0;
  }

  /** Replaces the code of a cell, in place. */
  public static void set(long[][] planes, int index, int code) {
    int last = planes.length - 1;
    if (last < 0) {
      return;
    }
    setBit(planes, 0, index, code);
    setBit(planes, Math.min(1, last), index, code);
    setBit(planes, Math.min(2, last), index, code);
    for (int p = 3; p < planes.length; p++) {
      setBit(planes, p, index, code);
    }
  }

  /** Like {@link #set}, but adds a plane if the code needs one. Returns the planes. */
  public static long[][] setGrowing(Layout layout, long[][] planes, int index, int code) {
    long[][] result =
        (code >>> planes.length) == 0 ? planes : resize(layout, planes, planes.length + 1);
    set(result, index, code);
    return result;
  }

  private static void setBit(long[][] planes, int p, int index, int code) {
    long[] plane = planes[p];
    plane[index >>> 6] ^= (plane[index >>> 6] ^ Bits.broadcast(code, p)) & (1L << index);
  }

  /** Returns the cells of one word that do not have {@code code}. Padding bits may be set. */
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
   * Returns the cells of a word that differ from {@code code} in plane {@code p}. Returns 0 if
   * there is no such plane.
   */
  public static long differ(long[][] planes, int p, int word, int code) {
    return p < planes.length ? planes[p][word] ^ Bits.broadcast(code, p) : 0;
  }

  /** Returns the cells that have a code, given one word of each of four planes. */
  public static long having(int code, long a, long b, long c, long d) {
    return ~((a ^ Bits.broadcast(code, 0))
        | (b ^ Bits.broadcast(code, 1))
        | (c ^ Bits.broadcast(code, 2))
        | (d ^ Bits.broadcast(code, 3)));
  }

  /**
   * Returns whether any of {@code cells} has {@code code}. It searches from the last word, and
   * stops at the first find.
   */
  public static boolean occursIn(long[][] planes, long[] cells, int code) {
    for (int i = cells.length - 1; i >= 0; i--) {
      if ((cells[i] & ~others(planes, i, code)) != 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns a bit for each code that any of {@code cells} has. There must be at most four planes.
   */
  public static int codesIn(long[][] planes, long[] cells) {
    if (planes.length == 4) {
      long[][] three = {planes[0], planes[1], planes[2]};
      return codesIn(three, Bits.andNot(cells, planes[3]))
          | (codesIn(three, Bits.and(cells, planes[3])) << 8);
    }
    // For each value of the two low bits, the cells without the third bit and those with it.
    long low0 = 0;
    long low1 = 0;
    long low2 = 0;
    long low3 = 0;
    long high0 = 0;
    long high1 = 0;
    long high2 = 0;
    long high3 = 0;
    for (int i = 0; i < cells.length; i++) {
      long a = differ(planes, 0, i, 0);
      long b = differ(planes, 1, i, 0);
      long high = cells[i] & differ(planes, 2, i, 0);
      long low = cells[i] ^ high;
      low0 |= low & ~(a | b);
      low1 |= low & (a & ~b);
      low2 |= low & (b & ~a);
      low3 |= low & (a & b);
      high0 |= high & ~(a | b);
      high1 |= high & (a & ~b);
      high2 |= high & (b & ~a);
      high3 |= high & (a & b);
    }
    return any(low0)
        | (any(low1) << 1)
        | (any(low2) << 2)
        | (any(low3) << 3)
        | (any(high0) << 4)
        | (any(high1) << 5)
        | (any(high2) << 6)
        | (any(high3) << 7);
  }

  private static int any(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  /** Returns whether a cell other than the one at {@code index} has {@code code}. */
  public static boolean occursElsewhere(Layout layout, long[][] planes, int code, int index) {
    for (int i = layout.words() - 1; i >= 0; i--) {
      long same = i == (index >>> 6) ? ~(1L << index) : -1L;
      for (int p = planes.length - 1; p >= 0 && same != 0; p--) {
        same &= ~(planes[p][i] ^ Bits.broadcast(code, p));
      }
      if (same != 0 && (same & layout.cellsIn(i)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two arrays of planes hold the same codes. They must have the same length. */
  public static boolean equal(long[][] first, long[][] second) {
    for (int p = 0; p < first.length; p++) {
      if (!Arrays.equals(first[p], second[p])) {
        return false;
      }
    }
    return true;
  }

  /** Returns, in a new plane, the cells that have {@code code}. */
  public static long[] select(Layout layout, long[][] planes, int code) {
    return compare(layout, planes, code, -1L);
  }

  /** Returns, in a new plane, the cells that do not have {@code code}. */
  public static long[] selectOthers(Layout layout, long[][] planes, int code) {
    return compare(layout, planes, code, 0);
  }

  /**
   * Returns the cells that differ from {@code code} if {@code invert} is 0, or the cells that have
   * it if {@code invert} is -1.
   */
  private static long[] compare(Layout layout, long[][] planes, int code, long invert) {
    if (code == ABSENT || planes.length == 0) {
      return (code == ABSENT) == (invert == 0) ? layout.all().clone() : layout.newPlane();
    }
    int last = layout.words() - 1;
    if (last > 2) {
      return compareByLoop(layout, planes, code, invert);
    }
    // A game board has at most three words. They are unrolled, since a loop would cost more to
    // start than to run.
    long tail = (others(planes, last, code) ^ invert) & layout.cellsIn(last);
    if (last == 0) {
      return new long[] {tail};
    }
    long head = (others(planes, 0, code) ^ invert) & layout.wordMask();
    return last == 1
        ? new long[] {head, tail}
        : new long[] {head, (others(planes, 1, code) ^ invert) & layout.wordMask(), tail};
  }

  private static long[] compareByLoop(Layout layout, long[][] planes, int code, long invert) {
    // Compare three planes at once, which is all that most games have. Comparing a plane twice is
    // harmless.
    int last = planes.length - 1;
    long[] first = planes[0];
    long[] second = planes[Math.min(1, last)];
    long[] third = planes[last];
    long a = Bits.broadcast(code, 0);
    long b = Bits.broadcast(code, Math.min(1, last));
    long c = Bits.broadcast(code, last);
    long cells = layout.wordMask();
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
    return layout.trim(result);
  }

  /**
   * Returns a new plane of the cells whose code has its bit set in {@code table}. There must be at
   * most four planes.
   */
  public static long[] selectByTable(Layout layout, long[][] planes, int table) {
    if (planes.length == 0 || table == 0) {
      return (table & 1) == 0 ? layout.newPlane() : layout.all().clone();
    }
    if (planes.length == 4) {
      long[][] three = {planes[0], planes[1], planes[2]};
      long[] low = Bits.andNotInPlace(selectByTable(layout, three, table), planes[3]);
      return Bits.orInPlace(
          low, Bits.andInPlace(selectByTable(layout, three, table >>> 8), planes[3]));
    }
    // With fewer than three planes, repeat the table, so that the missing code bits make no
    // difference.
    int full =
        planes.length == 3 ? table : planes.length == 2 ? (table & 15) * 0x11 : (table & 3) * 0x55;
    long[] a = planes[0];
    long[] b = planes[Math.min(1, planes.length - 1)];
    long[] c = planes[planes.length - 1];
    long[] result = new long[a.length];
    for (int i = 0; i < result.length; i++) {
      result[i] =
          layout.wordMask()
              & Bits.blend(lookUp(full, a[i], b[i]), lookUp(full >>> 4, a[i], b[i]), c[i]);
    }
    return layout.trim(result);
  }

  private static long lookUp(int table, long low, long high) {
    return Bits.blend(
        Bits.blend(Bits.broadcast(table, 0), Bits.broadcast(table, 1), low),
        Bits.blend(Bits.broadcast(table, 2), Bits.broadcast(table, 3), low),
        high);
  }

  /** Returns new planes, with {@code code} in the given cells. */
  public static long[][] overwrite(long[][] planes, long[] cells, int code) {
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] = overwrite(planes[p], cells, Bits.broadcast(code, p));
    }
    return result;
  }

  private static long[] overwrite(long[] plane, long[] cells, long bit) {
    if (plane.length == 2) {
      return new long[] {Bits.blend(plane[0], bit, cells[0]), Bits.blend(plane[1], bit, cells[1])};
    }
    if (plane.length == 3) {
      return new long[] {
        Bits.blend(plane[0], bit, cells[0]),
        Bits.blend(plane[1], bit, cells[1]),
        Bits.blend(plane[2], bit, cells[2])
      };
    }
    long[] result = new long[plane.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = Bits.blend(plane[i], bit, cells[i]);
    }
    return result;
  }

  /** Returns the same codes in {@code count} planes, sharing the planes that stay. */
  public static long[][] resize(Layout layout, long[][] planes, int count) {
    if (count == 3 && planes.length >= 3) {
      return new long[][] {planes[0], planes[1], planes[2]};
    }
    long[][] result = new long[count][];
    for (int p = 0; p < count; p++) {
      result[p] = p < planes.length ? planes[p] : layout.newPlane();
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
    if (planes.length == 3) {
      return new long[][] {Bits.copy(planes[0]), Bits.copy(planes[1]), Bits.copy(planes[2])};
    }
    if (planes.length == 4) {
      return new long[][] {
        Bits.copy(planes[0]), Bits.copy(planes[1]), Bits.copy(planes[2]), Bits.copy(planes[3])
      };
    }
    return map(planes, Bits::copy);
  }

  /** Applies {@code operator} to each plane. */
  public static long[][] map(long[][] planes, UnaryOperator<long[]> operator) {
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] = operator.apply(planes[p]);
    }
    return result;
  }

  /** Exchanges the codes of two cells, in place. */
  public static void swap(long[][] planes, int first, int second) {
    for (long[] plane : planes) {
      long differ = ((plane[first >>> 6] >>> first) ^ (plane[second >>> 6] >>> second)) & 1;
      plane[first >>> 6] ^= differ << first;
      plane[second >>> 6] ^= differ << second;
    }
  }
}
