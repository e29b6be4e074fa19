package io.github.gridphysics.gravity.internal.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Orientation;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.lanes.Merging;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets cells fall and merge in their segments, in one walk up each. Where they go depends only on
 * which are loose and which merge, so the moves are found by walking again.
 */
final class FlowFalls implements MoveSource {
  private final Segments segments;
  private final Lanes order;
  private final long[] loose;
  private final boolean oneTick;

  /** For each segment, the slot below which nothing moves, or 0 if nothing does. */
  private final int[] lowest;

  /** The cells that merge with the one in front, or null. */
  private final long @Nullable [] backs;

  private FlowFalls(
      Board<?> board, Segments segments, long[] loose, long @Nullable [] backs, boolean oneTick) {
    this.segments = segments;
    this.order = board.lanes();
    this.loose = loose;
    this.backs = backs;
    this.oneTick = oneTick;
    lowest = new int[segments.count()];
    Bits.forEach(
        backs == null ? board.free() : Bits.orInPlace(board.free(), backs),
        index -> {
          int slot = segments.slot(index);
          // Where cells merge, the walk needs those that they merge into as well.
          int target = Bits.get(loose, index) ? segments.last(segments.segment(slot)) : slot;
          lowest[segments.segment(slot)] = Math.max(lowest[segments.segment(slot)], target);
        });
  }

  /** Lets every loose cell fall until it rests. None may be on a ring. */
  static <T> Outcome<T> settle(Board<T> board, Segments segments) {
    FlowFalls falls = new FlowFalls(board, segments, board.loose(), null, /* oneTick= */ false);
    long[][] planes = Planes.copy(board.planes());
    boolean moved = falls.walk((from, to) -> Planes.move(planes, from, to, board.emptyCode()));
    return moved
        ? new Outcome<>(board.palette(), planes, /* sameValues= */ true, falls)
        : board.still();
  }

  /** Does what {@link Merging#merge} does on straight lanes. */
  static <T> Merging.Result<T> merge(
      Board<T> board,
      Segments segments,
      T empty,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {
    long[] loose = board.loose();
    segments.checkOffRings(loose, "a loose cell");
    long[] backs = backs(board, segments, loose, oneTick, merges);
    FlowFalls falls = new FlowFalls(board, segments, loose, backs, oneTick);
    GridBuffer<T> buffer =
        new GridBuffer<>(board.shape(), board.palette(), Planes.copy(board.planes()));
    SortedMap<Integer, T> backValues = new TreeMap<>();
    boolean moved =
        falls.walk(
            (from, to) -> {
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
    return new Merging.Result<>(
        moved
            ? new Outcome<>(buffer.palette(), buffer.planes(), /* sameValues= */ false, falls)
            : board.still(),
        merged);
  }

  /**
   * Pairs the cells from the end of each segment. In one tick, only the first pair at rest merges.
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
  private boolean walk(Visitor visitor) {
    boolean moved = false;
    for (int segment = 0; segment < segments.count(); segment++) {
      int target = lowest[segment] + 1;
      for (int slot = target - 1, first = segments.first(segment); slot >= first; slot--) {
        int index = segments.cell(slot);
        if (Bits.get(loose, index)) {
          target -= backs != null && Bits.get(backs, index) ? 0 : 1;
          target = oneTick ? Math.min(target, slot + 1) : target;
          if (target != slot) {
            visitor.visit(index, segments.cell(target));
            moved = true;
          }
        }
      }
    }
    return moved;
  }

  @Override
  public void traceMoves(Sink sink) {
    Shape shape = order.shape();
    Orientation view = new Orientation(shape, order.toward());
    long[] movers = shape.newPlane();
    int[] targets = new int[segments.first(segments.count())];
    walk(
        (from, to) -> {
          Bits.set(movers, from);
          targets[segments.slot(from)] = to;
        });
    view.forEachFromFloor(
        movers,
        from -> {
          int to = targets[segments.slot(from)];
          sink.accept(
              shape.row(from),
              shape.column(from),
              shape.row(to),
              shape.column(to),
              segments.distance(from, to),
              segments);
        });
  }

  @FunctionalInterface
  private interface Visitor {
    void visit(int from, int to);
  }
}
