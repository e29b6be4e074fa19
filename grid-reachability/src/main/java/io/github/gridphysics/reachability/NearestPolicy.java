package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import java.util.Arrays;

/** The policy that takes only the nearest few of the cells that another allows. */
final class NearestPolicy implements RemovalPolicy {
  private final RemovalPolicy policy;
  private final int count;

  /** Creates the policy that takes at most {@code count} of what {@code policy} allows. */
  NearestPolicy(RemovalPolicy policy, int count) {
    this.policy = policy;
    this.count = count;
  }

  /** Keeps only the smaller count, so that calls in a loop do not nest and overflow the stack. */
  @Override
  public RemovalPolicy nearest(int count) {
    return policy.nearest(Math.min(count, this.count));
  }

  @Override
  public Region removable(Region requested, Reach reach) {
    Shape shape = checkNotNull(reach, "reach is null").map.shape();
    long[] wanted = PackedRegion.bitsOf("requested", requested, shape);
    Region allowed = policy.removable(requested, reach);
    long[] candidates =
        Bits.and(wanted, PackedRegion.bitsOf("the policy's region", allowed, shape));
    int total = Bits.count(candidates);
    if (total <= count) {
      return new PackedRegion(shape, candidates);
    }
    long[] order = new long[total];
    int[] size = {0};
    // Each entry is a distance and then an index. Read as unsigned, no distance (-1) sorts last.
    Bits.forEach(
        candidates,
        index ->
            order[size[0]++] = ((reach.distance(shape.cell(index)) & 0xFFFFFFFFL) << 31) | index);
    Arrays.sort(order);
    long[] taken = shape.newPlane();
    for (int k = 0; k < count; k++) {
      Bits.set(taken, (int) order[k] & Integer.MAX_VALUE);
    }
    return new PackedRegion(shape, taken);
  }

  @Override
  public String toString() {
    return policy + ".nearest(" + count + ")";
  }
}
