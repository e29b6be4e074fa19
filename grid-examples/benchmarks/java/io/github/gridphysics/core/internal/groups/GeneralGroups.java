package io.github.gridphysics.core.internal.groups;

/** Lets the benchmarks call the general kernels of this package, past the special cases. */
public final class GeneralGroups {
  private GeneralGroups() {}

  /** Finds large groups by labelling them all. */
  public static long[] inGroupsOf(JoinedCells cells, int minSize) {
    return cells.label().inGroupsOf(minSize);
  }
}
