package io.github.gridphysics.reachability.internal.search;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.BreadthFirst;
import io.github.gridphysics.reachability.internal.flood.FloodMap;

/**
 * How far each cell is from the start of a flood, and by which route. Threads take turns at its one
 * search.
 */
public final class Distances {
  private static final int NONE = Integer.MAX_VALUE;

  private final FloodMap map;
  private final Search search;

  /** Chooses the search, which has yet to go anywhere. */
  public Distances(FloodMap map) {
    this.map = map;
    search = BreadthFirst.suits(map) ? new StepCounting(map) : new CheapestFirst(map);
  }

  /** Returns the cells that are reached, on a map that the word kernels do not suit. */
  public synchronized long[] reached() {
    return ((CheapestFirst) search).reached();
  }

  /** Returns the distance of a cell that is reached or exposed, or -1. */
  public synchronized int of(int index) {
    long total = search.settle(index);
    if (total > Integer.MAX_VALUE) {
      throw new ArithmeticException(
          Strings.lenientFormat(
              "the distance of row %s, column %s is %s, which overflows an int; use smaller costs",
              map.shape().row(index), map.shape().column(index), total));
    }
    return (int) total;
  }

  /** Returns the route from the start to a cell, or no cells if it has no distance. */
  public synchronized ImmutableList<Cell> route(int index) {
    Steps steps = map.steps();
    ImmutableList.Builder<Cell> backwards = ImmutableList.builder();
    for (long total = search.settle(index); total != Search.UNKNOWN; ) {
      backwards.add(map.shape().cell(index));
      index = before(steps, index, total);
      total = index == NONE ? Search.UNKNOWN : search.reachedAt(index);
    }
    return backwards.build().reverse();
  }

  /** Returns the first reached cell from which one move accounts for a total, or {@code NONE}. */
  private int before(Steps steps, int index, long total) {
    int first = NONE;
    for (int k = 0, other = steps.back(index, 0);
        other != Steps.END;
        other = steps.back(index, ++k)) {
      if (isAt(other, total - map.tolls().step(index, steps.backLink(index, k)))) {
        first = Math.min(first, other);
      }
      if (map.tolls().corner() != 0 && Bits.get(map.passable(), other)) {
        first =
            Math.min(first, roundCorner(steps, other, index, total - map.tolls().diagonal(index)));
      }
    }
    return first;
  }

  /**
   * Returns the first cell with a given total that has a way to {@code via}, and a diagonal to
   * {@code index}.
   */
  private int roundCorner(Steps steps, int via, int index, long total) {
    int first = NONE;
    for (int k = 0, other = steps.back(via, 0); other != Steps.END; other = steps.back(via, ++k)) {
      for (int corner = isAt(other, total) ? 0 : Steps.CORNERS; corner < Steps.CORNERS; corner++) {
        first =
            steps.diagonal(other, corner, map.passable()) == index ? Math.min(first, other) : first;
      }
    }
    return first;
  }

  private boolean isAt(int index, long total) {
    return total >= 0 && search.reachedAt(index) == total;
  }
}
