package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;

import com.google.common.base.MoreObjects;
import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.groups.LazyJoins;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.search.RoundTrip;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An immutable rule for taking loads out of a grid, as a forklift or a crane does in a warehouse.
 * It leaves the empty value in their place.
 *
 * <pre>{@code
 * BAB      B.B
 * BAB  ->  BAB   (one forklift step for A)
 * BBB      BBB
 * }</pre>
 *
 * <p>Each cell that is neither empty nor {@linkplain #fixed fixed} is a load, or is part of one if
 * there are {@link #bodies}. A load is requested if any of its cells is, and is always taken whole.
 * Each step decides on the grid as it was before that step, so there is no chain reaction within a
 * step.
 *
 * <h2>The way out</h2>
 *
 * <p>The truck is one cell wide, and never drives where it cannot get out again. Its <i>floor</i>
 * is the passable cells of the {@link #access}, without the dead ends that one-way steps make. It
 * may leave by any door, open side or seed, however far that is. If the access is {@linkplain
 * FloodFill#reversed reversed}, loads leave by themselves, like cars from a car park, and only the
 * way out counts.
 *
 * <h2>Cost</h2>
 *
 * <p>A step costs a few passes. A whole {@link #removeUntilStable} or {@link #removeInOrder} costs
 * only a few passes plus the number of steps, if all of these hold:
 *
 * <ul>
 *   <li>Each policy is {@code crane()} or {@code forklift()}.
 *   <li>Each request selects by value, as {@code is}, {@code anyOf} and {@code where} do. A request
 *       by {@code where} also costs a test for each distinct value.
 *   <li>The access selects by value or by position, and has no {@code within}.
 *   <li>Taking a requested load leaves the seeds and doors as they are, and blocks no cell.
 * </ul>
 *
 * @param <T> the type of the values in the grid
 */
public final class Remover<T> {
  private final T empty;
  private final @Nullable FloodFill<T> access;
  private final @Nullable Grouping<? super T> bodies;
  private final @Nullable CellPredicate<T> fixed;

  private Remover(
      T empty,
      @Nullable FloodFill<T> access,
      @Nullable Grouping<? super T> bodies,
      @Nullable CellPredicate<T> fixed) {
    this.empty = empty;
    this.access = access;
    this.bodies = bodies;
    this.fixed = fixed;
  }

  /**
   * Returns a remover whose truck comes in from all four sides, and drives through the cells that
   * are empty and not {@linkplain #fixed fixed}. To change that, use {@link #access}.
   */
  public static <T> Remover<T> withEmpty(T empty) {
    return new Remover<>(checkNotNull(empty, "empty is null"), null, null, null);
  }

  /**
   * Returns this remover with another fill for the way in. The fill's predicates are evaluated
   * again at every step.
   */
  public Remover<T> access(FloodFill<T> fill) {
    return new Remover<>(empty, checkNotNull(fill, "fill is null"), bodies, fixed);
  }

  /**
   * Returns this remover with a grouping that forms loads of several cells. By default, each cell
   * is a load.
   *
   * <pre>{@code
   * #A#      #.#
   * #A#  ->  #.#   (sameValue(FOUR); one forklift step for A)
   * ###      ###
   * }</pre>
   *
   * <p>It groups the cells that are neither empty nor fixed. That is done once in each call, on the
   * grid that the call is given, and costs about one pass.
   *
   * @since 2.0
   */
  public Remover<T> bodies(Grouping<? super T> grouping) {
    return new Remover<>(empty, access, checkNotNull(grouping, "grouping is null"), fixed);
  }

  /**
   * Returns this remover with fixed cells, such as walls, which are never taken, even by a crane.
   * The predicate is evaluated once in each call, on the grid that the call is given.
   *
   * <p>By default, the truck does not drive through a fixed cell, even if it is empty. If you give
   * an {@link #access}, that alone decides where it drives, so a road marking can be fixed and
   * passable.
   *
   * @since 2.0
   */
  public Remover<T> fixed(CellPredicate<T> cells) {
    return new Remover<>(empty, access, bodies, checkNotNull(cells, "cells is null"));
  }

  /** Takes the requested loads that the policy allows, in one step. */
  public Removal<T> remove(Grid<T> grid, CellPredicate<T> requested, RemovalPolicy policy) {
    RemovalRun<T> run = start(grid);
    run.serveOnce(request(requested, policy));
    return run.result();
  }

  /**
   * Repeats {@link #remove} until it takes nothing. The result has one step for each time that
   * something was taken.
   */
  public Removal<T> removeUntilStable(
      Grid<T> grid, CellPredicate<T> requested, RemovalPolicy policy) {
    RemovalRun<T> run = start(grid);
    run.serveUntilStable(request(requested, policy));
    return logged("removeUntilStable", run.result());
  }

  /**
   * Serves the requests in order. The result has one step for each request, even if it took
   * nothing.
   */
  public Removal<T> removeInOrder(Grid<T> grid, Iterable<Request<T>> requests) {
    ImmutableList.Builder<Request<T>> copy = ImmutableList.builder();
    for (Request<T> request : checkNotNull(requests, "requests is null")) {
      copy.add(checkNotNull(request, "one of the requests is null"));
    }
    RemovalRun<T> run = start(grid);
    run.serveInOrder(copy.build());
    return logged("removeInOrder", run.result());
  }

  /**
   * Plans what must be taken away to get the load at a cell, and in which order. Each step of the
   * result takes one load, and the last step takes the load at {@code cell}.
   *
   * <pre>{@code
   * .D
   * BB     A crane from above, which is fromSides(UP) with straightLane(),
   * .C     gets A by the steps D, B, A.
   * AC
   * }</pre>
   *
   * <ul>
   *   <li>The plan can be carried out: {@link #removeInOrder}, with a request for each step and the
   *       same policy, gives the same result.
   *   <li>No step is empty, no load comes twice, and no step can be left out.
   *   <li>With the library's policies, the result is empty only if no order of removals frees the
   *       load. A load whose removal closes the way, such as a truck that is the seed, is tried
   *       only when no other load can be taken. On a floor with one-way steps, an order may be
   *       missed if it works only because a dead end is not yet open, or is not yet joined to a way
   *       out.
   * </ul>
   *
   * <h4>Length and cost</h4>
   *
   * <p>The plan is a shortest one for {@code forklift()} on a two-way floor with no {@code within},
   * if each load is in one piece. Among the shortest plans it is one that is cheap to drive, by the
   * access's costs and distances, but it need not be the very cheapest. That costs one search. So
   * does a plan on any other floor, if the truck can drive that route and back.
   *
   * <p>It is also a shortest one for a crane from above: {@code straightLane()} with one open side,
   * on a two-way floor with no {@code within}. That costs a search, and a few passes for each layer
   * of loads.
   *
   * <p>Other plans are short, but need not be shortest. They are found by trial. A plan of n steps
   * costs a few searches, and up to a few times n * n calls of {@link #remove}. A policy of your
   * own is asked about one load at a time.
   *
   * @throws IllegalArgumentException if the cell is empty or fixed
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 2.0
   */
  public Optional<Removal<T>> digOut(Grid<T> grid, Cell cell, RemovalPolicy policy) {
    checkNotNull(policy, "policy is null");
    Yard<T> yard = yard(grid);
    return new DigOut<>(yard, policy).plan(indexOfLoad(yard.grid, yard.loads.cells(), cell));
  }

  /**
   * Returns the drive that fetches the load at a cell now, or nothing if {@code forklift()} cannot
   * take that load.
   *
   * <pre>{@code
   * >.T     in:  (0, 0) (0, 1)                   (a door at (0, 0); no step
   * ..#     out: (0, 1) (1, 1) (1, 0) (0, 0)     leads left from (0, 1))
   * }</pre>
   *
   * <ul>
   *   <li>The truck stops on a reached cell of its floor that has a step or link into the load, or
   *       is part of it.
   *   <li>Of those cells it takes the one with the least cost in and out, and the first in reading
   *       order among equals.
   *   <li>The way in is the {@link Reach#route} to the stop. The way out is the route of the
   *       reversed fill from the stop.
   *   <li>A load on a door or an open side needs no drive, and costs 0.
   *   <li>It makes no difference whether the access is reversed.
   * </ul>
   *
   * <p>It costs a few passes and two searches, which go only as far as the cells round the load.
   *
   * @throws IllegalArgumentException if the cell is empty or fixed
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 2.0
   */
  public Optional<Trip> trip(Grid<T> grid, Cell cell) {
    PackedGrid<T> packed = PackedGrid.from(grid);
    long[] walls = fixedCells(packed);
    long[] cells = loadCells(packed, walls);
    int index = indexOfLoad(packed, cells, cell);
    LazyJoins joins =
        bodies == null ? LazyJoins.NONE : Internals.of(bodies).joinOnDemand(packed, cells);
    RoundTrip trip =
        new RoundTrip(
            accessFor(packed, walls).withReversed(false).evaluate(packed),
            joins.groupOf(index, packed.layout().newPlane()));
    return trip.exists()
        ? Optional.of(new Trip(trip.routeIn(), trip.routeOut(), trip.cost()))
        : Optional.empty();
  }

  private int indexOfLoad(PackedGrid<T> grid, long[] loadCells, Cell cell) {
    int index = grid.layout().checkedIndex("cell", cell);
    checkArgument(
        Bits.get(loadCells, index),
        "cell is row %s, column %s, which is %s, but must be part of a load",
        cell.row(),
        cell.column(),
        grid.valueAt(index).equals(empty) ? "empty" : "fixed");
    return index;
  }

  private static <T> Request<T> request(CellPredicate<T> requested, RemovalPolicy policy) {
    return Request.of(checkNotNull(requested, "requested is null"), policy);
  }

  RemovalRun<T> start(Grid<T> grid) {
    return new RemovalRun<>(yard(grid));
  }

  Yard<T> yard(Grid<T> grid) {
    PackedGrid<T> packed = PackedGrid.from(grid);
    long[] walls = fixedCells(packed);
    long[] cells = loadCells(packed, walls);
    Loads loads =
        bodies == null
            ? Loads.ofSingleCells(packed.layout(), cells)
            : Loads.ofBodies(packed.layout(), cells, Internals.of(bodies).joinAll(packed, cells));
    return new Yard<>(packed, empty, accessFor(packed, walls), loads);
  }

  private long @Nullable [] fixedCells(PackedGrid<T> grid) {
    return fixed == null ? null : grid.bitsOrNull(fixed);
  }

  private long[] loadCells(PackedGrid<T> grid, long @Nullable [] walls) {
    long[] cells = grid.otherThan(empty);
    return walls == null ? cells : Bits.andNotInPlace(cells, walls);
  }

  private FillOptions<T> accessFor(PackedGrid<T> grid, long @Nullable [] walls) {
    if (access != null) {
      return access.options;
    }
    return FillOptions.through(
        walls == null ? is(empty) : is(empty).and(not(in(grid.region(walls)))));
  }

  private Removal<T> logged(String method, Removal<T> removal) {
    Log.LOGGER.debug("{} by {} gave {}", method, this, removal);
    return removal;
  }

  @Override
  public String toString() {
    return MoreObjects.toStringHelper("Remover")
        .omitNullValues()
        .add("empty", empty)
        .add("access", access)
        .add("fixed", fixed)
        .add("bodies", bodies)
        .toString();
  }

  /** Holds the logger, so that the methods that do not log never load it. */
  private static final class Log {
    static final Logger LOGGER = LoggerFactory.getLogger(Remover.class);
  }
}
