package io.github.gridphysics.reachability.internal.plan;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.base.IntSet;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.search.BucketQueue;
import java.util.Arrays;

/**
 * Finds the route to a target that crosses the fewest loads, and among those the cheapest to drive.
 *
 * <pre>{@code
 * yard     loads crossed
 * .aaaT    0111.
 * .#.#.    0.1.1
 * .b.c.    01122
 * }</pre>
 *
 * <p>This is Dijkstra's algorithm. A route's <i>key</i> has three parts, from its highest bits
 * down: the loads that it has entered, whether it has left the last of them, and its cost. Costs
 * that overflow an {@code int} count as equal. Diagonals are ignored.
 */
public final class LoadRoute {
  private static final int OUTSIDE = -1;
  private static final long COST = Integer.MAX_VALUE;
  private static final long ON_FLOOR = COST + 1;

  private final FloodMap map;
  private final Steps steps;
  private final Loads loads;
  private final long[] floor;
  private final long[] movable;
  private final long[] target;
  private final long[] unsettled;

  /** For each cell, the key of the best route so far or 0, and the cell before it on that route. */
  private final long[] keys;

  private final int[] from;
  private final BucketQueue queue;

  /** The cells of the route, from the target back to the start. */
  private final IntList cells = new IntList();

  /**
   * Searches. A route may cross the {@code movable} cells of loads, which are passable once taken.
   */
  public LoadRoute(FloodMap map, Loads loads, long[] movable, long[] target) {
    this.map = map;
    this.loads = loads;
    this.movable = movable;
    this.target = target;
    steps = map.steps();
    floor = map.enterable();
    unsettled = Bits.orInPlace(Bits.or(floor, movable), target);
    keys = new long[unsettled.length << 6];
    from = new int[keys.length];
    queue = new BucketQueue(map.costs().side(), cell -> keys[cell]);
    Bits.forEach(
        Bits.and(map.starts(), unsettled),
        start -> offer(OUTSIDE, Loads.NONE, ON_FLOOR, start, map.startTotal(start)));
    for (int cell = search(); cell >= 0; cell = from[cell]) {
      cells.add(cell);
    }
  }

  /** Returns the cell at which the best route meets the target, or -1. */
  private int search() {
    int cell = queue.take();
    for (; cell != BucketQueue.EMPTY && !Bits.get(target, cell); cell = queue.take()) {
      if (Bits.get(unsettled, cell)) {
        expand(cell);
      }
    }
    return cell;
  }

  private void expand(int cell) {
    Bits.clear(unsettled, cell);
    long key = keys[cell];
    int load = (key & ON_FLOOR) == 0 ? loads.at(cell) : Loads.NONE;
    for (int ways = steps.waysInto(cell, unsettled); ways != 0; ways &= ways - 1) {
      int next = steps.neighbor(cell, Integer.numberOfTrailingZeros(ways));
      offer(cell, load, key, next, map.stepCost(cell, next, 0));
    }
    for (int k = steps.ways(), next = steps.forward(cell, k);
        next != Steps.END;
        next = steps.forward(cell, ++k)) {
      if (Bits.get(unsettled, next)) {
        offer(cell, load, key, next, map.stepCost(cell, next, steps.forwardLink(cell, k)));
      }
    }
  }

  /** Offers a step from a cell. {@code load} is the load that the route is in, if any. */
  private void offer(int cell, int load, long before, int next, long cost) {
    long key = before + Math.min(cost, COST - (before & COST));
    if (Bits.get(target, next)) {
      key = before | ON_FLOOR; // The truck stops in front of the target.
    } else if (load == Loads.NONE || loads.at(next) != load) {
      key = (key | ON_FLOOR) + (Bits.get(floor, next) ? 0 : ON_FLOOR);
    }
    if (keys[next] == 0 || key < keys[next]) {
      keys[next] = key;
      from[next] = cell;
      queue.add(next, key);
    }
  }

  /** Returns whether there is a route. */
  boolean exists() {
    return !cells.isEmpty();
  }

  /** Returns a new plane of the cells of the route. */
  long[] cells() {
    long[] plane = map.layout().newPlane();
    cells.forEach(cell -> Bits.set(plane, cell));
    return plane;
  }

  /** Returns a new plane of the last cell before the target, if there is one. */
  long[] stop() {
    long[] plane = map.layout().newPlane();
    return cells.size() < 2 ? plane : Bits.toggled(plane, cells.get(1));
  }

  /** Returns the loads that block the route, each once, in the order in which it enters them. */
  int[] blockers() {
    int[] blockers = entries().toArray();
    Arrays.setAll(blockers, k -> loads.at(blockers[k]));
    return blockers;
  }

  /** Returns the cell at which the route first enters each of its blockers. */
  private IntList entries() {
    IntSet seen = new IntSet();
    IntList entries = new IntList();
    for (int k = cells.size() - 1; k > 0; k--) {
      int cell = cells.get(k);
      if (!Bits.get(floor, cell) && !seen.contains(loads.at(cell))) {
        seen.add(loads.at(cell));
        entries.add(cell);
      }
    }
    return entries;
  }

  /** Returns whether the truck can drive the whole route within its limit, and then back again. */
  boolean isRoundTrip() {
    boolean twoWay = Bits.get(map.wayOut().starts(), cells.get(cells.size() - 1));
    for (int k = 2; k < cells.size() && twoWay; k++) {
      twoWay = steps.leads(cells.get(k - 1), cells.get(k));
    }
    // A target that is passable must itself be in range, and not just the stop.
    int end = cells.get(0);
    return (twoWay || map.reversed())
        && (map.limit() == FloodMap.NO_LIMIT
            || ((keys[end] & COST) < map.limit() && !Bits.get(floor, end)));
  }

  /**
   * Returns whether each blocker is in one piece: once it is gone, a truck could drive between any
   * two of its cells without leaving them. Otherwise a route may have to enter it twice.
   */
  boolean crossesWholeLoads() {
    long[] entries = map.layout().newPlane();
    IntList pending = entries();
    pending.forEach(cell -> Bits.set(entries, cell));
    long[] rest = Bits.andNot(loads.whole(entries), entries);
    while (!pending.isEmpty()) {
      int cell = pending.removeLast();
      for (int k = 0, next = steps.forward(cell, 0);
          next != Steps.END;
          next = steps.forward(cell, ++k)) {
        if (Bits.get(rest, next)
            && Bits.get(movable, next)
            && loads.at(next) == loads.at(cell)
            && steps.leads(next, cell)) {
          Bits.clear(rest, next);
          pending.add(next);
        }
      }
    }
    return Bits.isEmpty(rest);
  }
}
