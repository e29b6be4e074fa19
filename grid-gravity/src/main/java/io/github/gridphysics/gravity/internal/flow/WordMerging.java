package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.core.internal.storage.Palette;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * Merges a board of one word and up to four planes, such as that of 2048. It makes one walk, with
 * all the planes in local variables. Each cell that stays is written to where it ends, so no test
 * is needed for whether it moves.
 */
final class WordMerging {
  private WordMerging() {}

  /** Returns whether this kernel supports a board. */
  static boolean supports(Board<?> board) {
    return board.layout().words() == 1
        && board.planes().length <= 4
        && board.emptyCode() != Planes.ABSENT;
  }

  /** Does what {@link FlowMerging} does for a whole fall. */
  static <T> FlowMerging.Result<T> merge(
      Board<T> board,
      LaneCache cache,
      Segments segments,
      long[] looseCells,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {
    long loose = looseCells[0];
    long from0 = Planes.differ(board.planes(), 0, 0, 0);
    long from1 = Planes.differ(board.planes(), 1, 0, 0);
    long from2 = Planes.differ(board.planes(), 2, 0, 0);
    long from3 = Planes.differ(board.planes(), 3, 0, 0);
    long to0 = 0; // The codes of the cells that stay, in the places in which they end.
    long to1 = 0;
    long to2 = 0;
    long to3 = 0;
    long landed = 0;
    long backs = 0;
    long merged = 0;
    // For each place in which two cells merge, the code of the front cell and then of the back one.
    byte[] pairs = new byte[board.layout().index(board.layout().rows(), 0)];
    for (int segment = 0; segment < segments.count(); segment++) {
      int target = segments.last(segment) + 1;
      T front = null;
      int frontCode = 0;
      for (int slot = target - 1, first = segments.first(segment); slot >= first; slot--) {
        int index = segments.cell(slot);
        if (((loose >>> index) & 1) == 0) {
          continue;
        }
        long bit0 = (from0 >>> index) & 1;
        long bit1 = (from1 >>> index) & 1;
        long bit2 = (from2 >>> index) & 1;
        long bit3 = (from3 >>> index) & 1;
        int code = (int) (bit0 | (bit1 << 1) | (bit2 << 2) | (bit3 << 3));
        T value = board.palette().get(code);
        if (front != null && merges.test(front, value)) {
          backs |= 1L << index;
          merged |= 1L << segments.cell(target);
          pairs[segments.cell(target)] = (byte) ((frontCode << 4) | code);
          front = null;
        } else {
          int place = segments.cell(--target);
          to0 |= bit0 << place;
          to1 |= bit1 << place;
          to2 |= bit2 << place;
          to3 |= bit3 << place;
          landed |= 1L << place;
          front = value;
          frontCode = code;
        }
      }
    }
    if (landed == loose) {
      return new FlowMerging.Result<>(board.still(), new long[1]);
    }
    long[][] after = place(board, loose, landed, to0, to1, to2, to3);
    GridBuffer<T> buffer = combine(board, after, merged, pairs, result);
    return finish(board, cache, looseCells, backs, merged, buffer);
  }

  private static <T> FlowMerging.Result<T> finish(
      Board<T> board,
      LaneCache cache,
      long[] loose,
      long backs,
      long merged,
      GridBuffer<T> buffer) {
    MoveSource moves =
        FlowMerging.moves(board, cache, loose, new long[] {backs}, /* oneTick= */ false);
    return new FlowMerging.Result<>(
        new Outcome<>(buffer.palette(), buffer.planes(), /* sameValues= */ merged == 0, moves),
        new long[] {merged});
  }

  /**
   * Returns the board's planes with the loose cells taken out, and new codes where cells landed.
   */
  private static long[][] place(Board<?> board, long loose, long landed, long... codes) {
    long[][] after = new long[board.planes().length][];
    for (int k = 0; k < after.length; k++) {
      long rest = Bits.blend(board.planes()[k][0], board.blank(k), loose);
      after[k] = new long[] {Bits.blend(rest, codes[k], landed)};
    }
    return after;
  }

  private static <T> GridBuffer<T> combine(
      Board<T> board, long[][] planes, long merged, byte[] pairs, BinaryOperator<T> result) {
    Palette<T> palette = board.palette();
    GridBuffer<T> buffer = new GridBuffer<>(board.layout(), palette, planes);
    for (long rest = merged; rest != 0; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      buffer.set(
          place,
          result.apply(palette.get((pairs[place] >>> 4) & 15), palette.get(pairs[place] & 15)));
    }
    return buffer;
  }
}
