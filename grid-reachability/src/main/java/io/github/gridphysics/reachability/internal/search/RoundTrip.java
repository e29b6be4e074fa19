package io.github.gridphysics.reachability.internal.search;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.function.IntPredicate;

/**
 * Finds where a truck stops to fetch a load: the cell at the load for which the way in and the way
 * out cost least together.
 *
 * <p>It needs no map of the truck's floor. If a cell has a way in and a way out, then so has every
 * cell on those two routes.
 */
public final class RoundTrip {
  private final FloodMap map;
  private final Distances in;
  private final Distances out;
  private final Distances anyWayIn;
  private int stop = Passages.NOWHERE;
  private long cost = Long.MAX_VALUE;

  /** Searches a map that is not reversed, for the load that has these cells. */
  public RoundTrip(FloodMap map, IntList load) {
    this.map = map;
    in = new Distances(map);
    anyWayIn = map.limit() == FloodMap.NO_LIMIT ? in : new Distances(map.unlimited());
    out = new Distances(map.wayOut());
    Steps steps = map.steps();
    long[] starts = map.starts();
    // A cell of the floor counts only if it is in range. Any other cell needs just a contact.
    IntPredicate isInRange = cell -> isBlocked(cell) || in.total(cell) != Search.UNKNOWN;
    IntPredicate touchesOutside = cell -> map.seeds() == null && Bits.get(starts, cell);
    if (load.anyMatch(touchesOutside.and(isInRange))) {
      cost = 0;
      return;
    }
    boolean canBeTaken = false;
    for (int i = 0; i < load.size(); i++) {
      int cell = load.get(i);
      boolean hasStop = consider(cell);
      for (int k = 0, before = steps.back(cell, 0);
          before != Steps.END;
          before = steps.back(cell, ++k)) {
        hasStop |= consider(before);
      }
      canBeTaken |= hasStop && isInRange.test(cell);
    }
    if (!canBeTaken) {
      cost = Long.MAX_VALUE;
    } else if (load.anyMatch(touchesOutside)) {
      cost = 0;
      stop = Passages.NOWHERE;
    }
  }

  /** Returns whether a cell is off the truck's floor: not passable, or a trap. */
  private boolean isBlocked(int cell) {
    return !map.isEnterable(cell)
        || (out.total(cell) == Search.UNKNOWN && anyWayIn.total(cell) != Search.UNKNOWN);
  }

  /**
   * Keeps a cell as the stop if it is the best so far. Returns whether the truck can stop there.
   */
  private boolean consider(int cell) {
    long inward = map.isEnterable(cell) ? in.total(cell) : Search.UNKNOWN;
    long outward = inward == Search.UNKNOWN ? Search.UNKNOWN : out.total(cell);
    if (outward != Search.UNKNOWN
        && (inward + outward < cost || (inward + outward == cost && cell < stop))) {
      cost = inward + outward;
      stop = cell;
    }
    return outward != Search.UNKNOWN;
  }

  /** Returns whether the load can be fetched. */
  public boolean exists() {
    return cost != Long.MAX_VALUE;
  }

  /** Returns the route to the stop, or no cells if the truck need not drive. */
  public ImmutableList<Cell> routeIn() {
    return stop == Passages.NOWHERE ? ImmutableList.of() : in.route(stop);
  }

  /** Returns the route from the stop, or no cells if the truck need not drive. */
  public ImmutableList<Cell> routeOut() {
    return stop == Passages.NOWHERE ? ImmutableList.of() : out.route(stop);
  }

  /** Returns the cost of the two routes. */
  public long cost() {
    return cost;
  }
}
