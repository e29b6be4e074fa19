package io.github.gridphysics.gravity.internal.bodies;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.gravity.internal.Board;

/** Lets the benchmarks call the general kernel of this package, past the special case. */
public final class GeneralDrop {
  private GeneralDrop() {}

  /** Finds a clearance by the body's shadow. */
  public static int clearance(Board<?> board, long[] body) {
    return BodyDrop.byShadow(board.lanes(), body, Bits.orInPlace(board.free(), body));
  }
}
