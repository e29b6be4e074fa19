package io.github.gridphysics.reachability;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Clearing;
import io.github.gridphysics.reachability.internal.removal.LoadRoute;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.removal.PolicyTraits;
import io.github.gridphysics.reachability.internal.removal.RemovalLog;
import io.github.gridphysics.reachability.internal.removal.StraightPulls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Plans which loads to take, so that a target can be taken. It also chooses how to plan.
 *
 * <p>For a forklift on a two-way floor, the route that crosses the fewest loads is the best plan.
 * Otherwise that route is just one of a few guesses, and a {@link PlanSearch} turns each guess into
 * a plan.
 */
final class DigOut<T> {
  private final Yard<T> yard;
  private final Loads loads;
  private final Layout layout;
  private final int target;
  private final long[] targetCells;
  private final Clearing clearing;

  /** The cells of other loads that are passable once they are taken. */
  private final long[] movable;

  DigOut(Yard<T> yard, int cell) {
    this.yard = yard;
    loads = yard.loads;
    layout = yard.grid.layout();
    target = loads.at(cell);
    targetCells = loads.whole(Bits.toggled(layout.newPlane(), cell));
    clearing = yard.clearing(yard.access.evaluate(yard.grid));
    movable =
        Bits.andInPlace(Bits.andNot(loads.cells(), targetCells), clearing.after().enterable());
  }

  /** Returns a plan, or nothing if none is found. */
  Optional<Removal<T>> plan(RemovalPolicy given) {
    RemovalPolicy policy = given instanceof NearestPolicy nearest ? nearest.forOneLoad() : given;
    if (NamedPolicy.traitsOf(policy) == PolicyTraits.TAKES_ALL) {
      return Optional.of(removal(new int[0]));
    }
    FloodMap map = clearing.before();
    LoadRoute route = new LoadRoute(map, loads, movable, targetCells);
    long[] closing = clearing.closing(loads.cells());
    boolean routesDecide =
        yard.floor(clearing.before()).isLocal() && Bits.isEmpty(clearing.starting(loads.cells()));
    if (routesDecide && policy instanceof NamedPolicy && !route.exists()) {
      return Optional.empty();
    }
    if (routesDecide
        && NamedPolicy.traitsOf(policy) == PolicyTraits.TAKES_EXPOSED
        && yard.floor(map).growsOnly()) {
      Removal<T> removal = removal(loadsOn(route));
      long[] crossed = Bits.andNot(PackedRegion.from(removal.removed()).bits(), targetCells);
      if (!Bits.intersects(crossed, closing) && route.crossesWholeLoads(crossed)) {
        return Optional.of(removal);
      }
    }
    PlanSearch<T> search =
        new PlanSearch<>(yard, clearing, policy, targetCells, loads.whole(closing));
    if (policy == NamedPolicy.STRAIGHT_LANE
        && map.openSides().size() == 1
        && yard.floor(clearing.before()).isLocal()) {
      // With one direction to pull in, every plan has these loads. Usually they are enough.
      long[] needed = StraightPulls.inTheWay(map, loads, target, map.openSides().asList().get(0));
      Optional<int[]> plan = search.usingOnly(loads.numbers(needed));
      if (plan.isPresent()) {
        return plan.map(this::removal);
      }
    }
    return search.shortest(guesses(route, policy)).map(this::removal);
  }

  /** Returns lists of the loads that are likely to be in the way. */
  private List<int[]> guesses(LoadRoute route, RemovalPolicy policy) {
    FloodMap map = clearing.before();
    List<int[]> guesses = new ArrayList<>();
    int[] wayIn = loadsOn(route);
    guesses.add(wayIn);
    if (yard.floor(map).hasTraps() && route.stop() >= 0) {
      long[] stop = Bits.toggled(layout.newPlane(), route.stop());
      FloodMap opened = clearing.without(loads.cellsOf(wayIn)).wayOut();
      guesses.add(Ints.concat(wayIn, loadsOn(new LoadRoute(opened, loads, movable, stop))));
      guesses.add(loadsOn(new LoadRoute(map.wayOut(), loads, movable, targetCells)));
    }
    if (policy != NamedPolicy.FORKLIFT || map.limit() != FloodMap.NO_LIMIT) {
      for (Direction way : Direction.values()) {
        if (map.openSides().isEmpty() || map.openSides().contains(way)) {
          long[] lanes = Lanes.of(layout, way).spread(targetCells, layout.all());
          guesses.add(loads.numbers(loads.whole(Bits.andInPlace(lanes, movable))));
        }
      }
    }
    return guesses;
  }

  /** Returns the loads that a route crosses, in order. */
  private int[] loadsOn(LoadRoute route) {
    IntList entries = route.entries();
    int[] order = new int[entries.size()];
    Arrays.setAll(order, k -> loads.at(entries.get(order.length - 1 - k)));
    return order;
  }

  /** Returns the removal that takes these loads in order, and then the target. */
  private Removal<T> removal(int[] order) {
    int steps = order.length + 1;
    int[] stepOfLoad = new int[loads.bound()];
    for (int step = 1; step < steps; step++) {
      stepOfLoad[order[step - 1]] = step;
    }
    stepOfLoad[target] = steps;
    RemovalLog log = new RemovalLog(layout);
    long[] taken = log.addAll(loads.encode(stepOfLoad, steps + 1));
    return new Removal<>(yard.grid, taken, yard.empty, log, steps);
  }
}
