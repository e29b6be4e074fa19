package io.github.gridphysics.reachability.internal.plan;

import java.util.function.IntPredicate;

/** All that a {@link PlanSearch} knows of the policy and the floor. */
public interface Site {
  /**
   * Returns a test of whether a load can be taken next, once others have gone. The test is valid
   * until either plane is written.
   *
   * @param gone the cells of the loads that have gone
   * @param asked the cells of the loads that may be tested
   */
  IntPredicate freeAfter(long[] gone, long[] asked);

  /** Returns what taking a load does for the others. */
  Effect effectOf(int load);

  /** What taking a load does for the others. */
  enum Effect {
    /** Every load that could be taken before still can be. */
    HARMLESS,
    /** Only asking again can tell. */
    UNKNOWN,
    /** It closes a cell, a seed or a door. */
    CLOSES
  }
}
