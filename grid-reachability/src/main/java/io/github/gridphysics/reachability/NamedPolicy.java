package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Region;

/** One of the library's policies, which prints as the call that made it. */
final class NamedPolicy implements RemovalPolicy {
  static final RemovalPolicy CRANE = new NamedPolicy("crane()", (requested, reach) -> requested);
  static final RemovalPolicy FORKLIFT = exposed("forklift()", 1);
  static final RemovalPolicy STRAIGHT_LANE =
      new NamedPolicy(
          "straightLane()",
          (requested, reach) -> requested.intersection(reach.inLineWithOpenSide()));

  private final String name;
  private final RemovalPolicy policy;

  private NamedPolicy(String name, RemovalPolicy policy) {
    this.name = name;
    this.policy = policy;
  }

  static RemovalPolicy exposed(String name, int contacts) {
    return new NamedPolicy(
        name,
        (requested, reach) ->
            requested.intersection(reach.reached().union(reach.exposed(contacts))));
  }

  @Override
  public Region removable(Region requested, Reach reach) {
    return policy.removable(
        checkNotNull(requested, "requested is null"), checkNotNull(reach, "reach is null"));
  }

  @Override
  public String toString() {
    return name;
  }
}
