package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.Tolls;
import org.jspecify.annotations.Nullable;

/**
 * The general search, for costs, links and diagonals: Dijkstra's algorithm on a {@link
 * BucketQueue}. Loads, and cells past the limit, are settled like any other but lead no further.
 * Totals are kept in pages of 64 cells, and only for the pages that it touches.
 */
final class CheapestFirst implements Search {
  private final FloodMap map;
  private final Steps steps;
  private final Tolls tolls;
  private final long[] unsettled;

  /**
   * The cells whose totals may yet fall. With steps alone, a cell costs the same from every side,
   * so its first total is its last.
   */
  private final long[] improvable;

  private final long[] reached;
  private final long[] starts;

  /** For each word of a plane, 1 more than the best total so far of each of its cells. */
  private final long[] @Nullable [] pages;

  private final BucketQueue queue;

  CheapestFirst(FloodMap map) {
    this.map = map;
    steps = map.steps();
    tolls = map.tolls();
    reached = map.shape().newPlane();
    unsettled = Bits.complement(map.shape(), reached);
    improvable =
        tolls.corner() == 0 && map.passages().jumps().dearestLink() == 0
            ? unsettled.clone()
            : unsettled;
    starts = map.starts();
    pages = new long[reached.length][];
    queue = new BucketQueue(tolls.side(), this::total);
    Bits.forEach(starts, index -> offer(index, map.startTotal(index)));
  }

  /** Searches to the end, and returns the cells that are reached. */
  long[] reached() {
    searchTo(Passages.NOWHERE);
    return reached;
  }

  @Override
  public long settle(int index) {
    if (Bits.get(unsettled, index)) {
      searchTo(index);
    }
    long total = total(index);
    return total <= map.limit() || hasContact(index) ? total : UNKNOWN;
  }

  /** A cell past the limit may have been met by a diagonal alone. */
  private boolean hasContact(int index) {
    long[] all = reached();
    for (int k = 0, before = steps.back(index, 0);
        before != Steps.END;
        before = steps.back(index, ++k)) {
      if (Bits.get(all, before)) {
        return true;
      }
    }
    return Bits.get(starts, index);
  }

  @Override
  public long reachedAt(int index) {
    return Bits.get(reached, index) ? total(index) : UNKNOWN;
  }

  private void searchTo(int goal) {
    for (int index = queue.take(); index != BucketQueue.EMPTY; index = queue.take()) {
      if (Bits.get(unsettled, index)) {
        Bits.clear(unsettled, index);
        expand(index, queue.totalOf(index));
        if (index == goal) {
          return;
        }
      }
    }
  }

  private void expand(int index, long total) {
    if (total > map.limit() || !map.isEnterable(index)) {
      return;
    }
    Bits.set(reached, index);
    for (int ways = steps.waysInto(index, improvable); ways != 0; ways &= ways - 1) {
      int next = steps.neighbor(index, Integer.numberOfTrailingZeros(ways));
      offer(next, total + tolls.step(next, 0));
    }
    for (int k = steps.ways(), next = steps.forward(index, k);
        next != Steps.END;
        next = steps.forward(index, ++k)) {
      if (Bits.get(improvable, next)) {
        offer(next, total + tolls.step(next, steps.forwardLink(index, k)));
      }
    }
    for (int corners =
            tolls.corner() == 0 ? 0 : steps.cornersInto(index, improvable, map.passable());
        corners != 0;
        corners &= corners - 1) {
      int next = steps.pastCorner(index, Integer.numberOfTrailingZeros(corners), map.passable());
      if (Bits.get(improvable, next)) {
        offer(next, total + tolls.diagonal(next));
      }
    }
  }

  private void offer(int index, long total) {
    long[] page = pages[index >>> 6];
    if (page == null) {
      page = new long[Long.SIZE];
      pages[index >>> 6] = page;
    }
    if (improvable != unsettled) {
      Bits.clear(improvable, index);
    } else if (total >= ((page[index & 63] - 1) & Long.MAX_VALUE)) {
      return; // With its sign masked off, UNKNOWN is the greatest total.
    }
    page[index & 63] = total + 1;
    queue.add(index, total);
  }

  private long total(int index) {
    long[] page = pages[index >>> 6];
    return page == null ? UNKNOWN : page[index & 63] - 1;
  }
}
