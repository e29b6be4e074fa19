package io.github.gridphysics.reachability;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.core.internal.storage.Scope;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Clearing;
import io.github.gridphysics.reachability.internal.removal.FloorTraits;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.search.Distances;

/** A remover's options, evaluated on the grid of one call: its loads, and its truck's floor. */
final class Yard<T> {
  final PackedGrid<T> grid;
  final T empty;
  final FillOptions<T> access;
  final Loads loads;

  Yard(PackedGrid<T> grid, T empty, FillOptions<T> access, Loads loads) {
    this.grid = grid;
    this.empty = empty;
    this.access = access;
    this.loads = loads;
  }

  /** Returns the grid once these cells have been taken. */
  PackedGrid<T> without(long[] taken) {
    return grid.overwrite(taken, empty);
  }

  /** Returns the traits of the access, given any map that it has made. */
  FloorTraits floor(FloodMap map) {
    return FloorTraits.of(map, access.scope() != Scope.GRID);
  }

  /** Returns what taking loads does to a map of the access. */
  Clearing clearing(FloodMap map) {
    Grid<T> cleared =
        floor(map).isLocal()
            ? Grid.filled(grid.rows(), grid.columns(), empty)
            : without(loads.cells());
    return new Clearing(map, access.evaluate(PackedGrid.from(cleared)));
  }

  /**
   * Returns what the truck reaches on its floor, which has no cell that it can enter and not leave.
   */
  Reach reach(FloodMap map) {
    if (!floor(map).hasTraps()) {
      return new Reach(map, access.neighborhood(), loads, null);
    }
    long[] in = new Distances(map.unlimited()).reached();
    long[] out = new Distances(map.wayOut()).reached();
    return new Reach(
        map.through(Bits.andNot(map.passable(), Bits.andNot(in, out))),
        access.neighborhood(),
        loads,
        map.limit() == FloodMap.NO_LIMIT ? Bits.and(in, out) : null);
  }

  /** Returns the cells that a policy allows, of some whole loads that are requested. */
  long[] allowedCells(long[] requested, RemovalPolicy policy, Reach reach) {
    Region allowed = policy.removable(grid.region(requested), reach);
    return Bits.and(requested, PackedRegion.bitsOf("the policy's region", allowed, grid.layout()));
  }
}
