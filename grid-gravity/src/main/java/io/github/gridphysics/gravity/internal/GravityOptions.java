package io.github.gridphysics.gravity.internal;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Direction.DOWN;

import com.google.common.base.MoreObjects;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import org.jspecify.annotations.Nullable;

/**
 * The options that the rules share. This is the only place in which they are evaluated on a grid.
 */
public record GravityOptions<T>(
    T empty,
    Direction toward,
    @Nullable CellPredicate<T> fixed,
    @Nullable CellPredicate<T> holes,
    @Nullable Topology topology,
    @Nullable Flow flow) {
  /**
   * A direction for each cell. With a flow, {@code toward} is {@code DOWN}, and only sets the order
   * of the moves.
   */
  public static final class Flow {
    private final PackedGrid<Direction> directions;

    private Flow(Grid<Direction> directions) {
      this.directions = PackedGrid.from(checkNotNull(directions, "directions is null"));
    }

    /** Returns the dimensions. */
    public Layout layout() {
      return directions.layout();
    }

    /** Returns the direction of a cell. */
    public Direction at(int index) {
      return directions.valueAt(index);
    }

    @Override
    public String toString() {
      return "a " + layout() + " grid";
    }
  }

  /** Returns the options that a rule starts with. */
  public static <T> GravityOptions<T> withEmpty(T empty) {
    return new GravityOptions<>(checkNotNull(empty, "empty is null"), DOWN, null, null, null, null);
  }

  /** Returns these options with another direction. */
  public GravityOptions<T> withDirection(Direction direction) {
    return new GravityOptions<>(
        empty, checkNotNull(direction, "direction is null"), fixed, holes, topology, null);
  }

  /** Returns these options with other fixed cells. */
  public GravityOptions<T> withFixed(CellPredicate<T> cells) {
    return new GravityOptions<>(
        empty, toward, checkNotNull(cells, "cells is null"), holes, topology, flow);
  }

  /** Returns these options with other holes. */
  public GravityOptions<T> withHoles(CellPredicate<T> cells) {
    return new GravityOptions<>(
        empty, toward, fixed, checkNotNull(cells, "cells is null"), topology, flow);
  }

  /** Returns these options with another topology. */
  public GravityOptions<T> withTopology(Topology newTopology) {
    return new GravityOptions<>(
        empty, toward, fixed, holes, checkNotNull(newTopology, "topology is null"), flow);
  }

  /** Returns these options with a direction for each cell. */
  public GravityOptions<T> withFlow(Grid<Direction> directions) {
    return new GravityOptions<>(empty, DOWN, fixed, holes, topology, new Flow(directions));
  }

  /** Returns the internal form of the topology, or null. */
  public @Nullable Passages passages() {
    return topology == null ? null : Internals.of(topology);
  }

  /**
   * Returns whether the word kernels support these options: straight lanes, with fixed cells and
   * holes. A new option counts as unsupported until it is added here.
   */
  public boolean areOrdinary() {
    boolean plainSteps = topology == null || Internals.of(topology).hasOrdinarySteps();
    return plainSteps
        && equals(new GravityOptions<>(empty, toward, fixed, holes, topology, /* flow= */ null));
  }

  /** Evaluates the predicates on a grid. */
  public Board<T> evaluate(Grid<T> grid) {
    return evaluate(grid, toward);
  }

  /** Evaluates the predicates on a grid, for lanes that run in any direction. */
  public Board<T> evaluate(Grid<T> grid, Direction way) {
    PackedGrid<T> packed = PackedGrid.from(grid);
    if (topology != null
        && (topology.rows() != packed.rows() || topology.columns() != packed.columns())) {
      Internals.of(topology).checkFits(packed.layout());
    }
    if (flow != null) {
      packed.layout().checkSame("flow", flow.layout());
    }
    long[] unfixed = fixed == null ? null : packed.bitsOutside(fixed);
    long[] passed = holes == null ? null : packed.bitsOrNull(holes);
    return new Board<>(
        Lanes.of(packed.layout(), way),
        packed.palette(),
        packed.planes(),
        packed.palette().find(empty),
        unfixed,
        passed == null || unfixed == null || Bits.containsAll(unfixed, passed)
            ? passed
            : Bits.and(passed, unfixed));
  }

  /** Returns the matched cells that are neither empty nor holes, or null if there are none. */
  public long @Nullable [] clearable(PackedGrid<T> grid, long[] matched) {
    if (Bits.isEmpty(matched)) {
      return null;
    }
    int emptyCode = grid.palette().find(empty);
    long[] passed = holes == null ? null : grid.bitsOrNull(holes);
    if (passed != null && fixed != null && Bits.intersects(passed, matched)) {
      passed = evaluate(grid).holes();
    }
    long[] cells = new long[matched.length];
    long any = 0;
    for (int i = 0; i < cells.length; i++) {
      long filled = emptyCode == Planes.ABSENT ? -1L : Planes.others(grid.planes(), i, emptyCode);
      cells[i] = matched[i] & filled & (passed == null ? -1L : ~passed[i]);
      any |= cells[i];
    }
    return any == 0 ? null : cells;
  }

  /** Returns the start of a description, to which a rule adds its own options. */
  public MoreObjects.ToStringHelper describe(String name) {
    return MoreObjects.toStringHelper(name)
        .omitNullValues()
        .add("empty", empty)
        .add("toward", flow == null ? toward : null)
        .add("flow", flow)
        .add("fixed", fixed)
        .add("holes", holes)
        .add("topology", topology);
  }
}
