package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.storage.PackedRegion;

/** One of the library's policies, which prints as the call that made it. */
final class NamedPolicy implements RemovalPolicy {
  /** Takes everything. */
  static final RemovalPolicy CRANE = new NamedPolicy("crane()", (requested, reach) -> requested);

  /** Takes what has one contact. */
  static final RemovalPolicy FORKLIFT = exposed("forklift()", 1);

  /** Takes what is in line with an open side. */
  static final RemovalPolicy STRAIGHT_LANE =
      new NamedPolicy("straightLane()", NamedPolicy::inLineWithOpenSide);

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

  private static Region inLineWithOpenSide(Region requested, Reach reach) {
    PackedRegion passable = PackedRegion.from(reach.passable());
    Shape shape = passable.shape();
    long[] found = shape.newPlane();
    for (Direction side : reach.openSides()) {
      Lanes inward = Lanes.of(shape, side.opposite());
      long[] edge = Lanes.of(shape, side).ends();
      Bits.orInPlace(
          Bits.orInPlace(found, edge), inward.shift(inward.spread(edge, passable.bits())));
    }
    return requested.intersection(new PackedRegion(shape, found));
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
