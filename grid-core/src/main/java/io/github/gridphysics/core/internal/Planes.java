package io.github.gridphysics.core.internal;

import java.util.function.UnaryOperator;

/** Operations on the codes held in a grid's planes, 64 cells at a time. */
public final class Planes {
  /** The code of a value that the grid does not hold. No cell has it. */
  public static final int ABSENT = -1;

  private Planes() {}

  /** Returns how many planes it takes to tell {@code codes} codes apart: none for one code. */
  public static int countFor(int codes) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(codes, 1) - 1);
  }

  /** Returns the code of the cell at bit {@code column % 64} of a word. */
  public static int get(long[][] planes, int word, int column) {
    int code = 0;
    for (int p = 0; p < planes.length; p++) {
      code |= ((int) (planes[p][word] >>> column) & 1) << p;
    }
    return code;
  }

  /** Returns the cells of one word that do not have {@code code}, and perhaps its padding. */
  private static long differences(long[][] planes, int word, int code) {
    long different = 0;
    for (int p = 0; p < planes.length; p++) {
      different |= planes[p][word] ^ Bits.broadcast(code, p);
    }
    return different;
  }

  /** Returns whether some cell of {@code cells} has {@code code}. Stops at the first. */
  static boolean occursIn(long[][] planes, long[] cells, int code) {
    for (int i = cells.length - 1; i >= 0; i--) {
      if ((cells[i] & ~differences(planes, i, code)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether some cell has {@code code}. Stops at the first, from the bottom. */
  static boolean occurs(Shape shape, long[][] planes, int code) {
    for (int start = shape.words() - shape.stride(); start >= 0; start -= shape.stride()) {
      long cells = shape.lastWordMask();
      for (int i = start + shape.stride() - 1; i >= start; i--) {
        if ((cells & ~differences(planes, i, code)) != 0) {
          return true;
        }
        cells = -1L;
      }
    }
    return false;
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
      return (code == ABSENT) == (invert == 0) ? Bits.all(shape) : shape.newPlane();
    }
    // Three planes at once, which is all that most games have. Comparing one twice is harmless.
    int last = planes.length - 1;
    long[] first = planes[0];
    long[] second = planes[Math.min(1, last)];
    long[] third = planes[last];
    long a = Bits.broadcast(code, 0);
    long b = Bits.broadcast(code, Math.min(1, last));
    long c = Bits.broadcast(code, last);
    long cells = shape.stride() == 1 ? shape.lastWordMask() : -1L;
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = ((first[i] ^ a | second[i] ^ b | third[i] ^ c) ^ invert) & cells;
    }
    for (int p = 2; p < last; p++) {
      long[] plane = planes[p];
      long bit = Bits.broadcast(code, p);
      for (int i = 0; i < result.length; i++) {
        result[i] = ((result[i] ^ invert | plane[i] ^ bit) ^ invert) & cells;
      }
    }
    if (shape.stride() > 1) {
      Bits.clearPadding(shape, result);
    }
    return result;
  }

  /** Returns the planes with {@code code} in the given cells. */
  static long[][] overwrite(long[][] planes, long[] cells, int code) {
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] =
          Bits.broadcast(code, p) == 0 ? Bits.andNot(planes[p], cells) : Bits.or(planes[p], cells);
    }
    return result;
  }

  /** Returns the same codes in {@code count} planes, sharing the planes that stay. */
  public static long[][] resize(Shape shape, long[][] planes, int count) {
    long[][] result = new long[count][];
    for (int p = 0; p < count; p++) {
      result[p] = p < planes.length ? planes[p] : shape.newPlane();
    }
    return result;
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
  static long[][] map(long[][] planes, UnaryOperator<long[]> operator) {
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] = operator.apply(planes[p]);
    }
    return result;
  }
}
