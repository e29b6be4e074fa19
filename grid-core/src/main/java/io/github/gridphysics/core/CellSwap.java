package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.google.common.base.Strings;

/**
 * A swap of two different cells, which are kept in reading order.
 *
 * @param first the cell that comes first in reading order
 * @param second the other cell
 * @since 1.1
 */
public record CellSwap(Cell first, Cell second) {
  // This is a stored format.
  private static final String KEY = "(%s, %s) <-> (%s, %s)";

  /**
   * Creates the swap of two cells, given in either order.
   *
   * @throws IllegalArgumentException if they are the same cell
   * @since 2.0
   */
  public CellSwap {
    int order =
        checkNotNull(first, "first is null").compareTo(checkNotNull(second, "second is null"));
    checkArgument(order != 0, "first and second are both %s, but must be different cells", first);
    if (order > 0) {
      Cell later = first;
      first = second;
      second = later;
    }
  }

  /**
   * Returns the swap of two cells, given in either order.
   *
   * @throws IllegalArgumentException if they are the same cell
   */
  public static CellSwap of(Cell a, Cell b) {
    return new CellSwap(a, b);
  }

  @JsonCreator
  private static CellSwap fromKey(String key) {
    int[] numbers = JsonKeys.read(key, KEY, 4);
    return of(new Cell(numbers[0], numbers[1]), new Cell(numbers[2], numbers[3]));
  }

  @JsonKey
  private String toKey() {
    return Strings.lenientFormat(KEY, first.row(), first.column(), second.row(), second.column());
  }

  @Override
  public String toString() {
    return toKey();
  }
}
