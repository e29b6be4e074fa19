package io.github.gridphysics.reachability;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Checks;
import io.github.gridphysics.core.internal.Neighbors;
import io.github.gridphysics.core.internal.Orientation;
import io.github.gridphysics.core.internal.PackedRegion;
import io.github.gridphysics.core.internal.Shape;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
  private final Shape shape;
  private final long[] passable;
  private final ImmutableSet<Direction> openSides;
  private final Neighborhood neighborhood;
  private final Supplier<long[]> reached;

  Reach(
      Shape shape,
      long[] passable,
      long @Nullable [] seeds,
      ImmutableSet<Direction> openSides,
      Neighborhood neighborhood) {
    this.shape = shape;
    this.passable = passable;
    this.openSides = openSides;
    this.neighborhood = neighborhood;
    this.reached =
        Suppliers.memoize(
            () ->
                seeds == null
                    ? TileFlood.flood(shape, passable, Bits.edges(shape, openSides), neighborhood)
                    : TileFlood.flood(shape, Bits.or(passable, seeds), seeds, neighborhood));
  }

  /** Returns the cells that the flood may pass through. This does not run the flood. */
  public Region passable() {
    return new PackedRegion(shape, passable);
  }

  /** Returns the sides beyond which the flood starts, walled or not; none if it starts at seeds. */
  public Set<Direction> openSides() {
    return openSides;
  }

  /** Returns the seeds, and every passable cell that is connected to the start. */
  public Region reached() {
    return new PackedRegion(shape, reached.get());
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
    long[] touching = Neighbors.atLeast(shape, reached.get(), openSides, neighborhood, contacts);
    return new PackedRegion(shape, touching).difference(reached());
  }

  /**
   * Returns the number of cell sides between an unreached cell and a reached one or an open side,
   * in a few passes. Corners do not count, even under {@code EIGHT}.
   */
  public long perimeter() {
    long sides = 0;
    for (Direction way : Direction.values()) {
      long[] facing =
          Neighbors.beside(shape, reached.get(), openSides, way.rowStep(), way.columnStep());
      sides += Bits.count(Bits.andNot(facing, reached.get()));
    }
    return sides;
  }

  /** Returns the cells that have only passable cells between them and an open side. */
  Region inLineWithOpenSide() {
    long[] found = shape.newPlane();
    for (Direction side : openSides) {
      Orientation fromTop = new Orientation(shape, side.opposite());
      long[] clear = fromTop.turn(passable);
      long[] seen = Bits.all(fromTop.shape());
      int stride = fromTop.shape().stride();
      for (int i = stride; i < seen.length; i++) {
        seen[i] = seen[i - stride] & clear[i - stride];
      }
      found = Bits.or(found, fromTop.turnBack(seen));
    }
    return new PackedRegion(shape, found);
  }

  @Override
  public String toString() {
    return "Reach{grid="
        + shape
        + ", openSides="
        + openSides
        + ", neighborhood="
        + neighborhood
        + "}";
  }
}
