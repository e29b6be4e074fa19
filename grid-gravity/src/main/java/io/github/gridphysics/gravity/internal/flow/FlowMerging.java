package io.github.gridphysics.gravity.internal.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * Merges neighbours on any lanes, as in 2048 and Threes, in one walk up each segment. Where the
 * cells go depends only on which are loose and which merge, so the moves are found by walking
 * again.
 */
public final class FlowMerging {
  private FlowMerging() {}

  /** What a merge did, and the places in which two cells became one. */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  public record Result<T>(Outcome<T> outcome, long[] merged) {}

  /**
   * Lets the cells fall, or with {@code oneTick} move by one place, and merges them. No cell joins
   * another lane.
   */
  public static <T> Result<T> merge(
      Board<T> board,
      LaneCache cache,
      T empty,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {
    Segments segments = cache.segments(board);
    long[] loose = board.loose();
    segments.checkOffRings(loose, "is a loose cell");
    return oneTick || !WordMerging.supports(board)
        ? byCells(board, cache, segments, loose, empty, oneTick, merges, result)
        : WordMerging.merge(board, cache, segments, loose, merges, result);
  }

  static <T> Result<T> byCells(
      Board<T> board,
      LaneCache cache,
      Segments segments,
      long[] loose,
      T empty,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {
    long[] backs = backs(board, segments, loose, oneTick, merges);
    long[] merged = new long[loose.length];
    long[][] before = board.planes();
    GridBuffer<T> buffer = new GridBuffer<>(board.layout(), board.palette(), Planes.copy(before));
    // For each merge, its place and then the code of the back cell.
    long[] pairs = new long[Bits.count(backs)];
    int emptyCode = pairs.length == 0 ? board.emptyCode() : buffer.codeOf(empty);
    long[][] after = buffer.planes();
    int[] found = {0};
    boolean moved =
        walk(
            segments,
            loose,
            backs,
            oneTick,
            (from, to, places) -> {
              int code = Planes.get(before, from);
              if (Bits.get(backs, from)) {
                pairs[found[0]++] = ((long) to << 32) | code;
              } else {
                Planes.set(after, to, code);
              }
              Planes.set(after, from, emptyCode);
            });
    if (!moved) {
      return new Result<>(board.still(), merged);
    }
    if (pairs.length > 1) {
      Arrays.sort(pairs);
    }
    for (long pair : pairs) {
      int place = (int) (pair >>> 32);
      Bits.set(merged, place);
      buffer.set(place, result.apply(buffer.get(place), board.palette().get((int) pair)));
    }
    return new Result<>(
        new Outcome<>(
            buffer.palette(),
            buffer.planes(),
            /* sameValues= */ pairs.length == 0,
            moves(board, cache, loose, backs, oneTick)),
        merged);
  }

  /** Returns the moves, which are found on demand by walking again. */
  static MoveSource moves(
      Board<?> board, LaneCache cache, long[] loose, long[] backs, boolean oneTick) {
    return new ReplayedMoves(
        board.lanes(),
        MoveSource.UNKNOWN,
        log -> {
          // A board is not thread-safe, so each replay has its own.
          Segments again = cache.segments(board.with(board.planes()));
          walk(
              again,
              loose,
              backs,
              oneTick,
              (from, to, places) -> log.get(log.follow(again, from)).fall(1, places, to));
        });
  }

  /**
   * Pairs the cells from the end of each segment, and returns the back cell of each pair. In a
   * single tick, only the lowest pair at rest merges.
   */
  private static <T> long[] backs(
      Board<T> board,
      Segments segments,
      long[] loose,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges) {
    long[] backs = new long[loose.length];
    for (int segment = 0; segment < segments.count(); segment++) {
      int front = Segments.NONE;
      boolean goesOn = true;
      for (int slot = segments.last(segment); goesOn && slot >= segments.first(segment); slot--) {
        int index = segments.cell(slot);
        if (!Bits.get(loose, index)) {
          goesOn = !oneTick;
        } else if (front != Segments.NONE
            && merges.test(board.valueAt(front), board.valueAt(index))) {
          Bits.set(backs, index);
          front = Segments.NONE;
          goesOn = !oneTick;
        } else {
          front = index;
        }
      }
    }
    return backs;
  }

  /**
   * Visits the cells that move, the lowest of each segment first, and returns whether there are
   * any.
   */
  @CanIgnoreReturnValue
  private static boolean walk(
      Segments segments, long[] loose, long[] backs, boolean oneTick, Visitor visitor) {
    boolean moved = false;
    for (int segment = 0; segment < segments.count(); segment++) {
      int target = segments.last(segment) + 1;
      for (int slot = target - 1, first = segments.first(segment); slot >= first; slot--) {
        int index = segments.cell(slot);
        if (Bits.get(loose, index)) {
          target -= Bits.get(backs, index) ? 0 : 1;
          target = oneTick ? Math.min(target, slot + 1) : target;
          if (target != slot) {
            visitor.visit(index, segments.cell(target), target - slot);
            moved = true;
          }
        }
      }
    }
    return moved;
  }

  @FunctionalInterface
  private interface Visitor {
    void visit(int from, int to, int places);
  }
}
