package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cells on a grid of a given size. It iterates in reading order.
 *
 * <p>A region takes one bit for each cell of the grid, however few cells it holds. Combining
 * regions of different sizes throws {@link IllegalArgumentException}.
 */
public sealed interface Region extends Iterable<Cell> permits PackedRegion {
  /** Returns an empty region, in one pass. */
  static Region none(int rows, int columns) {
    Shape shape = Shape.of(rows, columns);
    return new PackedRegion(shape, shape.newPlane());
  }

  /** Returns all the cells of a grid, in one pass. */
  static Region all(int rows, int columns) {
    Shape shape = Shape.of(rows, columns);
    return new PackedRegion(shape, shape.all());
  }

  /**
   * Returns a region of the given cells, which may repeat. It costs one pass, plus the number of
   * cells.
   *
   * @throws IndexOutOfBoundsException if a cell is off the grid
   */
  static Region of(int rows, int columns, Iterable<Cell> cells) {
    checkNotNull(cells, "cells is null");
    Shape shape = Shape.of(rows, columns);
    long[] bits = shape.newPlane();
    for (Cell cell : cells) {
      Bits.set(bits, shape.checkedIndex("one of the cells", cell));
    }
    return new PackedRegion(shape, bits);
  }

  /** Returns the given cells of a grid, as {@link #of(int, int, Iterable)} does. */
  static Region of(int rows, int columns, Cell... cells) {
    return of(rows, columns, Arrays.asList(checkNotNull(cells, "cells is null")));
  }

  /** Returns the number of rows of the grid. */
  int rows();

  /** Returns the number of columns of the grid. */
  int columns();

  /** Returns the number of cells in this region, in one pass. */
  int size();

  /** Returns whether this region has no cells, in at most one pass. */
  boolean isEmpty();

  /** Returns the cells in reading order. Reading them all costs one pass. */
  Stream<Cell> stream();

  /** Returns whether a position is in this region. It is false off the grid. */
  boolean contains(int row, int column);

  /** Returns whether a position is in this region. It is false off the grid. */
  boolean contains(Cell cell);

  /**
   * Returns this region with one more cell, at the cost of a copy.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.2
   */
  default Region with(Cell cell) {
    return PackedRegion.from(this).having(cell, true);
  }

  /**
   * Returns this region without a cell, at the cost of a copy.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.2
   */
  default Region without(Cell cell) {
    return PackedRegion.from(this).having(cell, false);
  }

  /** Returns the cells in either region, in one pass. */
  Region union(Region other);

  /** Returns the cells in both regions, in one pass. */
  Region intersection(Region other);

  /** Returns the cells in this region and not in the other, in one pass. */
  Region difference(Region other);

  /** Returns the cells of the grid that are not in this region, in one pass. */
  Region complement();

  /** Returns whether the regions share a cell, in at most one pass. This is the collision test. */
  boolean intersects(Region other);

  /**
   * Returns a copy with every cell moved, in one pass. The offsets may be negative. Cells that
   * leave the grid are dropped.
   */
  Region translate(int down, int right);

  /**
   * Returns the cells that have a neighbour in this region, in a few passes. They may be in this
   * region themselves.
   *
   * <pre>{@code
   * ....      .#..
   * .#..  ->  #.#.   (FOUR)
   * ....      .#..
   * }</pre>
   */
  Region neighbors(Neighborhood neighborhood);

  /**
   * Returns the cells that have at least {@code atLeast} neighbours in this region, in a few
   * passes. They may be in this region themselves.
   *
   * @throws IllegalArgumentException if {@code atLeast} is below 1
   */
  Region neighbors(Neighborhood neighborhood, int atLeast);

  /**
   * Casts rays from each cell of this region, and returns the cells that they hit. Use it for
   * blasts that walls stop, lines of sight, and the covered gaps of a Tetris stack.
   *
   * <pre>{@code
   * this      through    rays(through, LEFT, RIGHT)
   * ..#....   .###.##    ##.##..
   * }</pre>
   *
   * <p>A ray starts one step from its cell. It ends at the first cell that is not in {@code
   * through}, and includes that cell. It costs a few passes for each direction.
   *
   * @throws IllegalArgumentException if no direction is given
   * @since 1.1
   */
  default Region rays(Region through, Direction... ways) {
    PackedRegion from = PackedRegion.from(this);
    long[] clear = PackedRegion.bitsOf("through", through, from.shape());
    checkArgument(
        checkNotNull(ways, "ways is null").length > 0,
        "ways is empty, but must have at least 1 direction");
    long[] lit = from.shape().newPlane();
    for (Direction way : ways) {
      Bits.orInPlace(
          lit,
          Lanes.of(from.shape(), checkNotNull(way, "one of the ways is null"))
              .rays(from.bits(), clear));
    }
    return new PackedRegion(from.shape(), lit);
  }

  /**
   * Returns whether {@code other} is a region of the same size with the same cells, in one pass.
   */
  @Override
  boolean equals(@Nullable Object other);

  /** Returns a hash of the dimensions and cells, in one pass. */
  @Override
  int hashCode();

  /**
   * Draws the region, in one pass: {@code #} for its cells and {@code .} for the others, with rows
   * joined by {@code \n}.
   */
  @Override
  String toString();
}
