package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/** Lets the benchmarks call the general kernels of this package, past the special cases. */
public final class GeneralCells {
  private GeneralCells() {}

  /** Settles by rounds over whole planes. */
  public static <T> Outcome<T> settle(Board<T> board) {
    return Compaction.byRounds(board);
  }

  /** Merges on whole planes. */
  public static Merging.Result<Character> merge(
      Board<Character> board,
      BiPredicate<Character, Character> merges,
      BinaryOperator<Character> result) {
    return Merging.onPlanes(board, '.', false, merges, result);
  }
}
