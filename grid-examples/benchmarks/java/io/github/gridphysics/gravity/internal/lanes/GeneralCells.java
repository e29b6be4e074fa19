package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/** Lets the benchmarks call the general kernels of this package, past the special cases. */
public final class GeneralCells {
  private GeneralCells() {}

  /** Settles by rounds over whole planes. */
  public static <T> Outcome<T> settle(Board<T> board) {
    return Compaction.byRounds(board);
  }
}
