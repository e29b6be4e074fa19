package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.groups.GroupLabels;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Lets any number of bodies fall, without playing the ticks.
 *
 * <p>If body A is above body B with a gap between them, A can fall at most that gap further than B
 * does. So a body's distance is its shortest path to the ground through such gaps. Interlocked
 * bodies are just a cycle in that graph, and do not hold each other up.
 */
public final class BodyFalls {
  /** On a board of up to this many words, it pays to find first which bodies cannot fall. */
  private static final int FEW_WORDS = 4;

  private BodyFalls() {}

  /**
   * Moves each of the bodies, which are the board's loose cells, as far as it can go up to {@code
   * limit}.
   */
  public static <T> Outcome<T> fall(Board<T> board, JoinedCells bodies, int limit) {
    if (board.layout().words() > FEW_WORDS) {
      return byGaps(board, bodies, limit);
    }
    long[] held = held(board, bodies);
    return held == null ? board.still() : byGaps(board, bodies.withoutGroups(held), limit);
  }

  /** Returns whether any loose cell is right above a free cell. If none is, no body can fall. */
  public static boolean hasGap(Board<?> board, long[] loose) {
    Lanes lanes = board.lanes();
    long[] unfixed = board.unfixed();
    for (int i = 0; i < loose.length; i++) {
      if (((lanes.shiftInWord(loose[i]) | lanes.carry(loose, i)) & unfixed[i] & ~loose[i]) != 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns cells that cannot fall, or null if that is all of them. It needs no labels: support
   * spreads from the ground, up through the cells that lie on it, and along the joins across sides.
   */
  private static long @Nullable [] held(Board<?> board, JoinedCells bodies) {
    Lanes upward = board.lanes().reversed();
    long[] loose = bodies.cells();
    long[] unfixed = board.unfixed();
    long[] held = new long[loose.length];
    for (int i = 0; i < held.length; i++) {
      held[i] = loose[i] & ~(upward.shiftInWord(unfixed[i]) | upward.carry(unfixed, i));
    }
    long unheld;
    long gained;
    do {
      unheld = 0;
      gained = 0;
      for (int i = 0; i < held.length; i++) {
        long more =
            loose[i]
                & ~held[i]
                & (upward.shiftInWord(held[i]) | upward.carry(held, i) | bodies.joinedTo(held, i));
        held[i] |= more;
        gained |= more;
        unheld |= loose[i] ^ held[i];
      }
    } while (unheld != 0 && gained != 0);
    return unheld == 0 ? null : held;
  }

  static <T> Outcome<T> byGaps(Board<T> board, JoinedCells bodies, int limit) {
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
