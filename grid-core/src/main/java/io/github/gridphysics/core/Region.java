package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Splitter;
import io.github.gridphysics.core.internal.base.Quotes;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cells on a grid of a given size. It iterates in reading order.
 *
 * <p>A region takes one bit for each cell of the grid, however few cells it holds. Combining
 * regions of different sizes throws {@link IllegalArgumentException}.
 *
 * <p>Jackson writes and reads a region as the rows that {@link #toString} draws, such as {@code
 * ["#.",".."]}.
 */
public sealed interface Region extends Iterable<Cell> permits PackedRegion {
  /** Returns an empty region, in one pass. */
  static Region none(int rows, int columns) {
    Layout layout = Layout.of(rows, columns);
    return new PackedRegion(layout, layout.newPlane());
  }

  /** Returns all the cells of a grid, in one pass. */
  static Region all(int rows, int columns) {
    Layout layout = Layout.of(rows, columns);
    return new PackedRegion(layout, layout.all());
  }

  /**
   * Returns a region of the given cells, which may repeat. It costs one pass, plus the number of
   * cells.
   *
   * @throws IndexOutOfBoundsException if a cell is off the grid
   */
  static Region of(int rows, int columns, Iterable<Cell> cells) {
    checkNotNull(cells, "cells is null");
    Layout layout = Layout.of(rows, columns);
    long[] bits = layout.newPlane();
    for (Cell cell : cells) {
      Bits.set(bits, layout.checkedIndex("one of the cells", cell));
    }
    return new PackedRegion(layout, bits);
  }

  /** Returns the given cells of a grid, as {@link #of(int, int, Iterable)} does. */
  static Region of(int rows, int columns, Cell... cells) {
    return of(rows, columns, Arrays.asList(checkNotNull(cells, "cells is null")));
  }

  // This is a stored format.
  @JsonCreator
  private static Region fromJson(List<String> rows) {
    PackedGrid<Character> drawing = PackedGrid.from(Grid.of(rows));
    Region others = drawing.region(Bits.and(drawing.otherThan('#'), drawing.otherThan('.')));
    if (!others.isEmpty()) {
      Cell cell = others.iterator().next();
      throw new GridFormatException(
          cell.row() + 1,
          "column "
              + cell.column()
              + " is "
              + Quotes.quoteAscii(drawing.get(cell).toString())
              + ", but must be # or .");
    }
    return drawing.region(drawing.equalTo('#'));
  }

  @JsonValue
  private List<String> toJson() {
    return Splitter.on('\n').splitToList(toString());
  }

  @JsonKey
  @SuppressWarnings("UnusedMethod") // Jackson calls it.
  private String toKey() {
    throw JsonKeys.unsupported("Region");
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
  Region with(Cell cell);

  /**
   * Returns this region without a cell, at the cost of a copy.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   * @since 1.2
   */
  Region without(Cell cell);

  /** Returns the cells in either region, in one pass. */
  Region union(Region other);

  /** Returns the cells in both regions, in one pass. */
  Region intersection(Region other);

  /** Returns the cells in this region and not in the other, in one pass. */
  Region difference(Region other);

  /** Returns the cells of the grid that are not in this region, in one pass. */
  Region complement();

  /** Returns whether the regions share a cell, in at most one pass. */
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
  Region rays(Region through, Direction... ways);

  /**
   * Returns whether a shape fits in this region, with its cell (0, 0) at the given position. On the
   * free cells of a board, this is the whole collision test of a falling-block game, walls and
   * floor included.
   *
   * <pre>{@code
   * this    shape
   * ###     ##       fits at (0, 0), but not at (0, 1) or (0, -1)
   * ##.     .#
   * }</pre>
   *
   * <p>A shape is a region of any size. It fits if each of its cells lands on a cell of this
   * region, so an empty shape fits everywhere. The position may be off the grid.
   *
   * <p>It costs at most one pass over the shape, and allocates nothing.
   *
   * @since 2.0
   */
  boolean fits(Region shape, int row, int column);

  /**
   * Returns every cell of the grid at which a shape {@linkplain #fits fits}. A flood fill through
   * these cells finds the routes of a unit that has that shape.
   *
   * <pre>{@code
   * this    shape   placements
   * ###     ##      #..
   * ##.     ##      ...
   * }</pre>
   *
   * <p>A shape with an empty top row or left column may also fit at positions off the grid, which a
   * region cannot hold. To find every place for such a shape, {@link #trim} it first.
   *
   * <p>It costs at most one pass for each cell of the shape.
   *
   * @since 2.0
   */
  Region placements(Region shape);

  /**
   * Puts a shape on each cell of this region, and returns all the cells that are covered. The cell
   * (0, 0) of the shape goes on that cell. Cells that land off the grid are dropped.
   *
   * <pre>{@code
   * this    shape   stamp
   * #..#    ##      ##.#
   * ....    #.      #..#
   * }</pre>
   *
   * <p>It costs at most one pass for each cell of the shape.
   *
   * @since 2.0
   */
  Region stamp(Region shape);

  /**
   * Returns the same cells in the smallest region that holds them. Use it to make a shape from a
   * drawing that has a margin.
   *
   * <pre>{@code
   * ....
   * .##.  ->  ##.
   * ..##      .##
   * }</pre>
   *
   * <p>An empty region gives {@code Region.none(1, 1)}. It costs a few passes.
   *
   * @since 2.1
   */
  Region trim();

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
