package io.github.gridphysics.reachability;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.plan.Guesses;
import io.github.gridphysics.reachability.internal.plan.PlanSearch;
import io.github.gridphysics.reachability.internal.plan.Site;
import io.github.gridphysics.reachability.internal.removal.Clearing;
import io.github.gridphysics.reachability.internal.removal.FloorTraits;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.removal.PolicyTraits;
import io.github.gridphysics.reachability.internal.removal.RemovalLog;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Plans how to free one load. It is the {@link Site} on which the planner tries out its guesses.
 */
final class DigOut<T> implements Site {
  private final Yard<T> yard;
  private final Loads loads;
  private final RemovalPolicy policy;
  private final PolicyTraits traits;
  private final FloorTraits floor;
  private final Clearing clearing;
  private final BitSet closing;

  /** How many times the floor was worked out. Tests use it to check the promised cost. */
  int trials;

  DigOut(Yard<T> yard, RemovalPolicy given) {
    this.yard = yard;
    loads = yard.loads;
    policy = given instanceof NearestPolicy nearest ? nearest.forOneLoad() : given;
    traits = NamedPolicy.traitsOf(policy);
    FloodMap map = yard.access.evaluate(yard.grid);
    floor = yard.floor(map);
    clearing = yard.clearing(map);
    closing = loads.withCellsIn(clearing.closing(loads.cells()));
  }

  /** Returns a plan for the load at a cell, or nothing if none is found. */
  Optional<Removal<T>> plan(int cell) {
    int[] target = {loads.at(cell)};
    return blockersOf(cell).map(blockers -> removal(Ints.concat(blockers, target)));
  }

  private Optional<int[]> blockersOf(int cell) {
    if (traits == PolicyTraits.TAKES_ALL) {
      return Optional.of(new int[0]);
    }
    Guesses guesses = new Guesses(clearing, floor, traits, loads, cell);
    if (guesses.isHopeless()) {
      return Optional.empty();
    }
    Optional<int[]> certain = guesses.certain();
    return certain.isPresent()
        ? certain
        : new PlanSearch(this, loads, loads.at(cell)).find(guesses);
  }

  @Override
  public IntPredicate freeAfter(long[] gone, long[] asked) {
    trials++;
    Reach reach =
        yard.reach(
            floor.isLocal() ? clearing.without(gone) : yard.access.evaluate(yard.without(gone)));
    return traits.judgesEachLoadAlone()
        ? loads.withCellsIn(yard.allowedCells(asked, policy, reach))::get
        : load -> !Bits.isEmpty(yard.allowedCells(loads.cellsOf(load), policy, reach));
  }

  @Override
  public Effect effectOf(int load) {
    if (closing.get(load)) {
      return Effect.CLOSES;
    }
    return floor.isLocal() && traits.gainsFromMoreFloor(floor) ? Effect.HARMLESS : Effect.UNKNOWN;
  }

  /** Returns the removal that takes these loads in order. */
  private Removal<T> removal(int[] order) {
    int[] stepOfLoad = new int[loads.bound()];
    for (int step = 0; step < order.length; step++) {
      stepOfLoad[order[step]] = step + 1;
    }
    RemovalLog log = new RemovalLog(yard.grid.layout());
    long[] taken = log.addAll(loads.encode(stepOfLoad, order.length + 1));
    return new Removal<>(yard.grid, taken, yard.empty, log, order.length);
  }
}
