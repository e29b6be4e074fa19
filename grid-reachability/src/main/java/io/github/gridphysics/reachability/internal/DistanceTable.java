package io.github.gridphysics.reachability.internal;

import io.github.gridphysics.core.internal.bits.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A distance for some cells, in pages that are made as they are needed, so that a short search
 * takes little memory.
 */
final class DistanceTable {
  private static final int PAGE_BITS = 10;
  private static final int PAGE = 1 << PAGE_BITS;

  private final int indexes;

  /** Each distance plus 1. */
  private final int[] @Nullable [] pages;

  DistanceTable(Shape shape) {
    indexes = shape.words() << 6;
    pages = new int[(indexes + PAGE - 1) >>> PAGE_BITS][];
  }

  void set(int index, int distance) {
    int[] page = pages[index >>> PAGE_BITS];
    if (page == null) {
      page = new int[Math.min(PAGE, indexes)];
      pages[index >>> PAGE_BITS] = page;
    }
    page[index & (PAGE - 1)] = distance + 1;
  }

  /** Returns the distance of a cell, or -1 if it has none or is off the grid. */
  int get(int index) {
    int[] page = index >= 0 && index < indexes ? pages[index >>> PAGE_BITS] : null;
    return page == null ? -1 : page[index & (PAGE - 1)] - 1;
  }
}
