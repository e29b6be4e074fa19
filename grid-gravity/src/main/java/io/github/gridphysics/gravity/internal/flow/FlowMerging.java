package io.github.gridphysics.gravity.internal.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.lanes.Merging;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * Merges cells on any lanes, in one walk up each segment. Where the cells go depends only on which
 * are loose and which merge, so the moves are found by walking again.
 */
public final class FlowMerging {
  private FlowMerging() {}

  /** Does what {@link Merging#merge} does on an ordinary grid. No cell joins another lane. */
  public static <T> Merging.Result<T> merge(
      Board<T> board,
      LaneCache cache,
      T empty,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {
    Segments segments = cache.segments(board);
    long[] loose = board.loose();
    segments.checkOffRings(loose, "is a loose cell");
    long[] backs = backs(board, segments, loose, oneTick, merges);
    GridBuffer<T> buffer =
        new GridBuffer<>(board.shape(), board.palette(), Planes.copy(board.planes()));
    SortedMap<Integer, T> backValues = new TreeMap<>();
    boolean moved =
        walk(
            segments,
            loose,
            backs,
            oneTick,
            (from, to, places) -> {
              if (Bits.get(backs, from)) {
                backValues.put(to, buffer.get(from));
              } else {
                buffer.set(to, buffer.get(from));
              }
              buffer.set(from, empty);
            });
    long[] merged = board.shape().newPlane();
    backValues.forEach(
        (place, back) -> {
          Bits.set(merged, place);
          buffer.set(place, result.apply(buffer.get(place), back));
        });
    MoveSource moves =
        new ReplayedMoves(
            board.lanes(),
            MoveSource.UNKNOWN,
            log -> {
              Segments again = cache.segments(board.with(board.planes()));
              walk(
                  again,
                  loose,
                  backs,
                  oneTick,
                  (from, to, places) -> log.get(log.follow(again, from)).fall(1, places, to));
            });
    return new Merging.Result<>(
        moved
            ? new Outcome<>(buffer.palette(), buffer.planes(), /* sameValues= */ false, moves)
            : board.still(),
        merged);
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
