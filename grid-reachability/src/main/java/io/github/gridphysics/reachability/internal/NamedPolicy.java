package io.github.gridphysics.reachability.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.PackedRegion;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Lanes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.RemovalPolicy;

/** One of the library's policies, which prints as the call that made it. */
public final class NamedPolicy implements RemovalPolicy {
  /** Takes everything. */
  public static final RemovalPolicy CRANE =
      new NamedPolicy("crane()", (requested, reach) -> requested);

  /** Takes what has one contact. */
  public static final RemovalPolicy FORKLIFT = exposed("forklift()", 1);

  /** Takes what is in line with an open side. */
  public static final RemovalPolicy STRAIGHT_LANE =
      new NamedPolicy("straightLane()", NamedPolicy::inLineWithOpenSide);

  private final String name;
  private final RemovalPolicy policy;

  private NamedPolicy(String name, RemovalPolicy policy) {
    this.name = name;
    this.policy = policy;
  }

  /** Returns the policy that takes what is reached or has this many contacts. */
  public static RemovalPolicy exposed(String name, int contacts) {
    return new NamedPolicy(
        name,
        (requested, reach) ->
            requested.intersection(reach.reached().union(reach.exposed(contacts))));
  }

  private static Region inLineWithOpenSide(Region requested, Reach reach) {
    PackedRegion passable = PackedRegion.from(reach.passable());
    Shape shape = passable.shape();
    long[] found = shape.newPlane();
    for (Direction side : reach.openSides()) {
      Lanes inward = shape.lanes(side.opposite());
      long[] edge = shape.lanes(side).ends();
      Bits.add(Bits.add(found, edge), inward.shift(inward.spread(edge, passable.bits())));
    }
    return requested.intersection(new PackedRegion(shape, found));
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
