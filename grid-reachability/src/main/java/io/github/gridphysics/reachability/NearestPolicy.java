package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.reachability.internal.removal.Loads;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The policy that takes only the nearest few of the loads that another allows. */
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
    Layout layout = checkNotNull(reach, "reach is null").map.layout();
    long[] wanted = PackedRegion.bitsOf("requested", requested, layout);
    Region allowed = policy.removable(requested, reach);
    Loads loads = reach.loads();
    long[] candidates =
        loads.whole(Bits.and(wanted, PackedRegion.bitsOf("the policy's region", allowed, layout)));
    long[] firstCells = loads.firstCells(candidates);
    if (Bits.count(firstCells) <= count) {
      return new PackedRegion(layout, Bits.and(candidates, wanted));
    }
    long[] order = new long[Bits.count(firstCells)];
    int[] size = {0};
    Bits.forEach(
        firstCells, index -> order[size[0]++] = (distance(reach, loads, index) << 31) | index);
    Arrays.sort(order);
    long[] taken = layout.newPlane();
    for (int k = 0; k < count; k++) {
      Bits.set(taken, (int) order[k] & Integer.MAX_VALUE);
    }
    return new PackedRegion(layout, Bits.and(loads.whole(taken), wanted));
  }

  /**
   * Returns the least distance in a cell's load. Read as unsigned, no distance (-1) is the
   * greatest.
   */
  private static long distance(Reach reach, Loads loads, int index) {
    long[] least = {Long.MAX_VALUE};
    IntConsumer measure =
        cell ->
            least[0] =
                Math.min(least[0], reach.distance(reach.map.layout().cell(cell)) & 0xFFFFFFFFL);
    if (loads.at(index) == Loads.NONE) {
      measure.accept(index);
    } else {
      loads.forEachCell(loads.at(index), measure);
    }
    return least[0];
  }

  /** Returns what this policy comes to if only one load is requested. */
  RemovalPolicy forOneLoad() {
    return count == 0 ? this : policy;
  }

  @Override
  public String toString() {
    return policy + ".nearest(" + count + ")";
  }
}
