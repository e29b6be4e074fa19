package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.RowCodec;
import io.github.gridphysics.core.internal.Shape;

/**
 * Settles a grid of two values and no obstacles in one pass, by counting each lane and drawing its
 * pile afresh.
 *
 * <p>The grid is a single plane. If its set bits are the empty cells they are piled at the opposite
 * side, and travel just as far in all. That distance is the change in the sum of their positions.
 */
final class Restacking {
  /** The most rows that a count in one byte can take. */
  private static final int BATCH = 255;

  private Restacking() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    Shape shape = scene.grid().shape();
    long[] cells = scene.grid().planes()[0];
    Direction toward = scene.direction();
    boolean atEnd = pilesAtEnd(scene);
    long[] piles = shape.newPlane();
    long change =
        toward.rowStep() != 0
            ? pileColumns(shape, cells, atEnd, piles)
            : pileRows(shape, cells, atEnd, piles);
    return scene.fall(new long[][] {piles}, Math.abs(change));
  }

  /** Returns whether the set bits go to the last rows or columns, and not the first. */
  static boolean pilesAtEnd(Scene<?> scene) {
    return (scene.direction() == DOWN || scene.direction() == RIGHT) == (scene.emptyCode() == 0);
  }

  /** Draws the piles, and returns the change in the sum of the columns. */
  private static long pileRows(Shape shape, long[] cells, boolean atEnd, long[] piles) {
    long change = 0;
    for (int row = 0; row < shape.rows(); row++) {
      int count = 0;
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        long bits = cells[shape.word(row, left)];
        count += Long.bitCount(bits);
        change -= sumOfPositions(bits) + (long) left * Long.bitCount(bits);
      }
      int first = atEnd ? shape.columns() - count : 0;
      Bits.setRun(shape, piles, row, first, first + count);
      change += sumOfRange(first, count);
    }
    return change;
  }

  /** Draws the piles, and returns the change in the sum of the rows. */
  private static long pileColumns(Shape shape, long[] cells, boolean atEnd, long[] piles) {
    int stride = shape.stride();
    int[] counts = countColumns(shape, cells);
    long change = 0;
    // Mark where each column turns from clear to set or back, and then smear the marks downward.
    for (int column = 0; column < counts.length; column++) {
      int count = counts[column];
      int edge = atEnd ? shape.rows() - count : count;
      if (edge < shape.rows()) {
        piles[edge * stride + (column >>> 6)] |= 1L << column;
      }
      change += sumOfRange(atEnd ? edge : 0, count);
    }
    for (int word = 0; word < stride; word++) {
      long pile = atEnd ? 0 : word == stride - 1 ? shape.lastWordMask() : -1L;
      for (int row = 0, i = word; row < shape.rows(); row++, i += stride) {
        pile ^= piles[i];
        piles[i] = pile;
        change -= (long) row * Long.bitCount(cells[i]);
      }
    }
    return change;
  }

  /** Counts 16 columns at once, in the bytes of two words. */
  private static int[] countColumns(Shape shape, long[] cells) {
    int[] counts = new int[shape.columns()];
    for (int top = 0; top < shape.rows(); top += BATCH) {
      int end = Math.min(top + BATCH, shape.rows()) * shape.stride();
      for (int left = 0; left < counts.length; left += 16) {
        long low = 0;
        long high = 0;
        for (int i = shape.word(top, left); i < end; i += shape.stride()) {
          long bits = cells[i] >>> left;
          low += RowCodec.spread(bits);
          high += RowCodec.spread(bits >>> 8);
        }
        for (int column = left; (low | high) != 0; column++) {
          counts[column] += (int) low & 0xFF;
          low = low >>> 8 | high << 56;
          high >>>= 8;
        }
      }
    }
    return counts;
  }

  private static long sumOfRange(int first, int count) {
    return (2L * first + count - 1) * count >> 1;
  }

  /** Adds up the positions of the set bits, one binary digit of the position at a time. */
  private static int sumOfPositions(long bits) {
    return Long.bitCount(bits & 0xAAAAAAAAAAAAAAAAL)
        + 2 * Long.bitCount(bits & 0xCCCCCCCCCCCCCCCCL)
        + 4 * Long.bitCount(bits & 0xF0F0F0F0F0F0F0F0L)
        + 8 * Long.bitCount(bits & 0xFF00FF00FF00FF00L)
        + 16 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
        + 32 * Long.bitCount(bits & 0xFFFFFFFF00000000L);
  }
}
