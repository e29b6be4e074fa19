package io.github.gridphysics.reachability.internal.search;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.BreadthFirst;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.function.IntUnaryOperator;

/** How far each cell is from the start of a flood, and by which route. */
public final class Distances {
  private final FloodMap map;
  private final Steps steps;
  private final long[] starts;
  private final IntUnaryOperator reached;

  /** Searches up to {@code limit} steps. */
  public Distances(FloodMap map, int limit) {
    this.map = map;
    this.steps = map.steps();
    this.starts = map.starts();
    this.reached = BreadthFirst.distances(map, limit);
  }

  /** Returns the distance of a cell that is reached or exposed, or -1. */
  public int of(int index) {
    int known = reached.applyAsInt(index);
    if (known >= 0) {
      return known;
    }
    if (Bits.get(starts, index)) {
      return map.startDistance();
    }
    int nearest = Integer.MAX_VALUE;
    for (int k = 0; k < steps.ways(); k++) {
      int distance = reached.applyAsInt(steps.back(index, k));
      nearest = distance < 0 ? nearest : Math.min(nearest, distance);
    }
    return nearest == Integer.MAX_VALUE ? -1 : nearest + 1;
  }

  /** Returns the route from the start to a cell, or no cells if it has no distance. */
  public ImmutableList<Cell> route(int index) {
    int distance = of(index);
    if (distance < 0) {
      return ImmutableList.of();
    }
    ImmutableList.Builder<Cell> backwards = ImmutableList.builderWithExpectedSize(distance + 1);
    backwards.add(map.shape().cell(index));
    while (distance > map.startDistance()) {
      int nearer = --distance;
      index = steps.firstBack(index, neighbor -> reached.applyAsInt(neighbor) == nearer);
      backwards.add(map.shape().cell(index));
    }
    return backwards.build().reverse();
  }
}
