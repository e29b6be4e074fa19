package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.IntList;
import io.github.gridphysics.core.internal.bits.Lazy;
import io.github.gridphysics.core.internal.bits.Orientation;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.gravity.internal.Itinerary;
import io.github.gridphysics.gravity.internal.LaneMoves;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.QueuedArrival;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the moves of cells that may have changed lanes, by one replay that notes where each ends.
 */
final class SlideMoves implements MoveSource {
  private final SlideReplay replay;
  private final long distance;
  private final Lazy<Ends> ends;
  private final Lazy<SlidePaths> paths;

  SlideMoves(SlideReplay replay, long distance) {
    this.replay = replay;
    this.distance = distance;
    ends = new Lazy<>(() -> new Ends(replay));
    paths = new Lazy<>(() -> new SlidePaths(replay));
  }

  @Override
  public long totalDistance() {
    return distance == LaneMoves.UNKNOWN ? MoveSource.super.totalDistance() : distance;
  }

  @Override
  public void traceMoves(Sink sink) {
    Orientation view = replay.view();
    Shape shape = view.shape();
    int[] last = ends.get().last;
    for (int row = shape.rows() - 1; row >= 0; row--) {
      for (int lane = 0; lane < shape.columns(); lane++) {
        int cell = shape.index(row, lane);
        // Every move leads down, so none ends at index 0.
        if (last[cell] != 0) {
          Cell to = view.cell(last[cell]);
          sink.accept(
              view.gridRow(row, lane),
              view.gridColumn(row, lane),
              to.row(),
              to.column(),
              shape.row(last[cell]) - row,
              itinerary(cell, 0));
        }
      }
    }
  }

  @Override
  public void traceArrivals(Sink sink) {
    if (replay.newCodes().isEmpty()) {
      return;
    }
    Orientation view = replay.view();
    Ends known = ends.get();
    for (int k = 0; k < known.entries.size(); k++) {
      Entry entry = known.entries.get(k);
      int cell = replay.firstArrival() + k;
      int fallen = view.shape().row(known.last[cell]) - view.shape().row(entry.spawner());
      new QueuedArrival(
              replay.toward(),
              entry.place(),
              place -> entry.queue().get(place - 1),
              itinerary(cell, entry.queue().get(entry.place() - 1)))
          .report(sink, view.cell(entry.spawner()), view.cell(known.last[cell]), fallen);
    }
  }

  private Itinerary itinerary(int cell, int startTick) {
    return (from, to) -> paths.get().path(cell, startTick, from, to);
  }

  /**
   * An arrival's place in the queue of its spawner, which holds the ticks at which all of them
   * enter.
   */
  private record Entry(int spawner, int place, IntList queue) {}

  private static final class Ends implements SlideReplay.Follower {
    /** Where each cell that moved or arrived is at the end. */
    final int[] last;

    final List<Entry> entries = new ArrayList<>();
    private final Map<Integer, IntList> queues = new HashMap<>();

    Ends(SlideReplay replay) {
      last = new int[replay.cellCount()];
      replay.play(this);
    }

    @Override
    public void moved(int cell, int tick, int from, int side, int to) {
      last[cell] = to;
    }

    @Override
    public void entered(int cell, int tick, int spawner) {
      last[cell] = spawner;
      IntList queue = queues.computeIfAbsent(spawner, unused -> new IntList());
      queue.add(tick);
      entries.add(new Entry(spawner, queue.size(), queue));
    }
  }
}
