package io.github.gridphysics.reachability.internal.removal;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;

/**
 * Finds the route to a target that crosses the fewest loads.
 *
 * <p>This is a breadth-first search in levels. Entering a load costs 1. A step on the floor costs
 * nothing, and so does a step within a load that has been paid for.
 *
 * <pre>{@code
 * yard     levels
 * .aaaT    0111.
 * .#.#.    0.1..
 * .b.c.    0112.
 * }</pre>
 */
public final class LoadRoute {
  private static final int OUTSIDE = -1;

  private final Steps steps;
  private final Loads loads;
  private final long[] floor;
  private final long[] movable;
  private final long[] target;
  private final long[] unseen;

  /** The cells of loads that have been paid for, and those that wait for the next level. */
  private final long[] paid;

  private final long[] waiting;

  /** For each cell that has been met, the cell before it on its route. */
  private final int[] from;

  private final IntList stack = new IntList(64);
  private final IntList nextLevel = new IntList(64);
  private int end = OUTSIDE;

  /**
   * Searches. A route may cross the {@code movable} cells of loads, which are passable once taken.
   */
  public LoadRoute(FloodMap map, Loads loads, long[] movable, long[] target) {
    this.loads = loads;
    this.movable = movable;
    this.target = target;
    steps = map.steps();
    floor = map.enterable();
    unseen = Bits.orInPlace(Bits.or(floor, movable), target);
    paid = new long[unseen.length];
    waiting = new long[unseen.length];
    from = new int[unseen.length << 6];
    Bits.forEach(Bits.and(map.starts(), unseen), start -> meet(OUTSIDE, start));
    while (end == OUTSIDE && (!stack.isEmpty() || payForNextLevel())) {
      expand(stack.removeLast());
    }
  }

  private void expand(int cell) {
    for (int ways = steps.waysInto(cell, unseen); ways != 0; ways &= ways - 1) {
      meet(cell, steps.neighbor(cell, Integer.numberOfTrailingZeros(ways)));
    }
    for (int k = steps.ways(), next = steps.forward(cell, k);
        next != Steps.END;
        next = steps.forward(cell, ++k)) {
      if (Bits.get(unseen, next)) {
        meet(cell, next);
      }
    }
  }

  private void meet(int cell, int next) {
    if (Bits.get(target, next)) {
      from[next] = cell;
      end = next;
    } else if (Bits.get(paid, cell) && loads.at(cell) == loads.at(next)) {
      from[next] = cell;
      Bits.set(paid, next);
      visit(next);
    } else if (Bits.get(floor, next)) {
      from[next] = cell;
      visit(next);
    } else if (!Bits.get(waiting, next)) {
      from[next] = cell;
      Bits.set(waiting, next);
      nextLevel.add(next);
    }
  }

  private void visit(int cell) {
    Bits.clear(unseen, cell);
    stack.add(cell);
  }

  /** Returns whether there is another level. */
  private boolean payForNextLevel() {
    while (!nextLevel.isEmpty()) {
      int cell = nextLevel.removeLast();
      if (Bits.get(unseen, cell)) {
        Bits.set(paid, cell);
        visit(cell);
      }
    }
    return !stack.isEmpty();
  }

  /** Returns whether there is a route. */
  public boolean exists() {
    return end != OUTSIDE;
  }

  /** Returns the last cell before the target, or -1 if there is none. */
  public int stop() {
    return exists() ? from[end] : OUTSIDE;
  }

  /** Returns the first cell of the route in each load that it crosses, the last load first. */
  public IntList entries() {
    IntList entries = new IntList();
    for (int cell = stop(); cell != OUTSIDE; cell = from[cell]) {
      if (Bits.get(paid, cell)
          && !(Bits.get(paid, from[cell]) && loads.at(from[cell]) == loads.at(cell))) {
        entries.add(cell);
      }
    }
    return entries;
  }

  /**
   * Returns whether each load on the route is in one piece: once it is gone, a truck could drive to
   * all of its {@code cells} without leaving them. Otherwise the route may count it twice.
   */
  public boolean crossesWholeLoads(long[] cells) {
    long[] rest = cells.clone();
    IntList entries = entries();
    IntList pending = new IntList();
    for (int i = 0; i < entries.size(); i++) {
      int load = loads.at(entries.get(i));
      if (!Bits.get(rest, entries.get(i))) {
        return false;
      }
      Bits.clear(rest, entries.get(i));
      for (pending.add(entries.get(i)); !pending.isEmpty(); ) {
        int cell = pending.removeLast();
        for (int k = 0, next = steps.forward(cell, 0);
            next != Steps.END;
            next = steps.forward(cell, ++k)) {
          if (Bits.get(rest, next) && Bits.get(movable, next) && loads.at(next) == load) {
            Bits.clear(rest, next);
            pending.add(next);
          }
        }
      }
    }
    return Bits.isEmpty(rest);
  }
}
