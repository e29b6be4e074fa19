package io.github.gridphysics.reachability.internal.search;

/**
 * A search from the starts of a map. It goes only as far as it is asked to, and can go on later.
 */
interface Search {
  long UNKNOWN = -1;

  /** Returns the cells that are reached. The plane must not be written. */
  long[] reached();

  /**
   * Searches as far as a cell, and returns its total if it is reached or exposed, or {@code
   * UNKNOWN}.
   */
  long settle(int index);

  /** Searches on until it comes to one of the targets, or to the end. */
  void searchToAny(long[] targets);

  /**
   * Returns the total of a cell without searching further, or {@code UNKNOWN}. Every cell that is
   * known is nearer than every cell that is not.
   */
  long known(int index);

  /**
   * Returns a new plane with all the {@code cells} whose totals are known. It may have a few of the
   * other {@code cells} too.
   */
  long[] nearby(long[] cells);

  /** Returns the total of any index that has been reached so far, or {@code UNKNOWN}. */
  long reachedAt(int index);
}
