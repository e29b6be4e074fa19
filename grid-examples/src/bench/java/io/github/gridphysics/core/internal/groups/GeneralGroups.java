package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.bits.Stencil;

/** Lets the benchmarks call the general kernels of this package, past the special cases. */
public final class GeneralGroups {
  private GeneralGroups() {}

  /** Finds large groups by labelling them all. */
  public static long[] inGroupsOf(JoinedCells cells, int minSize) {
    return cells.label().inGroupsOf(minSize);
  }

  /** Finds lines one axis at a time. */
  public static long[] lines(Shape shape, long[][] codes, int length) {
    return StraightRuns.byAxes(shape, shape.all(), codes, Stencil.FOUR, length);
  }
}
