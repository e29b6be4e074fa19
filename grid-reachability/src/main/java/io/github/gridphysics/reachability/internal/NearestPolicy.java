package io.github.gridphysics.reachability.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.PackedRegion;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.RemovalPolicy;
import java.util.Arrays;

/** The policy that takes only the nearest few of the cells that another allows. */
public final class NearestPolicy implements RemovalPolicy {
  private final RemovalPolicy policy;
  private final int count;

  /** Creates the policy that takes at most {@code count} of what {@code policy} allows. */
  public NearestPolicy(RemovalPolicy policy, int count) {
    this.policy = policy;
    this.count = count;
  }

  /** The nearest of the nearest are just the fewer, so a chain of these never nests. */
  @Override
  public RemovalPolicy nearest(int count) {
    return policy.nearest(Math.min(count, this.count));
  }

  @Override
  public Region removable(Region requested, Reach reach) {
    Shape shape = PackedRegion.from(checkNotNull(requested, "requested is null")).shape();
    Region allowed = policy.removable(requested, checkNotNull(reach, "reach is null"));
    long[] candidates =
        Bits.and(
            PackedRegion.from(requested).bits(),
            PackedRegion.bitsOf("the policy's region", allowed, shape));
    int total = Bits.count(candidates);
    if (total <= count) {
      return new PackedRegion(shape, candidates);
    }
    long[] order = new long[total];
    int[] size = {0};
    // With its sign masked off, the distance -1 is the greatest.
    Bits.forEach(
        candidates,
        index ->
            order[size[0]++] =
                ((long) (reach.distance(shape.cell(index)) & Integer.MAX_VALUE) << 32) | index);
    Arrays.sort(order);
    long[] taken = shape.newPlane();
    for (int k = 0; k < count; k++) {
      Bits.set(taken, (int) order[k]);
    }
    return new PackedRegion(shape, taken);
  }

  @Override
  public String toString() {
    return policy + ".nearest(" + count + ")";
  }
}
