package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.groups.GroupLabels;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/**
 * Lets any number of bodies fall, without simulating the ticks.
 *
 * <p>Where a body has another below it with a gap between, it can fall at most that gap further
 * than the other does. So its distance is its shortest path to the ground through such gaps. A ring
 * of interlocked bodies is just a cycle in that graph, and holds nothing up.
 */
public final class BodyFalls {
  private BodyFalls() {}

  /**
   * Moves each of the bodies, which are the board's loose cells, as far as it can go up to {@code
   * limit}.
   */
  public static <T> Outcome<T> fall(Board<T> board, JoinedCells bodies, int limit) {
    GroupLabels labels = bodies.label();
    int[] distances = supports(board, bodies.leadingEdge(board.lanes()), labels, limit).distances();
    BodyCarrier<T> carrier = new BodyCarrier<>(board);
    labels.forEachRun(
        (word, cells, body) -> carrier.carry(word, cells, Math.min(limit, distances[body])));
    return carrier.outcome();
  }

  /**
   * Records the gap under each cell of the bodies' undersides, down to the next thing in its lane.
   */
  private static SupportGraph supports(
      Board<?> board, long[] undersides, GroupLabels labels, int limit) {
    SupportGraph graph =
        new SupportGraph(labels.count(), Bits.count(undersides), board.lanes().length());
    long[] free = board.free();
    int step = board.lanes().step();
    Bits.forEach(
        undersides,
        index -> {
          int gap = 0;
          int below = index + step;
          while (gap < limit && Bits.get(free, below)) {
            gap++;
            below += step;
          }
          // What is fixed, off the grid or too far to matter reads as the ground.
          int lower = gap == limit ? SupportGraph.GROUND : labels.groupAt(below);
          int upper = labels.groupAt(index);
          if (upper != lower) {
            graph.add(upper, lower, gap);
          }
        });
    return graph;
  }
}
