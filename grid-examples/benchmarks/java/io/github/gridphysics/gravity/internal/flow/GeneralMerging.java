package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/** Lets the benchmarks call the general kernel of this package, past the special case. */
public final class GeneralMerging {
  private GeneralMerging() {}

  /** Merges equal letters cell by cell. */
  public static Outcome<Character> merge(Board<Character> board, LaneCache cache) {
    return FlowMerging.byCells(
            board,
            cache,
            cache.segments(board),
            board.loose(),
            '.',
            /* oneTick= */ false,
            Character::equals,
            (a, b) -> a)
        .outcome();
  }
}
