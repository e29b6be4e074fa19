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
 * An immutable rule that finds what can be reached. It says where the flood starts, and which cells
 * it passes through.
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

  /**
   * Returns a fill that starts outside the grid on all four sides, and spreads to the {@code FOUR}
   * neighbours of each cell.
   */
  public static <T> FloodFill<T> through(CellPredicate<T> passable) {
    return new FloodFill<>(FillOptions.through(checkNotNull(passable, "passable is null")));
  }

  /**
   * Returns this fill starting outside these sides only. This option replaces {@link #from} and
   * {@link #fromDoors}.
   *
   * <p>Under {@code EIGHT}, the position diagonally off a corner of the grid counts as outside if
   * either of the corner's sides is open.
   *
   * @throws IllegalArgumentException if no side is given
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
   * Returns this fill starting at these cells, the <i>seeds</i>, with no side open. This option
   * replaces {@link #fromSides} and {@link #fromDoors}.
   *
   * <p>A seed counts as reached even if it is not passable. For an entrance that can be blocked,
   * use {@link #fromDoors}.
   */
  public FloodFill<T> from(CellPredicate<T> seeds) {
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(
                ImmutableSet.of(), checkNotNull(seeds, "seeds is null"), null)));
  }

  /**
   * Returns this fill coming in through doors, with no side open. This option replaces {@link
   * #from} and {@link #fromSides}.
   *
   * <p>A door is a cell that has the outside as one more neighbour. A passable door is reached. A
   * blocked door is exposed, and lets nothing in. With a door at (0, 0), a forklift can take both
   * loads of {@code AA.} one after the other, but cannot get to the A in {@code BA.}.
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
   * at most {@code steps}. With costs, links or diagonals, the limit is a total cost. By default
   * there is no limit.
   *
   * <pre>{@code
   * #......     3 2 1 0 1 2 -1     (from(at(0, 3)).within(2))
   * }</pre>
   *
   * <p>The limit says how far the mover goes. A passable cell beyond it has no distance, and is not
   * exposed. A blocked cell next to a reached one is exposed, and has a distance. {@link
   * Reach#enclosed}, {@link Reach#chokepoints} and {@link Reach#blockers} ignore the limit.
   *
   * <p>The search stops at the limit, so it costs a few passes plus the cells that it reaches.
   *
   * @throws IllegalArgumentException if {@code steps} is negative
   * @since 1.1
   */
  public FloodFill<T> within(int steps) {
    Checks.checkAtLeast("steps", steps, 0);
    return new FloodFill<>(options.withLimit(steps));
  }

  /**
   * Returns this fill spreading to other neighbours. This option and {@link #diagonals} replace
   * each other.
   *
   * <p>Under {@code EIGHT}, a diagonal counts as one step and may cut a corner. For routes that
   * look natural, use {@code diagonals} instead.
   */
  public FloodFill<T> neighborhood(Neighborhood neighborhood) {
    return new FloodFill<>(
        options.withNeighborhood(checkNotNull(neighborhood, "neighborhood is null"), 1, 0));
  }

  /**
   * Returns this fill with diagonal moves that never cut a corner, for routes that look natural.
   * The costs of steps and links are multiplied by {@code side}, and the cost of a diagonal move by
   * {@code corner}. {@code diagonals(70, 99)} gives octile routes. This option and {@link
   * #neighborhood} replace each other.
   *
   * <pre>{@code
   * S.      S#      S#
   * .T      .T      #T
   * 99      140     no route
   * }</pre>
   *
   * <p>A diagonal move exists only if both L-shaped ways round the corner are open and passable,
   * and end in the same passable cell. So the last step to a blocked cell is never diagonal.
   *
   * <p>Diagonals shorten distances and routes, and so can bring a cell {@link #within} the limit.
   * Contacts, {@link Reach#blockers} and {@link Reach#chokepoints} ignore them.
   *
   * @throws IllegalArgumentException unless {@code 1 <= side <= corner <= 2 * side}
   * @since 1.2
   */
  public FloodFill<T> diagonals(int side, int corner) {
    Checks.checkAtLeast("side", side, 1);
    checkArgument(
        side <= corner && corner <= 2L * side,
        "corner is %s, but must be between side and 2 * side: %s to %s",
        corner,
        side,
        2L * side);
    return new FloodFill<>(options.withNeighborhood(FOUR, side, corner));
  }

  /**
   * Returns this fill following the steps and links of a topology. A one-way step is followed in
   * its own direction only, unless the fill is {@link #reversed}.
   *
   * <ul>
   *   <li>Each step or link from a reached cell into an unreached cell is a contact. So a load
   *       behind a thin wall is not exposed, and a load at the far end of a lift is.
   *   <li>The flood comes in on an open side, except where there is a wall or that side is wrapped.
   * </ul>
   *
   * <p>The flood still costs about one pass, plus the number of portals and links that it follows.
   *
   * @since 1.2
   */
  public FloodFill<T> topology(Topology topology) {
    return new FloodFill<>(options.withTopology(checkNotNull(topology, "topology is null")));
  }

  /**
   * Returns this fill with a cost for entering each cell. Distances are then total costs, and so is
   * the limit of {@link #within}.
   *
   * <pre>{@code
   * costs   distances from (0, 0)
   * 131     0 3 4
   * 111     1 2 3
   * }</pre>
   *
   * <p>The cost is also paid for entering a cell from outside, and for the blocked cell at the end
   * of a route. A link has its own cost instead. A seed is at distance 0. This method looks at each
   * distinct cost once.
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
                exact.layout(), exact.planes(), Ints.toArray(exact.palette().toList()))));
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
   * Runs this fill on a grid. The predicates are evaluated now. The flood itself costs about one
   * pass, and runs when the result first needs it.
   *
   * @throws IllegalArgumentException if the topology or the costs have another size than the grid;
   *     if there is a topology, and the neighbourhood is not {@code FOUR}; or if the highest cost
   *     of a cell or link, times its factor under {@link #diagonals}, is more than {@link
   *     Integer#MAX_VALUE}
   */
  public Reach run(Grid<? extends T> grid) {
    return new Reach(options.evaluate(PackedGrid.from(grid)), options.neighborhood(), null, null);
  }

  @Override
  public String toString() {
    return "FloodFill{" + options + "}";
  }
}
