package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.search.BlockerSearch;
import io.github.gridphysics.reachability.internal.search.Chokepoints;
import io.github.gridphysics.reachability.internal.search.Distances;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link FloodFill} found. The flood takes about one pass, and runs once, in the first
 * method that needs it, which {@link #distance} and {@link #route} do not; the costs given here
 * come on top of that.
 *
 * <pre>{@code
 * grid     reached   enclosed   exposed
 * #.##     .#..      ....       #.##
 * ####     ....      ....       .#..     (from the top side only)
 * ##.#     ....      ..#.       ....
 * }</pre>
 */
public final class Reach {
  final FloodMap map;
  private final Neighborhood neighborhood;

  private final Distances distances;

  /** Worked out when first asked for. Threads may race, since they get equal, immutable answers. */
  private @Nullable PackedRegion reached;

  Reach(FloodMap map, Neighborhood neighborhood) {
    this.map = map;
    this.neighborhood = neighborhood;
    distances = new Distances(map);
  }

  private PackedRegion flooded() {
    PackedRegion known = reached;
    if (known == null) {
      known = new PackedRegion(map.shape(), distances.reached());
      reached = known;
    }
    return known;
  }

  /** Returns the cells that the flood may pass through. This does not run the flood. */
  public Region passable() {
    return region(map.passable());
  }

  /**
   * Returns the sides beyond which the flood starts, walled or not; none if it starts at seeds or
   * doors.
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

  /** Returns the passable cells that are not reached, in one pass. */
  public Region enclosed() {
    return passable().difference(reached());
  }

  /** Returns the unreached cells that touch a reached one or an open side: {@code exposed(1)}. */
  public Region exposed() {
    return exposed(1);
  }

  /**
   * Returns the unreached cells with at least {@code contacts} neighbours that are reached or lie
   * beyond an open side, in a few passes. Neighbours are those of the fill, and a door has one
   * more. Under a topology, each step or link from a reached cell is one contact.
   *
   * @throws IllegalArgumentException if {@code contacts} is below 1
   */
  public Region exposed(int contacts) {
    Checks.checkMinimum("contacts", contacts);
    return region(map.exposed(flooded().bits(), contacts));
  }

  /**
   * Returns the number of cell sides between an unreached cell and a reached one or an open side,
   * in a few passes. Corners do not count, even under {@code EIGHT}. A hex cell has six sides, and
   * an unreached door counts as one more. Under a topology it is the number of contacts, links
   * included.
   */
  public long perimeter() {
    return map.perimeter(flooded().bits());
  }

  /**
   * Returns the number of steps from the start to a cell, or -1 if it is neither reached nor
   * exposed. So a route may end on a load, but not pass through it. Seeds and the outside are at 0,
   * and a door or a cell on an open side is at 1.
   *
   * <pre>{@code
   * .A.      0  1 -1     (from(at(0, 0)))
   * }</pre>
   *
   * <p>With costs, links or diagonals it is the least total.
   *
   * <p>This and {@link #route} share one search, which stops at about the cell that is asked for,
   * and goes on from there for the next, from any thread. So a short trip on a large map costs only
   * the cells that are nearer. The search keeps about 4 bytes for each cell near those that it has
   * reached, or 8 with costs, links or diagonals.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @throws ArithmeticException if the total is more than {@link Integer#MAX_VALUE}
   * @since 1.1
   */
  public int distance(int row, int column) {
    int index = map.shape().checkedIndex(row, column);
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
   * Returns a shortest route from a seed, a door or an open side to a cell, with both ends, or no
   * cells if it has no distance. It costs its length, besides the search for the distances.
   *
   * <p>Of the shortest routes, it is the one found by walking back from the cell, each time to the
   * first reached cell in reading order from which one step, link or diagonal accounts for the
   * distance.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.1
   */
  public List<Cell> route(Cell cell) {
    int index = map.shape().checkedIndex("cell", cell);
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
    return distances.straightRoute(map.shape().checkedIndex("cell", cell));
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
    return distances.towardStart(map.shape().checkedIndex("cell", cell));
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
    return distances.nearest(PackedRegion.bitsOf("targets", targets, map.shape()));
  }

  /**
   * Returns the fewest cells of {@code movable} to clear so that a cell is reached or exposed,
   * outermost first and never the cell itself. The list is empty if it is so already, and there is
   * no list if no clearing helps. Each call costs one search, and takes 12 to 20 bytes a cell while
   * it works.
   *
   * <p>Of the routes with the fewest it takes the shortest or cheapest, with no diagonals, and with
   * ties as in {@link #route}. It ignores {@link FloodFill#within}.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.1
   */
  public Optional<List<Cell>> blockers(Cell cell, Region movable) {
    long[] cells = PackedRegion.bitsOf("movable", movable, map.shape());
    return BlockerSearch.find(map, cells, map.shape().checkedIndex("cell", cell));
  }

  /**
   * Returns, for each cell, the size of {@link #blockers blockers(cell, movable)}, or -1 if no
   * clearing helps: how deep each load is buried. It costs one search for them all.
   *
   * <pre>{@code
   * .AA#A     0 0 1 2 -1     (from(at(0, 0)); A is movable)
   * }</pre>
   *
   * @since 1.2
   */
  public Grid<Integer> blockerCounts(Region movable) {
    Shape shape = map.shape();
    IntUnaryOperator counts =
        BlockerSearch.counts(map, PackedRegion.bitsOf("movable", movable, shape));
    return Grid.generate(
        shape.rows(),
        shape.columns(),
        (row, column) -> counts.applyAsInt(shape.index(row, column)));
  }

  /**
   * Returns the reached cells, seeds apart, that would leave some other target with no distance if
   * that one cell were blocked. It answers "may a tower, or a pallet, go here?". Each call costs
   * about one search, and takes about 36 bytes a cell while it works, or 56 with one-way steps,
   * portals or links.
   *
   * <pre>{@code
   * ...#      ....
   * ....  ->  ..##     (from(at(0, 0)); T is the target)
   * ###T      ....
   * }</pre>
   *
   * <p>Targets that have no distance now are ignored. Only cells that are reached now are used,
   * however long the detour. Diagonals are not, and a target that only they lead to is ignored.
   *
   * @since 1.1
   */
  public Region chokepoints(Region targets) {
    long[] cells = PackedRegion.bitsOf("targets", targets, map.shape());
    return region(Chokepoints.find(map, flooded().bits(), cells));
  }

  private Region region(long[] cells) {
    return new PackedRegion(map.shape(), cells);
  }

  @Override
  public String toString() {
    return "Reach{grid="
        + map.shape()
        + ", openSides="
        + openSides()
        + ", neighborhood="
        + neighborhood
        + "}";
  }
}
