package io.github.gridphysics.reachability.internal.removal;

/** What is known about a removal policy. Kernels are chosen by these, and never by its name. */
public enum PolicyTraits {
  /** It takes every load, so it needs no floor. */
  TAKES_ALL,
  /** It takes exactly the loads that are reached or exposed. */
  TAKES_EXPOSED,
  /** It takes the loads that are reached, or are exposed on enough sides. */
  COUNTS_CONTACTS,
  /** It takes the loads that are reached or exposed, and can be pulled straight out. */
  PULLS_STRAIGHT,
  /** It may answer anything. Its answer for one load may depend on what else is requested. */
  UNKNOWN;

  /** Returns whether the answer for a load is the same, whatever else is requested. */
  public boolean judgesEachLoadAlone() {
    return this != UNKNOWN;
  }

  /** Returns whether the truck must drive up to a load to take it. */
  public boolean needsRoute() {
    return this != TAKES_ALL && this != UNKNOWN;
  }

  /** Returns whether it may help to clear the straight lane in front of a load. */
  public boolean mayPullStraight() {
    return this == PULLS_STRAIGHT || this == UNKNOWN;
  }

  /**
   * Returns whether a load that can be taken still can be when more cells are passable.
   *
   * <p>A trap can undo that in two ways. An enclosed cell between two parts of a load stops being
   * floor when it becomes a trap, so the load can no longer be pulled over it. And a passable load
   * beyond the limit is exposed only for as long as it is a trap.
   */
  public boolean gainsFromMoreFloor(FloorTraits floor) {
    return this != UNKNOWN && !(floor.hasTraps() && (this == PULLS_STRAIGHT || floor.hasLimit()));
  }
}
