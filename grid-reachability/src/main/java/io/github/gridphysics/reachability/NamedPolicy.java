package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.removal.PolicyTraits;
import io.github.gridphysics.reachability.internal.removal.StraightPulls;

/** One of the library's policies, which prints as the call that made it. */
final class NamedPolicy implements RemovalPolicy {
  /** Takes everything. */
  static final RemovalPolicy CRANE =
      new NamedPolicy("crane()", PolicyTraits.TAKES_ALL, (requested, reach) -> requested);

  /** Takes the cells that are reached or exposed. */
  static final RemovalPolicy FORKLIFT = exposed("forklift()", 1);

  /** Takes the loads that a forklift can take, and that can be pulled straight out. */
  static final RemovalPolicy STRAIGHT_LANE =
      new NamedPolicy("straightLane()", PolicyTraits.PULLS_STRAIGHT, NamedPolicy::pullStraightOut);

  private final String name;
  private final PolicyTraits traits;
  private final RemovalPolicy policy;

  private NamedPolicy(String name, PolicyTraits traits, RemovalPolicy policy) {
    this.traits = traits;
    this.name = name;
    this.policy = policy;
  }

  /** Returns what is known about any policy. */
  static PolicyTraits traitsOf(RemovalPolicy policy) {
    return policy instanceof NamedPolicy named ? named.traits : PolicyTraits.UNKNOWN;
  }

  /** Returns the policy that takes what is reached or has this many contacts. */
  static RemovalPolicy exposed(String name, int contacts) {
    return new NamedPolicy(
        name,
        contacts == 1 ? PolicyTraits.TAKES_EXPOSED : PolicyTraits.COUNTS_CONTACTS,
        (requested, reach) ->
            requested.intersection(reach.reached().union(reach.exposed(contacts))));
  }

  private static Region pullStraightOut(Region requested, Reach reach) {
    Loads loads = reach.loads();
    long[] exposed = loads.whole(PackedRegion.from(FORKLIFT.removable(requested, reach)).bits());
    return requested.intersection(
        new PackedRegion(reach.map.layout(), StraightPulls.find(reach.map, loads, exposed)));
  }

  @Override
  public Region removable(Region requested, Reach reach) {
    long[] unused =
        PackedRegion.bitsOf(
            "requested", requested, checkNotNull(reach, "reach is null").map.layout());
    return policy.removable(requested, reach);
  }

  @Override
  public String toString() {
    return name;
  }
}
