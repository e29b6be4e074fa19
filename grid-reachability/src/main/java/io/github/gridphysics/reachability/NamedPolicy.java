package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.storage.PackedRegion;

/** One of the library's policies, which prints as the call that made it. */
final class NamedPolicy implements RemovalPolicy {
  /** Takes everything. */
  static final RemovalPolicy CRANE = new NamedPolicy("crane()", (requested, reach) -> requested);

  /** Takes the cells that are reached or exposed. */
  static final RemovalPolicy FORKLIFT = exposed("forklift()", 1);

  /** Takes the cells that have a clear straight line to an open side. */
  static final RemovalPolicy STRAIGHT_LANE =
      new NamedPolicy(
          "straightLane()",
          (requested, reach) ->
              requested.intersection(
                  new PackedRegion(reach.map.shape(), reach.map.inLineWithOutside())));

  private final String name;
  private final RemovalPolicy policy;

  private NamedPolicy(String name, RemovalPolicy policy) {
    this.name = name;
    this.policy = policy;
  }

  /** Returns the policy that takes what is reached or has this many contacts. */
  static RemovalPolicy exposed(String name, int contacts) {
    return new NamedPolicy(
        name,
        (requested, reach) ->
            requested.intersection(reach.reached().union(reach.exposed(contacts))));
  }

  @Override
  public Region removable(Region requested, Reach reach) {
    long[] unused =
        PackedRegion.bitsOf(
            "requested", requested, checkNotNull(reach, "reach is null").map.shape());
    return policy.removable(requested, reach);
  }

  @Override
  public String toString() {
    return name;
  }
}
