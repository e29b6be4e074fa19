package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.moves.ArrivalQueues;
import io.github.gridphysics.gravity.internal.moves.StraightLanes;

/**
 * Refills lanes on an ordinary grid, without playing the ticks.
 *
 * <p>Once the old cells have settled, the new ones fill the free places from the spawner down, the
 * lowest first. A spawner starts as soon as the last old cell has passed it, and then spawns in
 * every tick.
 */
public final class LaneRefill {
  // A queue is these ints in a row.
  private static final int SPAWNER = 0;
  private static final int TARGET = 1;
  private static final int FIRST_TICK = 2;
  private static final int QUEUE_SIZE = 3;

  private LaneRefill() {}

  /** Settles and refills straight lanes, in about one pass plus the arrivals. */
  public static <T> Outcome<T> refill(Board<T> board, Spawners<T> spawners) {
    StraightLanes lanes = new StraightLanes(board.lanes(), board.holes());
    Outcome<T> settled = Compaction.settle(board);
    Layout layout = board.layout();
    int[] queues = queues(board, lanes, board.with(settled.planes()).free(), spawners.cells());
    if (queues.length == 0) {
      return settled;
    }
    GridBuffer<T> buffer = new GridBuffer<>(layout, board.palette(), Planes.copy(settled.planes()));
    forEachArrival(
        lanes,
        queues.clone(),
        (spawner, target, tick) ->
            buffer.set(
                target, spawners.source().next(layout.row(spawner), layout.column(spawner))));
    return new Outcome<>(
        buffer.palette(),
        buffer.planes(),
        /* sameValues= */ false,
        moves(layout, lanes, settled.moves(), queues));
  }

  private static MoveSource moves(
      Layout layout, StraightLanes lanes, MoveSource settled, int[] queues) {
    return new MoveSource() {
      @Override
      public void traceMoves(Sink sink) {
        settled.traceMoves(sink);
      }

      @Override
      public void traceArrivals(Sink sink) {
        ArrivalQueues arrivals = new ArrivalQueues(layout, sink);
        forEachArrival(
            lanes,
            queues.clone(),
            (spawner, target, tick) ->
                arrivals.report(
                    spawner,
                    lanes.direction(spawner),
                    tick,
                    target,
                    lanes.distance(spawner, target),
                    lanes));
      }
    };
  }

  /** Returns a queue for each spawner that is free once the board has settled, in reading order. */
  private static int[] queues(Board<?> board, StraightLanes lanes, long[] free, long[] entrances) {
    long[] ready = Bits.and(entrances, free);
    int[] queues = new int[QUEUE_SIZE * Bits.count(ready)];
    for (int i = 0, at = 0; i < ready.length; i++) {
      for (long bits = ready[i]; bits != 0; bits &= bits - 1, at += QUEUE_SIZE) {
        int spawner = Bits.firstIndex(i, bits);
        int target = spawner;
        for (int next = lanes.next(target); Bits.get(free, next); next = lanes.next(next)) {
          target = next;
        }
        queues[at + SPAWNER] = spawner;
        queues[at + TARGET] = target;
        queues[at + FIRST_TICK] = firstTick(board, lanes, spawner);
      }
    }
    return queues;
  }

  /**
   * Visits the arrivals by tick, and then in the reading order of their spawners. It overwrites
   * {@code queues}.
   */
  private static void forEachArrival(StraightLanes lanes, int[] queues, Visitor visitor) {
    int end = queues.length;
    for (int tick = 1; end > 0; tick++) {
      int kept = 0;
      for (int at = 0; at < end; at += QUEUE_SIZE) {
        int spawner = queues[at + SPAWNER];
        int target = queues[at + TARGET];
        int firstTick = queues[at + FIRST_TICK];
        boolean waits = tick < firstTick;
        if (!waits) {
          visitor.visit(spawner, target, tick);
        }
        queues[kept + SPAWNER] = spawner;
        queues[kept + TARGET] = waits ? target : lanes.previous(target);
        queues[kept + FIRST_TICK] = firstTick;
        kept += waits || target != spawner ? QUEUE_SIZE : 0;
      }
      end = kept;
    }
  }

  /**
   * Returns the tick in which a spawner first spawns: when the highest old cell of its segment has
   * passed it, or tick 1.
   */
  private static int firstTick(Board<?> board, StraightLanes lanes, int spawner) {
    int tick = 1;

    for (int index = lanes.previous(spawner), places = 2;
        board.isUnfixed(index);
        index = lanes.previous(index), places++) {
      if (Bits.get(board.filled(), index)) {
        tick = places;
      }
    }
    return tick;
  }

  @FunctionalInterface
  private interface Visitor {
    void visit(int spawner, int target, int tick);
  }
}
