package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Passages;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lanes that may bend. Where several cells flow into one cell, this class decides which of them is
 * in its lane. Lanes do not depend on fixed cells.
 */
final class FlowLanes {
  final Passages passages;
  final IntFunction<Direction> directions;
  final long @Nullable [] holes;
  final FlowTargets targets;

  /** For each index, the cell before it in its lane, or {@code NOWHERE}. */
  final int[] upstream;

  /** The start of each stream: the cells that nothing flows into, with or without the topology. */
  final long[] heads;

  /** Created on first use. Threads may race, since they create equal, immutable tables. */
  private @Nullable SlideTable slides;

  FlowLanes(Passages passages, IntFunction<Direction> directions, long @Nullable [] holes) {
    this.passages = passages;
    this.directions = directions;
    this.holes = holes;
    Layout layout = passages.layout();
    long[] passed = holes == null ? layout.newPlane() : holes;
    targets = FlowTargets.of(passages, directions, passed);
    heads = Bits.complement(layout, passed);
    clearFed(targets);
    if (!passages.hasOrdinarySteps()) {
      clearFed(FlowTargets.of(Passages.ordinary(layout), directions, passed));
    }
    int[] into = targets.into;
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

  private void clearFed(FlowTargets flows) {
    for (int next : flows.into) {
      if (next >= 0) {
        Bits.clear(heads, next);
      }
    }
  }

  /**
   * Finds the closed loops, by repeatedly removing cells that nothing flows into. Only the cells on
   * a loop end with a count above 0.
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

  /**
   * Ranks the cells that flow into the same cell. The lane continues from the one with the lowest
   * rank.
   */
  private int rank(int index, int[] inflows) {
    if (inflows[index] > 0) {
      return 0;
    }
    if (Bits.get(targets.teleports, index)) {
      return 1;
    }
    return directions.apply(index) == directions.apply(targets.into[index]) ? 2 : 3;
  }
}
