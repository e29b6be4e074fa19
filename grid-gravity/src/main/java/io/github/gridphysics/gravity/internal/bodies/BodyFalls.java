package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.groups.GroupLabels;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/**
 * Lets any number of bodies fall, without playing the ticks.
 *
 * <p>If body A is above body B with a gap between them, A can fall at most that gap further than B
 * does. So a body's distance is its shortest path to the ground through such gaps. Interlocked
 * bodies are just a cycle in that graph, and do not hold each other up.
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
    BodyMover<T> mover = new BodyMover<>(board);
    labels.forEachRun(
        (word, cells, body) -> mover.move(word, cells, Math.min(limit, distances[body])));
    return mover.outcome();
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
          // A cell that is fixed, off the grid or beyond the limit counts as the ground.
          int lower = gap == limit ? SupportGraph.GROUND : labels.groupAt(below);
          int upper = labels.groupAt(index);
          if (upper != lower) {
            graph.add(upper, lower, gap);
          }
        });
    return graph;
  }
}
