package io.github.gridphysics.reachability.internal.search;

/**
 * A search from the starts of a map that goes only as far as it is asked, and goes on from there.
 */
interface Search {
  long UNKNOWN = -1;

  /** Returns the total of a cell that is reached or exposed, or {@code UNKNOWN}. */
  long settle(int index);

  /**
   * Returns the total of any index, if it is reached, or {@code UNKNOWN}. It searches no further,
   * so serves the cells that are a move nearer than one that has been settled.
   */
  long reachedAt(int index);
}
