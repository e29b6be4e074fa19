package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.internal.base.Facade;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.base.Quotes;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import java.util.List;

/**
 * Which cells count as neighbours. This is not an enum, so that more can be added.
 *
 * <pre>{@code
 * FOUR  .#.    EIGHT  ###    HEX_ODD_ROWS  . # #
 *       #o#           #o#                   # o #
 *       .#.           ###                  . # #
 * }</pre>
 *
 * <p>On a hex grid, lines run along three axes and a cell has six sides. {@link Direction}, gravity
 * and {@link Region#translate} still use rows and columns. A body of hexagons would change its
 * shape if it moved by a row, so such bodies fall and are pushed only to the left or right.
 *
 * <p>Jackson writes and reads a neighbourhood as the name of its constant.
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Neighborhood extends Facade<Stencil> {

  /** Cells that share a side. */
  public static final Neighborhood FOUR = new Neighborhood("FOUR", Stencil.FOUR);

  /** Cells that share a side or a corner. */
  public static final Neighborhood EIGHT = new Neighborhood("EIGHT", Stencil.EIGHT);

  /**
   * Hexagons, with the odd rows half a cell to the right.
   *
   * @since 1.1
   */
  public static final Neighborhood HEX_ODD_ROWS =
      new Neighborhood("HEX_ODD_ROWS", Stencil.HEX_ODD_ROWS);

  /**
   * Hexagons, with the even rows half a cell to the right.
   *
   * @since 1.1
   */
  public static final Neighborhood HEX_EVEN_ROWS =
      new Neighborhood("HEX_EVEN_ROWS", Stencil.HEX_EVEN_ROWS);

  private final String name;

  private Neighborhood(String name, Stencil stencil) {
    super(stencil);
    this.name = name;
  }

  // This is a stored format.
  @JsonCreator
  private static Neighborhood fromJson(String name) {
    List<Neighborhood> all = ImmutableList.of(FOUR, EIGHT, HEX_ODD_ROWS, HEX_EVEN_ROWS);
    return all.stream()
        .filter(known -> known.name.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the neighborhood is "
                        + Quotes.quoteAscii(name)
                        + ", but must be one of "
                        + all));
  }

  @JsonValue
  private String toJson() {
    return name;
  }

  /**
   * Returns the neighbours of a cell in reading order. They may lie off a grid.
   *
   * @throws ArithmeticException if a row or column overflows an {@code int}
   * @since 1.1
   */
  public List<Cell> around(Cell cell) {
    Stencil stencil = Internals.of(this);
    int row = checkNotNull(cell, "cell is null").row();
    ImmutableList.Builder<Cell> cells = ImmutableList.builderWithExpectedSize(stencil.size());
    for (int k = 0; k < stencil.size(); k++) {
      Step step = stencil.step(k);
      cells.add(
          new Cell(Math.addExact(row, step.down()), Math.addExact(cell.column(), step.right(row))));
    }
    return cells.build();
  }

  @Override
  public String toString() {
    return name;
  }
}
