package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.search.BlockerSearch;
import io.github.gridphysics.reachability.internal.search.Chokepoints;
import io.github.gridphysics.reachability.internal.search.Distances;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link FloodFill}: what can be reached, how far it is, which way to go, and what
 * is in the way.
 *
 * <pre>{@code
 * grid     reached   enclosed   exposed
 * #.##     .#..      ....       #.##
 * ####     ....      ....       .#..     (from the top side only)
 * ##.#     ....      ..#.       ....
 * }</pre>
 *
 * <p>A <i>contact</i> is a step from a reached cell, or from outside, into a cell that is not
 * reached. A blocked cell with a contact is <i>exposed</i>: a truck can drive up to it.
 *
 * <p>The flood costs about one pass. It runs once, in the first method that needs it, and the costs
 * given below come on top of that. {@link #distance} and the route methods do not need it.
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Reach extends Unsaved {
  final FloodMap map;

  /** The loads of the remover that made this result, or null. */
  private final @Nullable Loads loads;

  private final Neighborhood neighborhood;

  private final Distances distances;

  /** Computed on first use. Threads may race, since they compute equal, immutable answers. */
  private @Nullable PackedRegion reached;

  /** Takes the cells that are reached, if they are known already. */
  Reach(FloodMap map, Neighborhood neighborhood, @Nullable Loads loads, long @Nullable [] reached) {
    this.loads = loads;
    this.reached = reached == null ? null : new PackedRegion(map.layout(), reached);
    this.map = map;
    this.neighborhood = neighborhood;
    distances = new Distances(map);
  }

  private PackedRegion flooded() {
    PackedRegion known = reached;
    if (known == null) {
      known = new PackedRegion(map.layout(), distances.reached());
      reached = known;
    }
    return known;
  }

  /** Returns the cells that would be reached if the fill had no limit. */
  private long[] connected() {
    return map.limit() == FloodMap.NO_LIMIT
        ? flooded().bits()
        : new Distances(map.unlimited()).reached();
  }

  /** Returns the loads of the remover, or else each cell as a load. */
  Loads loads() {
    return loads != null ? loads : Loads.ofSingleCells(map.layout(), map.layout().all());
  }

  /** Returns the cells that the flood may pass through. This does not run the flood. */
  public Region passable() {
    return region(map.passable());
  }

  /**
   * Returns the sides on which the flood starts outside the grid, even if they have walls. The set
   * is empty if it starts at seeds or doors.
   */
  public Set<Direction> openSides() {
    return map.openSides();
  }

  /**
   * Returns the seeds, and every passable cell that is connected to the start, within the fill's
   * limit if it has one.
   */
  public Region reached() {
    return flooded();
  }

  /**
   * Returns the passable cells that are not connected to the start, in one pass. It ignores {@link
   * FloodFill#within}, and then costs a flood.
   */
  public Region enclosed() {
    return region(Bits.andNot(map.passable(), connected()));
  }

  /** Returns the blocked cells that touch a reached one or an open side: {@code exposed(1)}. */
  public Region exposed() {
    return exposed(1);
  }

  /**
   * Returns the blocked cells that have at least this many contacts, in a few passes. A seed is
   * never exposed.
   *
   * <p>Each neighbour that is reached, or lies beyond an open side, is one contact. A door has one
   * more. Under a topology, each step or link from a reached cell is one contact.
   *
   * @throws IllegalArgumentException if {@code contacts} is below 1
   */
  public Region exposed(int contacts) {
    Checks.checkAtLeast("contacts", contacts, 1);
    return region(map.exposed(flooded().bits(), contacts));
  }

  /**
   * Returns the length of the border between the reached area and the rest, in a few passes. It
   * counts each side of an unreached cell that faces a reached cell or an open side.
   *
   * <ul>
   *   <li>Corners do not count, even under {@code EIGHT}.
   *   <li>A hex cell has six sides.
   *   <li>An unreached door has one more side.
   *   <li>Under a topology, it is the number of contacts, links included.
   * </ul>
   */
  public long perimeter() {
    return map.perimeter(flooded().bits());
  }

  /**
   * Returns the number of steps from the start to a cell, or -1 if the cell is neither reached nor
   * exposed. So a route may end on a blocked cell, but not pass through it.
   *
   * <pre>{@code
   * .A.      0  1 -1     (from(at(0, 0)))
   * }</pre>
   *
   * <p>Seeds and the outside are at 0. A door, or a cell on an open side, is at 1. With costs,
   * links or diagonals, the distance is the lowest total cost. In a {@linkplain FloodFill#reversed
   * reversed} fill, it is measured from the cell to the start.
   *
   * <p>This method and {@link #route} share one search. It stops near the cell that you ask about,
   * and the next call continues from there, on any thread. So a short trip on a large map costs
   * only the cells that are nearer. The search takes memory only for the area that it has covered.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @throws ArithmeticException if the total is more than {@link Integer#MAX_VALUE}
   * @since 1.1
   */
  public int distance(int row, int column) {
    int index = map.layout().checkedIndex(row, column);
    return distances.of(index);
  }

  /**
   * Returns the distance of a cell, as {@link #distance(int, int)} does.
   *
   * @since 1.1
   */
  public int distance(Cell cell) {
    checkNotNull(cell, "cell is null");
    return distance(cell.row(), cell.column());
  }

  /**
   * Returns a shortest route from the start to a cell, including both ends. The list is empty if
   * the cell has no distance. In a {@linkplain FloodFill#reversed reversed} fill, the route runs
   * from the cell to the start.
   *
   * <p>If several routes are shortest, the choice is made by walking from the cell toward the
   * start. Each step goes to the first reached cell, in reading order, that lies on a shortest
   * route. For a route that looks straight, use {@link #straightRoute}.
   *
   * <p>It costs the length of the route, besides the search for the distances.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.1
   */
  public List<Cell> route(Cell cell) {
    int index = map.layout().checkedIndex("cell", cell);
    return distances.route(index);
  }

  /**
   * Returns a shortest route that looks straight, for units that a player watches.
   *
   * <pre>{@code
   * route    straightRoute
   * S####    S#...
   * ....#    .###.
   * ....T    ...#T
   * }</pre>
   *
   * <p>Take the straight line through the two ends of {@link #route route(cell)}. This route goes
   * from the cell toward the start, as that one does. Where several cells would do, it takes the
   * cell whose centre is nearest the line, and the first in reading order among equals. The shifted
   * rows of a hex grid count as half a cell to the right.
   *
   * <p>The cells are in the order of travel. The route may end at another seed than {@code route}
   * does, and the line knows nothing of portals or wrapped edges. It costs twice what {@code route}
   * does.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.3
   */
  public List<Cell> straightRoute(Cell cell) {
    return distances.straightRoute(map.layout().checkedIndex("cell", cell));
  }

  /**
   * Returns the neighbour of a cell on its {@link #route}. In a {@linkplain FloodFill#reversed
   * reversed} fill, this is where a unit on that cell should step next, so the fill is a flow
   * field.
   *
   * <p>It is empty at the start, and also where there is no route; {@link #distance} tells the two
   * apart. It costs one step of {@code route}, besides the search.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.3
   */
  public Optional<Cell> towardStart(Cell cell) {
    return distances.towardStart(map.layout().checkedIndex("cell", cell));
  }

  /**
   * Returns the target with the least {@linkplain #distance(Cell) distance}, or nothing if no
   * target has a distance. Among equals, it returns the first in reading order.
   *
   * <p>The search goes only about as far as that target, and the call costs a few passes more. It
   * works even if the distance overflows an {@code int}.
   *
   * @throws IllegalArgumentException if the region has another size than the grid
   * @since 1.3
   */
  public Optional<Cell> nearest(Region targets) {
    return distances.nearest(PackedRegion.bitsOf("targets", targets, map.layout()));
  }

  /**
   * Returns the fewest {@code movable} cells that must be cleared before a cell is reached or
   * exposed.
   *
   * <ul>
   *   <li>The blocker nearest the start comes first. The cell itself is never listed.
   *   <li>The list is empty if the cell is already reached or exposed.
   *   <li>The {@code Optional} is empty if no clearing would help.
   * </ul>
   *
   * <p>Among the routes with the fewest blockers, it takes the cheapest, and breaks ties as {@link
   * #route} does. It ignores diagonals and {@link FloodFill#within}.
   *
   * <p>It counts cells, and plans only the way in. To plan for a truck and its loads, use {@link
   * Remover#digOut}.
   *
   * <p>Each call costs one search.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.1
   */
  public Optional<List<Cell>> blockers(Cell cell, Region movable) {
    long[] cells = PackedRegion.bitsOf("movable", movable, map.layout());
    return BlockerSearch.find(map, cells, map.layout().checkedIndex("cell", cell));
  }

  /**
   * Returns how deep each cell is buried: the size of {@link #blockers blockers(cell, movable)}, or
   * -1 if no clearing would help. It costs one search for the whole grid.
   *
   * <pre>{@code
   * .AA#A     0 0 1 2 -1     (from(at(0, 0)); A is movable)
   * }</pre>
   *
   * @since 1.2
   */
  public Grid<Integer> blockerCounts(Region movable) {
    Layout layout = map.layout();
    IntUnaryOperator counts =
        BlockerSearch.counts(map, PackedRegion.bitsOf("movable", movable, layout));
    return Grid.generate(
        layout.rows(),
        layout.columns(),
        (row, column) -> counts.applyAsInt(layout.index(row, column)));
  }

  /**
   * Returns the cells that every route to some target must pass. Blocking any one of them would cut
   * that target off. Use it to answer "may a tower, or a pallet, go here?".
   *
   * <pre>{@code
   * ...#      ....
   * ....  ->  ..##     (from(at(0, 0)); T is the target)
   * ###T      ....
   * }</pre>
   *
   * <ul>
   *   <li>A seed is never a chokepoint, and a target is not its own chokepoint. Rule those cells
   *       out yourself.
   *   <li>Two cells that are not chokepoints can still cut a target off together. Ask again after
   *       each change.
   *   <li>Targets that are cut off already are ignored.
   *   <li>{@link FloodFill#within} is ignored, so a detour may be of any length.
   *   <li>Diagonals are ignored, and so is a target that only diagonals lead to.
   * </ul>
   *
   * <p>Each call costs about one search.
   *
   * @since 1.1
   */
  public Region chokepoints(Region targets) {
    long[] cells = PackedRegion.bitsOf("targets", targets, map.layout());
    return region(Chokepoints.find(map, connected(), cells));
  }

  private Region region(long[] cells) {
    return new PackedRegion(map.layout(), cells);
  }

  @Override
  public String toString() {
    return "Reach{grid="
        + map.layout()
        + ", openSides="
        + openSides()
        + ", neighborhood="
        + neighborhood
        + "}";
  }
}
