package io.github.gridphysics.core.internal;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.gridphysics.core.Cell;
import org.jspecify.annotations.Nullable;

/**
 * The dimensions of a grid, and the layout of its planes.
 *
 * <p>Each row takes {@link #stride} words, and column {@code c} is bit {@code c % 64} of the row's
 * word {@code c / 64}. The padding after the last column is always zero.
 */
public final class Shape {
  private static final int MAX_SIDE = 1 << 20;
  private static final int MAX_CELLS = 1 << 28;

  private final int rows;
  private final int columns;
  private final int stride;

  private Shape(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    this.stride = (columns + Long.SIZE - 1) / Long.SIZE;
  }

  /** Returns the shape with these dimensions, if they are within the library's limits. */
  public static Shape of(int rows, int columns) {
    checkArgument(rows >= 1 && rows <= MAX_SIDE, "rows is %s, but must be 1 to %s", rows, MAX_SIDE);
    checkArgument(
        columns >= 1 && columns <= MAX_SIDE,
        "columns is %s, but must be 1 to %s",
        columns,
        MAX_SIDE);
    long cells = (long) rows * columns;
    if (cells > MAX_CELLS) {
      throw new IllegalArgumentException(
          rows
              + " rows of "
              + columns
              + " columns are "
              + cells
              + " cells, but the limit is "
              + MAX_CELLS);
    }
    return new Shape(rows, columns);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns the number of cells. */
  public int cells() {
    return rows * columns;
  }

  /** Returns the number of words in a row. */
  public int stride() {
    return stride;
  }

  /** Returns the number of words in a plane. */
  public int words() {
    return rows * stride;
  }

  /** Returns the index of the word that holds a cell. */
  public int word(int row, int column) {
    return row * stride + (column >>> 6);
  }

  /** Returns the cell at the lowest set bit of {@code bits}, which are from word {@code word}. */
  public Cell firstCell(int word, long bits) {
    return new Cell(word / stride, word % stride * Long.SIZE + Long.numberOfTrailingZeros(bits));
  }

  /** Returns the bits of a row's last word that are cells and not padding. */
  public long lastWordMask() {
    return -1L >>> -columns;
  }

  /** Returns a plane with no cell set. */
  public long[] newPlane() {
    return new long[words()];
  }

  /** Returns this shape with rows and columns exchanged. */
  public Shape transposed() {
    return new Shape(columns, rows);
  }

  /** Returns whether a position is on the grid. */
  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /** Throws {@link IndexOutOfBoundsException} unless a position is on the grid. */
  public void checkCell(int row, int column) {
    Checks.checkIndex("row", row, rows);
    Checks.checkIndex("column", column, columns);
  }

  /** Throws {@link IndexOutOfBoundsException} unless a rectangle is wholly on the grid. */
  void checkFits(String name, int row, int column, int height, int width) {
    if (row < 0 || column < 0 || row > rows - height || column > columns - width) {
      throw new IndexOutOfBoundsException(
          "a "
              + height
              + "x"
              + width
              + " "
              + name
              + " at row "
              + row
              + ", column "
              + column
              + " overhangs the "
              + this
              + " grid");
    }
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Shape other && rows == other.rows && columns == other.columns;
  }

  @Override
  public int hashCode() {
    return rows * 1_000_003 + columns;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
