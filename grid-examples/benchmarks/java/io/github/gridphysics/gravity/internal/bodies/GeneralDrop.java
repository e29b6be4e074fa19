package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/** Lets the benchmarks call the general kernel of this package, past the special case. */
public final class GeneralDrop {
  private GeneralDrop() {}

  /** Finds a clearance by the body's shadow. */
  public static int clearance(Board<?> board, long[] body) {
    return BodyDrop.byShadow(board.lanes(), body, Bits.orInPlace(board.free(), body));
  }

  /** Lets bodies fall by their gaps, with no check for whether any can. */
  public static <T> Outcome<T> fall(Board<T> board, JoinedCells bodies) {
    return BodyFalls.byGaps(board, bodies, Integer.MAX_VALUE);
  }
}
