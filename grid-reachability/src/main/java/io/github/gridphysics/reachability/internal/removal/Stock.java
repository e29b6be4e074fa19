package io.github.gridphysics.reachability.internal.removal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.function.Supplier;

/**
 * The loads that are left in a long run of requests. A request names some <i>codes</i>, and wants
 * every load that has a cell with one of them. All the requests together cost about one pass, cell
 * by cell. The {@link Frontier} is started only by the first forklift.
 */
public interface Stock {
  /**
   * Returns the stock of the loads that are {@code left}. No request may name a load whose removal
   * closes a cell, or changes where the flood starts.
   *
   * @param codes planes of codes below {@code codeCount}
   */
  static Stock of(
      Layout layout,
      Loads loads,
      long[] left,
      long[][] codes,
      int codeCount,
      boolean hasTraps,
      Supplier<Clearing> clearing) {
    return loads.areSingleCells() && !hasTraps
        ? new CellStock(layout, left, codes, codeCount, clearing)
        : new BodyStock(layout, loads, left, codes, codeCount, clearing);
  }

  /** Takes the wanted loads that are reached or exposed, and returns whether there were any. */
  @CanIgnoreReturnValue
  boolean forklift(IntList codes, int step);

  /** Takes all the wanted loads. */
  void crane(IntList codes, int step);

  /** Ends the run, and returns the codes of a {@link RemovalLog}. */
  long[][] finish(int steps);
}
