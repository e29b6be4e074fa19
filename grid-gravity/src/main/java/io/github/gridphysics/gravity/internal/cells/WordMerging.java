package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.internal.GridBuffer;
import io.github.gridphysics.core.internal.Palette;
import io.github.gridphysics.core.internal.bits.Lanes;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.LaneMoves;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * {@link Merging} for the boards that suit {@link WordCompaction}: pack, pair the neighbours, and
 * pack again.
 */
final class WordMerging {
  private WordMerging() {}

  static <T> Merging.Result<T> settle(
      Board<T> board, BiPredicate<? super T, ? super T> merges, BinaryOperator<T> result) {
    Lanes lanes = board.lanes();
    Palette<T> palette = board.palette();
    long[] open = board.open();
    long[] merged = new long[open.length];
    GridBuffer<T> buffer =
        new GridBuffer<>(board.shape(), palette, Planes.blank(open.length, board.planes().length));
    boolean moved = false;
    for (int i = 0; i < open.length; i++) {
      WordCompaction packed = new WordCompaction(board, i);
      moved |= packed.pack(lanes, open[i]) != 0;
      long backs = backs(packed, open[i], lanes, palette, merges);
      long fronts = lanes.shiftInWord(backs);
      WordCompaction after = new WordCompaction(packed, backs, fronts);
      after.pack(lanes, open[i]);
      after.setDown(buffer.planes(), i);
      merged[i] = after.marked();
      moved |= backs != 0;
      for (long places = merged[i]; places != 0; places &= places - 1) {
        // The n-th merged place of a lane belongs to its n-th pair. Rows come one after another
        // anyway.
        int place = Long.numberOfTrailingZeros(places);
        long lane = lanes.areColumns() ? Long.rotateLeft(board.shape().firstColumn(), place) : -1L;
        int front = Long.numberOfTrailingZeros(fronts & lane);
        fronts ^= 1L << front;
        buffer.set(
            (i << 6) + place,
            result.apply(
                palette.get(packed.code(front)), palette.get(packed.code(front - lanes.step()))));
      }
    }
    if (!moved) {
      return new Merging.Result<>(board.still(), merged);
    }
    MoveSource moves =
        board.laneMoves(buffer.planes(), board.emptyCode(), merged, LaneMoves.UNKNOWN);
    return new Merging.Result<>(
        new Outcome<>(buffer.palette(), buffer.planes(), /* sameValues= */ false, moves), merged);
  }

  /** Pairs packed cells from the floor up, and returns the back cell of each pair. */
  private static <T> long backs(
      WordCompaction word,
      long open,
      Lanes lanes,
      Palette<T> palette,
      BiPredicate<? super T, ? super T> merges) {
    Lanes upward = lanes.reversed();
    long loose = word.filled() & open;
    long backs = 0;
    for (long bits = loose & upward.shiftInWord(loose); bits != 0; ) {
      long bit = upward.first(bits);
      int back = Long.numberOfTrailingZeros(bit);
      bits ^= bit;
      if (merges.test(palette.get(word.code(back + lanes.step())), palette.get(word.code(back)))) {
        backs |= bit;
        bits &= ~upward.shiftInWord(bit);
      }
    }
    return backs;
  }
}
