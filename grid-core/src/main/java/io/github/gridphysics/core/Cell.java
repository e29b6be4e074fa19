package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.google.common.base.Strings;
import io.github.gridphysics.core.internal.base.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * A position, which may lie outside a grid. Cells sort in reading order: by row, then by column.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 */
public record Cell(int row, int column) implements Comparable<Cell> {
  // This is a stored format.
  private static final String KEY = "Cell[row=%s, column=%s]";

  @JsonCreator
  private static Cell fromKey(String key) {
    int[] numbers = JsonKeys.read(key, KEY, 2);
    return new Cell(numbers[0], numbers[1]);
  }

  @JsonKey
  @SuppressWarnings("UnusedMethod") // Jackson calls it.
  private String toKey() {
    return Strings.lenientFormat(KEY, row, column);
  }

  /**
   * Returns the next cell in a direction.
   *
   * @throws ArithmeticException if its row or column overflows an {@code int}
   */
  public Cell step(Direction direction) {
    checkNotNull(direction, "direction is null");
    return new Cell(
        Math.addExact(row, direction.rowStep()), Math.addExact(column, direction.columnStep()));
  }

  @Override
  public int compareTo(Cell other) {
    return row != other.row
        ? Integer.compare(row, other.row)
        : Integer.compare(column, other.column);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Cell other && row == other.row && column == other.column;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(Hashes.combine(row, column));
  }
}
