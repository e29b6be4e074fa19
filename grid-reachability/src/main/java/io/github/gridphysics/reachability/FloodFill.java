package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.reachability.internal.flood.StepCosts;
import java.util.Arrays;

/**
 * An immutable rule for what can be reached: where the flood starts, and what it passes through.
 *
 * <pre>{@code
 * grid    reached   enclosed
 * .#.#    #.#.      ....
 * #.##    ....      .#..      (through(is('.')))
 * ####    ....      ....
 * }</pre>
 *
 * @param <T> the type of the values in the grid
 */
public final class FloodFill<T> {
  final FillOptions<T> options;

  private FloodFill(FillOptions<T> options) {
    this.options = options;
  }

  /** Returns the fill that starts outside all four sides, and spreads by {@code FOUR}. */
  public static <T> FloodFill<T> through(CellPredicate<T> passable) {
    return new FloodFill<>(FillOptions.through(checkNotNull(passable, "passable is null")));
  }

  /**
   * Returns this fill starting beyond these sides only. It replaces {@link #from} and {@link
   * #fromDoors}. Under {@code EIGHT}, a place off a corner is outside if either of its sides is
   * open.
   *
   * @throws IllegalArgumentException if there is no side
   */
  public FloodFill<T> fromSides(Direction... sides) {
    for (Direction side : checkNotNull(sides, "sides is null")) {
      checkNotNull(side, "one of the sides is null");
    }
    checkArgument(sides.length > 0, "sides is empty, but must have at least 1 side");
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(Sets.immutableEnumSet(Arrays.asList(sides)), null, null)));
  }

  /**
   * Returns this fill starting at these cells, with no side open. It replaces {@link #fromSides}
   * and {@link #fromDoors}.
   *
   * <p>Seeds count as reached whether they are passable or not, so for a way in that can be
   * blocked, use {@link #fromDoors}.
   */
  public FloodFill<T> from(CellPredicate<T> seeds) {
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(
                ImmutableSet.of(), checkNotNull(seeds, "seeds is null"), null)));
  }

  /**
   * Returns this fill coming in by doors, with no side open. It replaces {@link #from} and {@link
   * #fromSides}.
   *
   * <p>A door is a cell with one more neighbour, the outside. A passable door is reached. A blocked
   * one is exposed, with one contact for it, and lets nothing in: from a door at (0, 0), a forklift
   * empties {@code AA.}, and cannot get at the A in {@code BA.}.
   *
   * @since 1.1
   */
  public FloodFill<T> fromDoors(CellPredicate<T> doors) {
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(
                ImmutableSet.of(), null, checkNotNull(doors, "doors is null"))));
  }

  /**
   * Returns this fill reaching only the cells whose {@linkplain Reach#distance(Cell) distance} is
   * at most {@code steps}. Those one step further are exposed. With costs, links or diagonals this
   * is a budget, and not a count of steps. There is no limit unless told. The search stops at the
   * limit, so it costs a few passes plus the cells that it reaches.
   *
   * @throws IllegalArgumentException if {@code steps} is negative
   * @since 1.1
   */
  public FloodFill<T> within(int steps) {
    Checks.checkAtLeast("steps", steps, 0);
    return new FloodFill<>(options.withLimit(steps));
  }

  /**
   * Returns this fill spreading to other neighbours. Under {@code EIGHT} it passes corners, and a
   * diagonal is one step; for routes that look natural, use {@link #diagonals}, which this
   * replaces.
   */
  public FloodFill<T> neighborhood(Neighborhood neighborhood) {
    return new FloodFill<>(
        options.withNeighborhood(checkNotNull(neighborhood, "neighborhood is null"), 1, 0));
  }

  /**
   * Returns this fill with diagonal moves that cut no corner, for natural routes. It replaces
   * {@link #neighborhood}. Steps and links cost {@code side} times as much, and a diagonal {@code
   * corner} times its cell. {@code diagonals(70, 99)} gives octile routes.
   *
   * <pre>{@code
   * S.      S#      S#
   * .T      .T      #T
   * 99      140     no route
   * }</pre>
   *
   * <p>A diagonal exists only where both L-shaped ways are steps through passable cells to one
   * passable cell, so a load is met squarely. Diagonals shorten distances and routes, and so can
   * bring a cell {@link #within} a budget. Contacts, {@link Reach#blockers} and {@link
   * Reach#chokepoints} go by the other steps alone.
   *
   * @throws IllegalArgumentException unless {@code 1 <= side <= corner <= 2 * side}
   * @since 1.2
   */
  public FloodFill<T> diagonals(int side, int corner) {
    Checks.checkMinimum("side", side);
    checkArgument(
        side <= corner && corner <= 2L * side,
        "corner is %s, but must be from side to twice that: %s to %s",
        corner,
        side,
        2L * side);
    return new FloodFill<>(options.withNeighborhood(FOUR, side, corner));
  }

  /**
   * Returns this fill taking the steps and links of a topology, forward only. Each of those from a
   * reached cell into an unreached one is a contact, so a load behind a thin wall is not exposed.
   * The outside comes in on an open side unless there is a wall, or that side is wrapped.
   *
   * <p>Thin walls and one-way steps are flooded 64 cells at a time. With portals, seams or links a
   * flood goes cell by cell.
   *
   * @since 1.2
   */
  public FloodFill<T> topology(Topology topology) {
    return new FloodFill<>(options.withTopology(checkNotNull(topology, "topology is null")));
  }

  /**
   * Returns this fill with a cost for entering each cell, from the outside too, and for a load too.
   * A link has its own cost in place of that, and a seed is at 0. Distances are then totals, and
   * {@link #within} is a budget. This looks at each distinct cost once.
   *
   * <pre>{@code
   * costs   distances from (0, 0)
   * 131     0 3 4
   * 111     1 2 3
   * }</pre>
   *
   * @throws IllegalArgumentException if a cost is below 1
   * @since 1.2
   */
  public FloodFill<T> costs(Grid<Integer> costs) {
    PackedGrid<Integer> exact =
        PackedGrid.<Integer>from(checkNotNull(costs, "costs is null")).pruned();
    return new FloodFill<>(
        options.withCosts(
            new StepCosts.CellCosts(
                exact.shape(), exact.planes(), Ints.toArray(exact.palette().toList()))));
  }

  /**
   * Returns this fill asking "from where can I get to the start?", instead of "where can I get to
   * from the start?". The two differ where there are one-way steps or costs. By default a fill is
   * not reversed.
   *
   * <p>One reversed fill gives a flow field for all the creeps of a tower defence game, or every
   * way out of a warehouse. The start is still the fill's seeds, doors or open sides.
   *
   * <pre>{@code
   * costs    from(at(0, 2))    and reversed(true)
   * 9 1 1    10  1  0          2  1  0
   * }</pre>
   *
   * <ul>
   *   <li>A cell's {@linkplain Reach#distance(Cell) distance} is the cost of the cheapest trip from
   *       that cell to the start. Each move costs what it does going forward, so the trip pays for
   *       the seed and not for its first cell.
   *   <li>Under {@link #diagonals}, a trip may leave a blocked cell diagonally, but its last step
   *       to a blocked seed is never diagonal.
   *   <li>Leaving the grid costs 1, or {@code side} under {@code diagonals}.
   *   <li>No wall or {@code forbid} closes a door. A blocked door is exposed, and lets nothing
   *       through.
   *   <li>An open side is a way out, except where the step off the grid is closed by a wall or by
   *       {@code forbid}, is wrapped, or is a portal.
   *   <li>{@link Reach#route} and {@link Reach#straightRoute} run from the cell to the start.
   *   <li>Everything else, the removal policies included, follows each step, link and diagonal
   *       against its direction. So a cell is exposed if it has a step or link into a reached cell,
   *       or a way out.
   * </ul>
   *
   * <p>A reversed fill costs about what a forward one does.
   *
   * @since 1.3
   */
  public FloodFill<T> reversed(boolean reversed) {
    return new FloodFill<>(options.withReversed(reversed));
  }

  /**
   * Judges this fill's predicates on a grid. The flood itself takes about one pass, and runs when
   * the result first needs it.
   *
   * @throws IllegalArgumentException if the topology or the costs have another size than the grid;
   *     if there is a topology, and the neighbourhood is not {@code FOUR}; or if the highest cell
   *     or link, times its factor under {@link #diagonals}, is more than {@link Integer#MAX_VALUE}
   */
  public Reach run(Grid<? extends T> grid) {
    return new Reach(options.judge(PackedGrid.from(grid)), options.neighborhood());
  }

  @Override
  public String toString() {
    return "FloodFill{" + options + "}";
  }
}
