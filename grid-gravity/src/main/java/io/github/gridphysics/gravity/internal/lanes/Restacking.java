package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;

/**
 * Settles a grid of two values and no obstacles in one pass. It counts the cells of each lane, and
 * then draws a pile of that height.
 *
 * <p>Such a grid is a single plane. If the set bits are the empty cells, they are piled at the
 * opposite side instead, which gives the same total distance. That distance is the change in the
 * sum of their positions.
 */
final class Restacking {
  /** The most rows that a count in one byte can take. */
  private static final int BATCH = 255;

  private Restacking() {}

  static boolean supports(Board<?> board) {
    Layout layout = board.layout();
    return board.planes().length == 1
        && board.hasNoFixedOrHoles()
        && board.emptyCode() != Planes.ABSENT
        && (layout.pitch() >= Long.SIZE || (board.lanes().areColumns() && hasFewColumns(layout)));
  }

  /** Returns whether a row is one or two bytes, and a column's count fits seven bits. */
  private static boolean hasFewColumns(Layout layout) {
    return (layout.pitch() == Byte.SIZE || layout.pitch() == Short.SIZE) && layout.rows() < 128;
  }

  static <T> Outcome<T> settle(Board<T> board) {
    Layout layout = board.layout();
    long[] cells = board.planes()[0];
    // Whether the set bits go to the last rows or columns, and not the first.
    boolean atEnd = (board.lanes().step() > 0) == (board.emptyCode() == 0);
    long[][] piles = {layout.newPlane()};
    long change;
    if (layout.pitch() < Long.SIZE) {
      change = pileFewColumns(layout, cells, atEnd, piles[0]);
    } else {
      change =
          board.lanes().areColumns()
              ? pileColumns(layout, cells, atEnd, piles[0])
              : pileRows(layout, cells, atEnd, piles[0]);
    }
    return change == 0 ? board.still() : LaneMoves.outcome(board, piles, Math.abs(change));
  }

  /**
   * Like {@link #pileColumns}, but with no loop over the columns. Each column's count is in one
   * byte. An offset is added, so that the byte's top bit says whether the pile reaches the current
   * row.
   */
  private static long pileFewColumns(Layout layout, long[] cells, boolean atEnd, long[] piles) {
    long offset = (atEnd ? 128 - layout.rows() : 127) * Bits.BYTE_LOWS;
    long low = offset;
    long high = offset;
    for (long word : cells) {
      for (int shift = 0; shift < Long.SIZE; shift += Short.SIZE) {
        low += RowCodec.spread(word >>> shift);
        high += RowCodec.spread(word >>> (shift + 8));
      }
    }
    long step = atEnd ? Bits.BYTE_LOWS : -Bits.BYTE_LOWS;
    if (layout.pitch() == Byte.SIZE) {
      // With eight bits in a row, the high byte holds the next row.
      low += high - offset;
      high = low + step;
      step *= 2;
    }
    int change = 0;
    for (int i = 0; i < piles.length; i++) {
      long word = 0;
      for (int shift = 0; shift < Long.SIZE; shift += Short.SIZE, low += step, high += step) {
        word |= (RowCodec.gather(low >>> 7) | (RowCodec.gather(high >>> 7) << 8)) << shift;
      }
      piles[i] = word & layout.cellsIn(i);
      change += sumOfBytePositions(i, piles[i]) - sumOfBytePositions(i, cells[i]);
    }
    return layout.pitch() == Byte.SIZE ? change : change / 2;
  }

  /** Adds up, for each cell of a word, which byte of the plane it is in. */
  private static int sumOfBytePositions(int word, long bits) {
    return 8 * word * Long.bitCount(bits)
        + 4 * Long.bitCount(bits & 0xFFFFFFFF00000000L)
        + 2 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
        + Long.bitCount(bits & 0xFF00FF00FF00FF00L);
  }

  /** Draws the piles, and returns the change in the sum of the columns. */
  private static long pileRows(Layout layout, long[] cells, boolean atEnd, long[] piles) {
    long change = 0;
    for (int row = 0; row < layout.rows(); row++) {
      int count = 0;
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        long bits = cells[layout.index(row, left) >>> 6];
        count += Long.bitCount(bits);
        change -= Bits.sumOfPositions(bits) + (long) left * Long.bitCount(bits);
      }
      int first = atEnd ? layout.columns() - count : 0;
      Bits.setRun(piles, layout.index(row, first), layout.index(row, first + count));
      change += sumOfRange(first, count);
    }
    return change;
  }

  /** Draws the piles, and returns the change in the sum of the rows. */
  private static long pileColumns(Layout layout, long[] cells, boolean atEnd, long[] piles) {
    int stride = layout.stride();
    int[] counts = countColumns(layout, cells);
    long change = 0;
    // Mark where each column turns from clear to set or back, and then smear the marks downward.
    for (int column = 0; column < counts.length; column++) {
      int count = counts[column];
      int edge = atEnd ? layout.rows() - count : count;
      if (edge < layout.rows()) {
        piles[edge * stride + (column >>> 6)] |= 1L << column;
      }
      change += sumOfRange(atEnd ? edge : 0, count);
    }
    for (int word = 0; word < stride; word++) {
      long pile = atEnd ? 0 : layout.cellsIn(word);
      for (int row = 0, i = word; row < layout.rows(); row++, i += stride) {
        pile ^= piles[i];
        piles[i] = pile;
        change -= (long) row * Long.bitCount(cells[i]);
      }
    }
    return change;
  }

  /** Counts 16 columns at once, in the bytes of two words. */
  private static int[] countColumns(Layout layout, long[] cells) {
    int[] counts = new int[layout.columns()];
    for (int top = 0; top < layout.rows(); top += BATCH) {
      int end = Math.min(top + BATCH, layout.rows()) * layout.stride();
      for (int left = 0; left < counts.length; left += 16) {
        long low = 0;
        long high = 0;
        for (int i = layout.index(top, left) >>> 6; i < end; i += layout.stride()) {
          long bits = cells[i] >>> left;
          low += RowCodec.spread(bits);
          high += RowCodec.spread(bits >>> 8);
        }
        for (int column = left; (low | high) != 0; column++) {
          counts[column] += (int) low & 0xFF;
          low = (low >>> 8) | (high << 56);
          high >>>= 8;
        }
      }
    }
    return counts;
  }

  private static long sumOfRange(int first, int count) {
    return ((2L * first + count - 1) * count) >> 1;
  }
}
