package io.github.gridphysics.reachability;

import com.google.common.base.Suppliers;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.PackedRegion;

/** Serves any request by its definition: select, flood if the policy asks, and clear. */
final class FloodingYard<T> implements Yard<T> {
  private final PackedGrid<T> start;
  private final T empty;
  private final FloodFill<T> access;
  private final StepLog.Builder log = new StepLog.Builder();
  private PackedGrid<T> grid;

  FloodingYard(PackedGrid<T> start, T empty, FloodFill<T> access) {
    this.start = start;
    this.empty = empty;
    this.access = access;
    this.grid = start;
  }

  @Override
  public boolean serve(Request<T> request, int step) {
    long[] requested = Bits.and(grid.bits(request.cells()), grid.otherThan(empty));
    Region allowed = request.policy().removable(grid.region(requested), access.run(grid));
    long[] taken =
        Bits.and(requested, PackedRegion.bitsOf("the policy's region", allowed, grid.shape()));
    log.addStep(taken);
    grid = PackedGrid.from(grid.with(grid.region(taken), empty));
    return !Bits.isEmpty(taken);
  }

  @Override
  public Removal<T> finish(int steps) {
    return new Removal<>(start, grid, empty, steps, Suppliers.ofInstance(log.build()));
  }
}
