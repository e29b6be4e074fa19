package io.github.gridphysics.reachability;

/** A grid in the middle of one call to a {@link Remover}. */
interface Yard<T> {
  /**
   * Serves a request as step {@code step}, counted from 0, and returns whether it took a cell. A
   * {@link FrontierYard} does not count the hidden cells that a crane takes.
   */
  boolean serve(Request<T> request, int step);

  /** Returns the result. Any steps served beyond the first {@code steps} took nothing. */
  Removal<T> finish(int steps);
}
