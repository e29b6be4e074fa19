package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A swap of two different cells, which are kept in reading order. Swaps compare by value.
 *
 * @since 1.1
 */
public final class CellSwap {
  private final int firstRow;
  private final int firstColumn;
  private final int secondRow;
  private final int secondColumn;

  CellSwap(int firstRow, int firstColumn, int secondRow, int secondColumn) {
    this.firstRow = firstRow;
    this.firstColumn = firstColumn;
    this.secondRow = secondRow;
    this.secondColumn = secondColumn;
  }

  /**
   * Returns the swap of two cells, given in either order.
   *
   * @throws IllegalArgumentException if they are the same cell
   */
  public static CellSwap of(Cell a, Cell b) {
    int order = checkNotNull(a, "a is null").compareTo(checkNotNull(b, "b is null"));
    checkArgument(order != 0, "a and b are both %s, but must be different cells", a);
    Cell first = order < 0 ? a : b;
    Cell second = order < 0 ? b : a;
    return new CellSwap(first.row(), first.column(), second.row(), second.column());
  }

  /** Returns the cell that comes first in reading order. */
  public Cell first() {
    return new Cell(firstRow, firstColumn);
  }

  /** Returns the other cell. */
  public Cell second() {
    return new Cell(secondRow, secondColumn);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof CellSwap other
        && first().equals(other.first())
        && second().equals(other.second());
  }

  @Override
  public int hashCode() {
    return Objects.hash(first(), second());
  }

  @Override
  public String toString() {
    return "(" + firstRow + ", " + firstColumn + ") <-> (" + secondRow + ", " + secondColumn + ")";
  }
}
