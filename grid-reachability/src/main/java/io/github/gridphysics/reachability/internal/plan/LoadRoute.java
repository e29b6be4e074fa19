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
 * <p>This is Dijkstra's algorithm, run backward from the target. A forward search would first visit
 * the whole floor, and every load beside it. A route's <i>key</i> has three parts, from its highest
 * bits down: the loads that it has entered, whether it has left the last of them, and its cost.
 * Costs that overflow an {@code int} count as equal. Diagonals are ignored.
 */
public final class LoadRoute {
  private static final int NONE = -1;
  private static final long COST = Integer.MAX_VALUE;
  private static final long ON_FLOOR = COST + 1;

  private final FloodMap map;
  private final Steps steps;
  private final Steps back;
  private final Loads loads;
  private final long[] floor;
  private final long[] movable;
  private final long[] target;
  private final long[] unsettled;

  /** For each cell, the key of the best route so far or 0, and the cell after it on that route. */
  private final long[] keys;

  private final int[] after;
  private final BucketQueue queue;

  /** The cells of the route, from the start to the target. */
  private final IntList cells = new IntList();

  /** The key of the best route from a start. */
  private long best = Long.MAX_VALUE;

  /**
   * Searches. A route may cross the {@code movable} cells of loads, which are passable once taken.
   */
  public LoadRoute(FloodMap map, Loads loads, long[] movable, long[] target) {
    this.map = map;
    this.loads = loads;
    this.movable = movable;
    this.target = target;
    steps = map.steps();
    back = new Steps(map.passages().reversed(), map.stencil());
    floor = map.enterable();
    unsettled = Bits.orInPlace(Bits.or(floor, movable), target);
    keys = new long[unsettled.length << 6];
    after = new int[keys.length];
    queue = new BucketQueue(map.costs().side(), cell -> keys[cell]);
    Bits.forEach(target, cell -> improve(cell, ON_FLOOR, NONE));
    for (int cell = search(); cell != NONE; cell = after[cell]) {
      cells.add(cell);
    }
  }

  /** Returns the start of the best route, or {@code NONE}. */
  private int search() {
    long[] starts = map.starts();
    int start = NONE;
    for (int cell = queue.take(); cell != BucketQueue.EMPTY; cell = queue.take()) {
      if (!Bits.get(unsettled, cell)) {
        continue;
      }
      if (keys[cell] >= best) {
        break;
      }
      if (Bits.get(starts, cell)) {
        long key = pay(cell, map.startTotal(cell)) | ON_FLOOR;
        start = key < best ? cell : start;
        best = Math.min(best, key);
      }
      expand(cell);
    }
    return start;
  }

  private void expand(int cell) {
    Bits.clear(unsettled, cell);
    int load = (keys[cell] & ON_FLOOR) == 0 ? loads.at(cell) : Loads.NONE;
    for (int ways = back.waysInto(cell, unsettled); ways != 0; ways &= ways - 1) {
      offer(back.neighbor(cell, Integer.numberOfTrailingZeros(ways)), cell, load, 0);
    }
    for (int k = back.ways(), before = back.forward(cell, k);
        before != Steps.END;
        before = back.forward(cell, ++k)) {
      if (Bits.get(unsettled, before)) {
        offer(before, cell, load, back.forwardLink(cell, k));
      }
    }
  }

  /** Offers a step into a settled cell. {@code load} is the load that its route is in, if any. */
  private void offer(int before, int cell, int load, int link) {
    long key = pay(cell, map.stepCost(before, cell, link));
    if (load == Loads.NONE || loads.at(before) != load) {
      key = (key | ON_FLOOR) + (Bits.get(floor, before) ? 0 : ON_FLOOR);
    }
    improve(before, key, cell);
  }

  /** Adds the cost of a step into a cell to its key. The truck stops in front of the target. */
  private long pay(int cell, long cost) {
    long key = keys[cell];
    return Bits.get(target, cell) ? key : key + Math.min(cost, COST - (key & COST));
  }

  private void improve(int cell, long key, int next) {
    if (keys[cell] == 0 || key < keys[cell]) {
      keys[cell] = key;
      after[cell] = next;
      queue.add(cell, key);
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
    return cells.size() < 2 ? plane : Bits.toggled(plane, cells.get(cells.size() - 2));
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
    for (int k = 0; k < cells.size() - 1; k++) {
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
    boolean twoWay = Bits.get(map.wayOut().starts(), cells.get(0));
    for (int k = 1; k < cells.size() - 1 && twoWay; k++) {
      twoWay = steps.leads(cells.get(k), cells.get(k - 1));
    }
    // A target that is passable must itself be in range, and not just the stop.
    int end = cells.get(cells.size() - 1);
    return (twoWay || map.reversed())
        && (map.limit() == FloodMap.NO_LIMIT
            || ((best & COST) < map.limit() && !Bits.get(floor, end)));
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
