package io.github.gridphysics.reachability.internal.plan;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Clearing;
import io.github.gridphysics.reachability.internal.removal.FloorTraits;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.removal.PolicyTraits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Guesses which loads are in the way of a target, from the map alone. A guess is a list of loads.
 */
public final class Guesses {
  private final Clearing clearing;
  private final FloodMap map;
  private final FloorTraits floor;
  private final PolicyTraits policy;
  private final Loads loads;
  private final long[] targetCells;

  /** The cells of the other loads. */
  private final long[] others;

  /** Those of the other loads' cells that are passable once they are taken. */
  private final long[] movable;

  private final LoadRoute route;
  private final int[] onRoute;

  /** Whether the truck must drive to each load, from the starts that the map has now. */
  private final boolean mapDecides;

  private final Lazy<LoadsInTheWay> lanes;

  /** Searches for the route to the load at a cell, on which the other guesses build. */
  public Guesses(Clearing clearing, FloorTraits floor, PolicyTraits policy, Loads loads, int cell) {
    this.clearing = clearing;
    this.floor = floor;
    this.policy = policy;
    this.loads = loads;
    targetCells = loads.whole(Bits.toggled(clearing.before().layout().newPlane(), cell));
    map = clearing.before();
    others = Bits.andNot(loads.cells(), targetCells);
    movable = Bits.and(others, clearing.after().enterable());
    route = new LoadRoute(map, loads, movable, targetCells);
    onRoute = route.blockers();
    mapDecides = policy.needsRoute() && floor.isLocal() && Bits.isEmpty(clearing.starting(others));
    lanes = new Lazy<>(() -> new LoadsInTheWay(clearing.before(), loads, loads.at(cell)));
  }

  /** Returns true if no plan can work, because there is no route. */
  public boolean isHopeless() {
    return mapDecides && !route.exists();
  }

  /**
   * Returns the loads on the route, if they are a shortest plan that needs no check. They are if a
   * forklift can drive along the route and back. So a plan of many steps costs only one search.
   */
  public Optional<int[]> certain() {
    return policy == PolicyTraits.TAKES_EXPOSED
            && isRouteALowerBound()
            && route.isRoundTrip()
            && Arrays.stream(onRoute).noneMatch(loads.withCellsIn(clearing.closing(others))::get)
        ? Optional.of(onRoute)
        : Optional.empty();
  }

  private boolean isRouteALowerBound() {
    return mapDecides && route.crossesWholeLoads();
  }

  /** Returns the guesses that need no pruning: if one of them works, it is the answer. */
  List<int[]> lowerBounds() {
    List<int[]> bounds = new ArrayList<>();
    if (isRouteALowerBound()) {
      bounds.add(onRoute);
    }
    if (mapDecides && policy == PolicyTraits.PULLS_STRAIGHT) {
      bounds.add(lanes.get().unavoidable());
    }
    return bounds;
  }

  /** Returns the guesses that are worth a check. */
  List<int[]> likeliest() {
    List<int[]> guesses = new ArrayList<>(ImmutableList.of(onRoute));
    if (floor.hasTraps()) {
      // The way in, and then a way out from its end. Or a way out, and then a way in to its start.
      guesses.add(thereAndBack(route, FloodMap::wayOut));
      guesses.add(thereAndBack(new LoadRoute(map.wayOut(), loads, movable, targetCells), in -> in));
    }
    if (policy.mayPullStraight()) {
      guesses.addAll(lanes.get().byDirection());
    }

    return guesses;
  }

  private int[] thereAndBack(LoadRoute there, UnaryOperator<FloodMap> back) {
    int[] first = there.blockers();
    FloodMap opened = back.apply(clearing.without(loads.cellsOf(first)));
    return Ints.concat(first, new LoadRoute(opened, loads, movable, there.stop()).blockers());
  }

  /** Returns the rings round the route, and round the straight line to each side of the grid. */
  Rings rings() {
    List<long[]> cores = new ArrayList<>(ImmutableList.of(Bits.or(route.cells(), targetCells)));
    for (Direction way : Direction.values()) {
      cores.add(Lanes.of(map.layout(), way).spread(targetCells, map.layout().all()));
    }
    return new Rings(map.layout(), loads, others, cores);
  }
}
