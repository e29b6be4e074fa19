package io.github.gridphysics.reachability;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.PackedRegion;
import io.github.gridphysics.core.internal.bits.Checks;
import io.github.gridphysics.core.internal.bits.Lazy;
import io.github.gridphysics.reachability.internal.FloodMap;
import io.github.gridphysics.reachability.internal.TileFlood;
import java.util.Set;

/**
 * What a {@link FloodFill} found. The flood takes about one pass, and runs once, in the first
 * method that needs it; the costs given here come on top of that.
 *
 * <pre>{@code
 * grid     reached   enclosed   exposed
 * #.##     .#..      ....       #.##
 * ####     ....      ....       .#..     (from the top side only)
 * ##.#     ....      ..#.       ....
 * }</pre>
 */
public final class Reach {
  private final FloodMap map;
  private final Neighborhood neighborhood;
  private final Lazy<long[]> reached;

  Reach(FloodMap map, Neighborhood neighborhood) {
    this.map = map;
    this.neighborhood = neighborhood;
    this.reached = new Lazy<>(() -> TileFlood.flood(map));
  }

  /** Returns the cells that the flood may pass through. This does not run the flood. */
  public Region passable() {
    return region(map.passable());
  }

  /** Returns the sides beyond which the flood starts, walled or not; none if it starts at seeds. */
  public Set<Direction> openSides() {
    return map.openSides();
  }

  /** Returns the seeds, and every passable cell that is connected to the start. */
  public Region reached() {
    return region(reached.get());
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
   * beyond an open side, in a few passes. Neighbours are those of the fill.
   *
   * @throws IllegalArgumentException if {@code contacts} is below 1
   */
  public Region exposed(int contacts) {
    Checks.checkMinimum("contacts", contacts);
    return region(map.exposed(reached.get(), contacts));
  }

  /**
   * Returns the number of cell sides between an unreached cell and a reached one or an open side,
   * in a few passes. Corners do not count, even under {@code EIGHT}.
   */
  public long perimeter() {
    return map.perimeter(reached.get());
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
