package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Passages;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lanes that may bend: of the cells that flow into one, which is in its lane. They do not depend on
 * fixed cells.
 */
final class FlowLanes {
  final Passages passages;
  final IntFunction<Direction> directions;
  final long @Nullable [] holes;
  final Hops hops;

  /** For each index, the cell before it in its lane, or {@code NOWHERE}. */
  final int[] upstream;

  /** The cells that nothing flows into, and that nothing would on a plain topology. */
  final long[] heads;

  /** Made when first asked for. Threads may race, since they make equal, immutable tables. */
  private @Nullable SlideTable slides;

  FlowLanes(Passages passages, IntFunction<Direction> directions, long @Nullable [] holes) {
    this.passages = passages;
    this.directions = directions;
    this.holes = holes;
    Shape shape = passages.shape();
    long[] passed = holes == null ? shape.newPlane() : holes;
    hops = Hops.of(passages, directions, passed);
    heads = Bits.complement(shape, passed);
    clearFed(hops);
    if (!passages.hasPlainSteps()) {
      clearFed(Hops.of(Passages.plain(shape), directions, passed));
    }
    int[] into = hops.into;
    upstream = new int[into.length];
    Arrays.fill(upstream, Passages.NOWHERE);
    int[] inflows = inflowsOnLoops(into);
    for (int index = 0; index < into.length; index++) {
      int next = into[index];
      if (next >= 0
          && (upstream[next] < 0 || rank(index, inflows) < rank(upstream[next], inflows))) {
        upstream[next] = index;
      }
    }
  }

  SlideTable slides() {
    SlideTable known = slides;
    if (known == null) {
      known = new SlideTable(this);
      slides = known;
    }
    return known;
  }

  private void clearFed(Hops flows) {
    for (int next : flows.into) {
      if (next >= 0) {
        Bits.clear(heads, next);
      }
    }
  }

  /**
   * Peels away the cells that nothing is left to flow into. Those of closed loops keep a count
   * above 0.
   */
  private static int[] inflowsOnLoops(int[] into) {
    int[] inflows = new int[into.length];
    for (int next : into) {
      if (next >= 0) {
        inflows[next]++;
      }
    }
    for (int start = 0; start < into.length; start++) {
      for (int index = start; inflows[index] == 0 && into[index] >= 0; index = into[index]) {
        inflows[index] = -1;
        inflows[into[index]]--;
      }
    }
    return inflows;
  }

  /** The lower its rank, the better a cell's claim to the lane of the cell that it flows into. */
  private int rank(int index, int[] inflows) {
    if (inflows[index] > 0) {
      return 0;
    }
    if (Bits.get(hops.teleports, index)) {
      return 1;
    }
    return directions.apply(index) == directions.apply(hops.into[index]) ? 2 : 3;
  }
}
