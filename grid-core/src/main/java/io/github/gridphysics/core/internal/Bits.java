package io.github.gridphysics.core.internal;

import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import java.util.Arrays;
import java.util.Set;

/**
 * Operations on single planes. Each takes at most one pass, and those that return a plane return a
 * new one.
 */
public final class Bits {
  /** The lowest bit of each byte. */
  public static final long BYTE_LOWS = 0x0101010101010101L;

  private Bits() {}

  /** Returns a word in which every bit is bit {@code index} of {@code code}. */
  public static long broadcast(int code, int index) {
    return -(code >>> index & 1);
  }

  /** Returns whether a cell is set. */
  public static boolean get(Shape shape, long[] plane, int row, int column) {
    return (plane[shape.word(row, column)] >>> column & 1) != 0;
  }

  /** Sets a cell, in place. */
  public static void set(Shape shape, long[] plane, int row, int column) {
    plane[shape.word(row, column)] |= 1L << column;
  }

  /** Sets the columns {@code from} to {@code to} of a row, in place. */
  public static void setRun(Shape shape, long[] plane, int row, int from, int to) {
    if (from >= to) {
      return;
    }
    int first = shape.word(row, from);
    int last = shape.word(row, to - 1);
    long head = -1L << from;
    for (int i = first; i < last; i++) {
      plane[i] |= head;
      head = -1L;
    }
    plane[last] |= head & -1L >>> -to;
  }

  /** Sets the row or column of cells along one side of the grid, in place. */
  public static void setEdge(Shape shape, long[] plane, Direction side) {
    if (side.rowStep() != 0) {
      setRun(shape, plane, side == UP ? 0 : shape.rows() - 1, 0, shape.columns());
      return;
    }
    int column = side == LEFT ? 0 : shape.columns() - 1;
    for (int row = 0; row < shape.rows(); row++) {
      set(shape, plane, row, column);
    }
  }

  /** Returns the cells along the given sides. */
  public static long[] edges(Shape shape, Set<Direction> sides) {
    long[] plane = shape.newPlane();
    for (Direction side : sides) {
      setEdge(shape, plane, side);
    }
    return plane;
  }

  /** Returns every cell. */
  public static long[] all(Shape shape) {
    long[] plane = shape.newPlane();
    Arrays.fill(plane, -1L);
    clearPadding(shape, plane);
    return plane;
  }

  /** Zeroes the padding after each row, in place. */
  public static void clearPadding(Shape shape, long[] plane) {
    long mask = shape.lastWordMask();
    int stride = shape.stride();
    for (int i = stride - 1; i < plane.length; i += stride) {
      plane[i] &= mask;
    }
  }

  /** Returns the cells that are not set. */
  public static long[] complement(Shape shape, long[] plane) {
    long[] result = new long[plane.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = ~plane[i];
    }
    clearPadding(shape, result);
    return result;
  }

  /** Returns the cells set in both planes. */
  public static long[] and(long[] first, long[] second) {
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = first[i] & second[i];
    }
    return result;
  }

  /** Returns the cells set in either plane. */
  public static long[] or(long[] first, long[] second) {
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = first[i] | second[i];
    }
    return result;
  }

  /** Returns the cells set in the first plane alone. */
  public static long[] andNot(long[] first, long[] second) {
    long[] result = new long[first.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = first[i] & ~second[i];
    }
    return result;
  }

  /** Clears the given cells, in place. */
  public static void remove(long[] plane, long[] cells) {
    for (int i = 0; i < plane.length; i++) {
      plane[i] &= ~cells[i];
    }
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

  /** Returns the number of cells set. */
  public static int count(long[] plane) {
    return count(plane, 0, plane.length);
  }

  /** Returns the number of cells set in the words {@code from} to {@code to}. */
  public static int count(long[] plane, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      count += Long.bitCount(plane[i]);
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

  /** Returns whether no cell is set. */
  public static boolean isEmpty(long[] plane) {
    return nextWord(plane, 0) == plane.length;
  }

  /** Calls {@code visitor} for each cell that is set, in reading order. */
  public static void forEach(Shape shape, long[] plane, CellVisitor visitor) {
    for (int row = 0; row < shape.rows(); row++) {
      visitRow(shape, plane, row, visitor);
    }
  }

  /** Calls {@code visitor} for each cell that is set, from the bottom row up and left to right. */
  public static void forEachUpward(Shape shape, long[] plane, CellVisitor visitor) {
    for (int row = shape.rows() - 1; row >= 0; row--) {
      visitRow(shape, plane, row, visitor);
    }
  }

  private static void visitRow(Shape shape, long[] plane, int row, CellVisitor visitor) {
    for (int left = 0; left < shape.columns(); left += Long.SIZE) {
      for (long bits = plane[shape.word(row, left)]; bits != 0; bits &= bits - 1) {
        visitor.visit(row, left + Long.numberOfTrailingZeros(bits));
      }
    }
  }

  /** An action on a position. */
  @FunctionalInterface
  public interface CellVisitor {
    /** Acts on one position. */
    void visit(int row, int column);
  }
}
