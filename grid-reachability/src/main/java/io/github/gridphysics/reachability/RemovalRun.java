package io.github.gridphysics.reachability;

import static io.github.gridphysics.reachability.internal.removal.PolicyTraits.TAKES_ALL;
import static io.github.gridphysics.reachability.internal.removal.PolicyTraits.TAKES_EXPOSED;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.predicates.CodeSelector;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Scope;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Clearing;
import io.github.gridphysics.reachability.internal.removal.RemovalLog;
import io.github.gridphysics.reachability.internal.removal.Stock;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of one call that serves requests. It also chooses how to serve them.
 *
 * <p>Any step can be served by its definition, in a few passes of word logic. That is fastest for a
 * few steps. Many steps of a crane or a forklift go to a {@link Stock}, which serves them all in
 * one pass over the cells.
 */
final class RemovalRun<T> {
  /** About this many steps of word logic cost the same as going through the cells one by one. */
  private static final int FEW_STEPS = 16;

  private final Yard<T> yard;
  private final Layout layout;
  private final RemovalLog log;

  /** The cells of the loads that are still there. */
  private long[] left;

  /** The grid, apart from the cells in {@link #pending}. */
  private PackedGrid<T> grid;

  /** The cells that the last step took, or null. They are emptied only if another step follows. */
  private long @Nullable [] pending;

  private int steps;

  /** How many steps were served by their definition. Tests use it to check the promised cost. */
  int slowSteps;

  /** Starts with no step served. */
  RemovalRun(Yard<T> yard) {
    this.yard = yard;
    grid = yard.grid;
    layout = grid.layout();
    left = yard.loads.cells();
    log = new RemovalLog(layout);
  }

  /** Returns the result of the steps so far. */
  Removal<T> result() {
    return new Removal<>(grid, pending, yard.empty, log, steps);
  }

  /** Serves the requests in turn, with a step for each. */
  void serveInOrder(List<Request<T>> requests) {
    int forklifts = 0;
    for (Request<T> request : requests) {
      forklifts += request.traits() == TAKES_EXPOSED ? 1 : 0;
    }
    boolean floods = forklifts > FEW_STEPS && yard.floor(yard.access.evaluate(grid)).growsOnly();
    while (steps < requests.size()) {
      int suited = 0;
      while (suited <= FEW_STEPS
          && steps + suited < requests.size()
          && suitsStock(requests.get(steps + suited), floods)) {
        suited++;
      }
      if (suited > FEW_STEPS) {
        serveFromStock(requests, floods);
      }
      for (int end = Math.min(requests.size(), steps + FEW_STEPS); steps < end; steps++) {
        serve(requests.get(steps));
      }
    }
  }

  /** Serves a request again and again, with a step for each time that it takes something. */
  void serveUntilStable(Request<T> request) {
    while (serve(request)) {
      steps++;
      if (steps % FEW_STEPS == 0 && finishFromStock(request)) {
        return;
      }
    }
  }

  /** Serves one request, with a step for it. */
  void serveOnce(Request<T> request) {
    serve(request);
    steps++;
  }

  /** Serves a request by its definition, and returns whether it took a load. */
  @CanIgnoreReturnValue
  private boolean serve(Request<T> request) {
    slowSteps++;
    FloodMap map = yard.access.evaluate(grid());
    // A crane needs no floor, which on one-way lanes would cost two floods.
    Reach reach =
        request.traits() == TAKES_ALL
            ? new Reach(map, yard.access.neighborhood(), null, null)
            : yard.reach(map);
    long[] taken = yard.loads.whole(yard.allowedCells(requested(request), request.policy(), reach));
    if (Bits.isEmpty(taken)) {
      return false;
    }
    log.add(taken, steps);
    remove(taken);
    return true;
  }

  private long[] requested(Request<T> request) {
    return yard.loads.whole(Bits.and(left, grid().bits(request.cells())));
  }

  private static boolean suitsStock(Request<?> request, boolean floods) {
    return (request.traits() == TAKES_ALL || (floods && request.traits() == TAKES_EXPOSED))
        && Scope.of(request.cells()) == Scope.VALUE;
  }

  /**
   * Returns the loads whose removal does more than add to the floor, such as a truck that is the
   * seed.
   */
  private long[] unusualLoads(Clearing clearing) {
    return yard.loads.whole(Bits.orInPlace(clearing.closing(left), clearing.starting(left)));
  }

  /** Serves the next requests for as long as they suit a stock. */
  private void serveFromStock(List<Request<T>> requests, boolean floods) {
    PackedGrid<T> exact = grid().pruned();
    FloodMap map = yard.access.evaluate(exact);
    Lazy<Clearing> clearing = new Lazy<>(() -> yard.clearing(map));
    BitSet unusual = new BitSet();
    if (floods) {
      Bits.forEach(
          unusualLoads(clearing.get()), index -> unusual.set(Planes.get(exact.planes(), index)));
    }
    CodeSelector<T> selector = new CodeSelector<>(exact);
    Stock stock =
        Stock.of(
            layout,
            yard.loads,
            left,
            exact.planes(),
            exact.palette().size(),
            floods && map.hasTraps(),
            clearing::get);
    for (; steps < requests.size() && suitsStock(requests.get(steps), floods); steps++) {
      IntList codes = selector.select(requests.get(steps).cells());
      if (codes.anyMatch(unusual::get)) {
        break;
      }
      if (requests.get(steps).traits() == TAKES_ALL) {
        stock.crane(codes, steps);
      } else {
        stock.forklift(codes, steps);
      }
    }
    remove(log.addAll(stock.finish(steps)));
  }

  /** Serves a request until it takes nothing, if it suits a stock. Returns whether it did. */
  private boolean finishFromStock(Request<T> request) {
    if (request.traits() != TAKES_EXPOSED || Scope.of(request.cells()) == Scope.GRID) {
      return false;
    }
    FloodMap map = yard.access.evaluate(grid());
    if (!yard.floor(map).growsOnly()) {
      return false;
    }
    Clearing clearing = yard.clearing(map);
    long[] requested = requested(request);
    if (Bits.intersects(requested, unusualLoads(clearing))) {
      return false;
    }
    // The requested cells have the code 1.
    Stock stock =
        Stock.of(
            layout, yard.loads, left, new long[][] {requested}, 2, map.hasTraps(), () -> clearing);
    IntList codes = new IntList();
    codes.add(1);
    while (stock.forklift(codes, steps)) {
      steps++;
    }
    remove(log.addAll(stock.finish(steps)));
    return true;
  }

  private void remove(long[] taken) {
    left = Bits.andNot(left, taken);
    pending = taken;
  }

  private PackedGrid<T> grid() {
    if (pending != null) {
      grid = grid.overwrite(pending, yard.empty);
      pending = null;
    }
    return grid;
  }
}
