package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Diagonals;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The general search, for costs, links and diagonals: Dijkstra's algorithm on a {@link
 * BucketQueue}. Blocked cells, and cells past the limit, get a total like any other, but the search
 * does not go on from them. Totals are kept in pages of 64 cells, which are created on demand.
 */
final class CheapestFirst implements Search {
  private final FloodMap map;
  private final Steps steps;
  private final @Nullable Diagonals diagonals;
  private final IntList corners = new IntList();
  private final long[] unsettled;

  /**
   * The cells whose totals may still decrease. If entering a cell costs the same from every side,
   * its first total is final.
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
    diagonals = map.diagonals();
    reached = map.layout().newPlane();
    unsettled = Bits.complement(map.layout(), reached);
    improvable = map.hasOneCostPerCell() ? unsettled.clone() : unsettled;
    starts = map.starts();
    pages = new long[reached.length][];
    queue = new BucketQueue(map.costs().side(), this::total);
    Bits.forEach(starts, index -> offer(index, map.startTotal(index)));
  }

  @Override
  public long[] reached() {
    searchUntil(index -> false);
    return reached;
  }

  @Override
  public long settle(int index) {
    if (Bits.get(unsettled, index)) {
      searchUntil(settled -> settled == index);
    }
    return known(index);
  }

  @Override
  public void searchToAny(long[] targets) {
    searchUntil(index -> Bits.get(targets, index) && total(index) <= map.limit());
  }

  @Override
  public long known(int index) {
    long total = Bits.get(unsettled, index) ? UNKNOWN : total(index);
    return total <= map.limit() || (!map.isEnterable(index) && hasContact(index)) ? total : UNKNOWN;
  }

  @Override
  public long[] nearby(long[] cells) {
    return Bits.andNot(cells, unsettled);
  }

  /**
   * A blocked cell past the limit has a distance only if it is exposed, and a diagonal does not
   * expose it.
   */
  private boolean hasContact(int index) {
    for (int k = 0, before = steps.back(index, 0);
        before != Steps.END;
        before = steps.back(index, ++k)) {
      if (Bits.get(reached, before)) {
        return true;
      }
    }
    return Bits.get(starts, index);
  }

  @Override
  public long reachedAt(int index) {
    return Bits.get(reached, index) ? total(index) : UNKNOWN;
  }

  /**
   * Settles cells until one is a goal. It then finishes that bucket, whose other cells may be just
   * as near.
   */
  private void searchUntil(IntPredicate isGoal) {
    boolean found = false;
    while (!(found && queue.isBucketEmpty())) {
      int index = queue.take();
      if (index == BucketQueue.EMPTY) {
        return;
      }
      if (Bits.get(unsettled, index)) {
        Bits.clear(unsettled, index);
        expand(index, queue.totalOf(index));
        found |= isGoal.test(index);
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
      offer(next, total + map.stepCost(index, next, 0));
    }
    for (int k = steps.ways(), next = steps.forward(index, k);
        next != Steps.END;
        next = steps.forward(index, ++k)) {
      if (Bits.get(improvable, next)) {
        offer(next, total + map.stepCost(index, next, steps.forwardLink(index, k)));
      }
    }
    if (diagonals != null) {
      diagonals.addForward(index, improvable, corners);
      while (!corners.isEmpty()) {
        int next = corners.removeLast();
        offer(next, total + map.diagonalCost(index, next));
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
