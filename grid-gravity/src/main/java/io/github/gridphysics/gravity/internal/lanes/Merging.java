package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.core.internal.storage.Palette;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * Merges neighbours in their lanes, as in 2048 and Threes.
 *
 * <ol>
 *   <li>Call the user's test for each loose cell and the cell in front of it.
 *   <li>Empty the back cell of each pair, and mark the front cell in an extra plane.
 *   <li>Close the gaps, as in any fall. The extra plane falls too, and shows where the results go.
 * </ol>
 */
public final class Merging<T> {
  private final Board<T> board;
  private final long[] fronts;
  private final long[] backs;

  /** What a merge did, and the places in which two cells became one. */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  public record Result<T>(Outcome<T> outcome, long[] merged) {}

  private Merging(Board<T> board) {
    this.board = board;
    fronts = board.shape().newPlane();
    backs = board.shape().newPlane();
  }

  /** Lets the cells fall, or with {@code oneTick} move by one place, and merges them. */
  public static <T> Result<T> merge(
      Board<T> board,
      T empty,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {

    Merging<T> merging = new Merging<>(board);
    boolean any = oneTick ? merging.pairLowest(merges) : merging.pair(board.loose(), merges);
    return any
        ? merging.finish(empty, oneTick, result)
        : new Result<>(fall(board, oneTick), merging.fronts);
  }

  private static <T> Outcome<T> fall(Board<T> board, boolean oneTick) {
    return oneTick ? CellTick.step(board) : Compaction.settle(board);
  }

  /** Pairs some cells from the floor up, and returns whether there is a pair. */
  private boolean pair(long[] cells, BiPredicate<? super T, ? super T> merges) {
    Lanes upward = board.lanes().reversed();
    int step = board.lanes().step();
    long[] unfixed = board.unfixed();
    long[] nonEmpty = board.filled();
    // The cells that have another somewhere in front of them in their segment.
    long[] behind = upward.shift(upward.spread(cells, unfixed));
    boolean any = false;
    for (int i = upward.firstWord(); i >= 0 && i < cells.length; i += upward.order()) {
      for (long bits = cells[i] & behind[i]; bits != 0; ) {
        long bit = upward.first(bits);
        bits ^= bit;
        int back = Bits.firstIndex(i, bit);
        int front = nextIn(nonEmpty, back + step, step);
        if (!Bits.get(backs, front) && merges.test(board.valueAt(front), board.valueAt(back))) {
          Bits.set(fronts, front);
          Bits.set(backs, back);
          any = true;
        }
      }
    }
    return any;
  }

  /** Pairs the cells at rest, and keeps the lowest pair of each segment. */
  private boolean pairLowest(BiPredicate<? super T, ? super T> merges) {
    boolean any = pair(Bits.andNot(board.loose(), CellTick.falling(board)), merges);
    Lanes upward = board.lanes().reversed();
    long[] higher = upward.shift(upward.spread(backs, board.unfixed()));
    Bits.andNotInPlace(fronts, higher);
    Bits.andNotInPlace(backs, higher);
    return any;
  }

  private static int nextIn(long[] plane, int index, int step) {
    while (!Bits.get(plane, index)) {
      index += step;
    }
    return index;
  }

  private Result<T> finish(T empty, boolean oneTick, BinaryOperator<T> result) {
    boolean full = board.emptyCode() == Planes.ABSENT;
    Palette<T> palette =
        full ? board.palette().with(board.palette().size(), empty) : board.palette();
    int emptyCode = full ? palette.size() - 1 : board.emptyCode();
    int depth = Planes.countFor(palette.size());
    long[][] marked = new long[depth + 1][];
    for (int p = 0; p < depth; p++) {
      marked[p] = new long[backs.length];
      for (int i = 0; i < backs.length; i++) {
        long before = p < board.planes().length ? board.planes()[p][i] : 0;
        marked[p][i] = before ^ ((before ^ Bits.broadcast(emptyCode, p)) & backs[i]);
      }
    }
    marked[depth] = fronts;
    long[][] fallen = fall(board.with(palette, marked, emptyCode), oneTick).planes();
    GridBuffer<T> buffer =
        new GridBuffer<>(board.shape(), palette, Planes.resize(board.shape(), fallen, depth));
    writeResults(fallen[depth], buffer, result);
    MoveSource moves =
        new LaneMoves(board, buffer.planes(), emptyCode, fallen[depth], MoveSource.UNKNOWN);
    return new Result<>(
        new Outcome<>(buffer.palette(), buffer.planes(), /* sameValues= */ false, moves),
        fallen[depth]);
  }

  /** The n-th merged place of a lane belongs to its n-th pair. */
  private void writeResults(long[] merged, GridBuffer<T> buffer, BinaryOperator<T> result) {
    Lanes lanes = board.lanes();
    int step = Math.abs(lanes.step());
    int[] searched = new int[lanes.count()];
    for (int i = 0; i < merged.length; i++) {
      for (long bits = merged[i]; bits != 0; bits &= bits - 1) {
        int place = Bits.firstIndex(i, bits);
        int lane = lanes.laneOf(place);
        int start = lanes.areColumns() ? lane : board.shape().index(lane, 0);
        int front = nextIn(fronts, start + searched[lane], step);
        int back = nextIn(backs, start + searched[lane], step);
        searched[lane] = Math.max(front, back) + step - start;
        buffer.set(place, result.apply(board.valueAt(front), board.valueAt(back)));
      }
    }
  }
}
