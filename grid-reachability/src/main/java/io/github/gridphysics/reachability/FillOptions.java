package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Scope;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.StepCosts;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/** All the options of a {@link FloodFill}. */
record FillOptions<T>(
    CellPredicate<T> passable,
    Start<T> start,
    Neighborhood neighborhood,
    long limit,
    @Nullable Topology topology,
    StepCosts costs,
    boolean reversed) {
  private static final ImmutableSet<Direction> ALL_SIDES =
      Sets.immutableEnumSet(EnumSet.allOf(Direction.class));

  /** One kind of start: some open sides, or seeds, or doors. */
  record Start<T>(
      ImmutableSet<Direction> sides,
      @Nullable CellPredicate<T> seeds,
      @Nullable CellPredicate<T> doors) {
    @Override
    public String toString() {
      return doors != null ? "fromDoors=" + doors : "from=" + (seeds == null ? sides : seeds);
    }
  }

  static <T> FillOptions<T> through(CellPredicate<T> passable) {
    return new FillOptions<>(
        passable,
        new Start<>(ALL_SIDES, null, null),
        FOUR,
        FloodMap.NO_LIMIT,
        null,
        StepCosts.NONE,
        false);
  }

  FillOptions<T> withStart(Start<T> newStart) {
    return new FillOptions<>(passable, newStart, neighborhood, limit, topology, costs, reversed);
  }

  /** Also takes the cost factors, since diagonals and a neighbourhood replace each other. */
  FillOptions<T> withNeighborhood(Neighborhood newNeighborhood, int side, int corner) {
    return new FillOptions<>(
        passable,
        start,
        newNeighborhood,
        limit,
        topology,
        new StepCosts(costs.cells(), side, corner),
        reversed);
  }

  FillOptions<T> withLimit(int newLimit) {
    return new FillOptions<>(passable, start, neighborhood, newLimit, topology, costs, reversed);
  }

  FillOptions<T> withTopology(Topology newTopology) {
    return new FillOptions<>(passable, start, neighborhood, limit, newTopology, costs, reversed);
  }

  FillOptions<T> withCosts(StepCosts.CellCosts cells) {
    return new FillOptions<>(
        passable,
        start,
        neighborhood,
        limit,
        topology,
        new StepCosts(cells, costs.side(), costs.corner()),
        reversed);
  }

  FillOptions<T> withReversed(boolean newReversed) {
    return new FillOptions<>(passable, start, neighborhood, limit, topology, costs, newReversed);
  }

  /** Returns how much the predicates look at. */
  Scope scope() {
    return Scope.of(passable).plus(Scope.of(start.seeds)).plus(Scope.of(start.doors));
  }

  /** Evaluates the predicates on a grid. */
  FloodMap evaluate(PackedGrid<T> grid) {
    Passages passages =
        topology == null ? Passages.ordinary(grid.layout()) : Internals.of(topology);
    passages.checkFits(grid.layout());
    checkArgument(
        topology == null || neighborhood.equals(FOUR),
        "neighborhood is %s, but must be FOUR under a topology; %s",
        neighborhood,
        Internals.of(neighborhood).isSquare()
            ? "for corners, use diagonals"
            : "on hexagons, leave the topology out, and block whole cells");
    return new FloodMap(
        reversed ? passages.reversed() : passages,
        Internals.of(neighborhood),
        grid.bits(passable),
        start.sides,
        start.seeds == null ? null : grid.bits(start.seeds),
        start.doors == null ? null : grid.bits(start.doors),
        costs,
        limit == FloodMap.NO_LIMIT || limit >= costs.mostFor(passages) ? FloodMap.NO_LIMIT : limit,
        reversed);
  }

  @Override
  public String toString() {
    return "through="
        + passable
        + ", "
        + start
        + (costs.corner() == 0
            ? ", neighborhood=" + neighborhood
            : ", diagonals=" + costs.side() + "/" + costs.corner())
        + (topology == null ? "" : ", topology=" + topology)
        + (costs.cells() == null ? "" : ", costs=" + costs.cells())
        + (limit == FloodMap.NO_LIMIT ? "" : ", within=" + limit)
        + (reversed ? ", reversed" : "");
  }
}
