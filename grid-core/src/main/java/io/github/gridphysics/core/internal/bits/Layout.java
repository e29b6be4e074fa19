package io.github.gridphysics.core.internal.bits;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.Checks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The dimensions of a grid, and the layout of its planes.
 *
 * <p>A cell's index is {@code row * pitch + column}. The pitch is the next power of two above the
 * number of columns, or from 64 columns on, the next multiple of 64. So a word holds several whole
 * rows of a game board, or a row of a large grid takes several whole words:
 *
 * <pre>{@code
 * 13x6, pitch 8:    [row 0..][row 1..] ... [row 7..]   [row 8..] ... [row 12.][........]
 * 2x70, pitch 128:  [row 0, 0-63]  [row 0, 64-69......]  [row 1, 0-63]  [row 1, 64-69......]
 * }</pre>
 *
 * <p>Every row ends in at least one bit of <i>padding</i>, and padding is always zero. A step to
 * the left or right is therefore a plain shift of the whole plane, which never joins two rows.
 */
public final class Layout {
  private static final int MAX_SIDE = 1 << 20;
  private static final int MAX_CELLS = 1 << 28;

  /** No index has more bits than this, since padding at most doubles the cells. */
  private static final int INDEX_BITS = 30;

  /** A layout of up to this many words caches the plane in which every cell is set. */
  private static final int SMALL = 64;

  /** The layouts of game boards are shared. Threads may race to make one. */
  private static final @Nullable Layout[][] BOARDS = new Layout[33][33];

  private final int rows;
  private final int columns;
  private final int pitch;
  private final int words;
  private final long firstColumn;
  private final long wordMask;
  private final long lastMask;

  // Division by the pitch as a multiplication: Granlund and Montgomery, "Division by Invariant
  // Integers using Multiplication", 1994.
  private final long reciprocal;
  private final int reciprocalShift;

  // Created on first use. Threads may race, since they create equal planes.

  private volatile long @Nullable [] all;

  private Layout(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    pitch = columns < Long.SIZE ? 2 * Integer.highestOneBit(columns) : (columns | 63) + 1;
    words = (rows * pitch + 63) >>> 6;
    firstColumn = Bits.repeat(1, pitch);
    long lastColumns = (1L << columns) - 1;
    wordMask = pitch > Long.SIZE ? -1L : lastColumns * firstColumn;
    lastMask = pitch > Long.SIZE ? lastColumns : wordMask & (-1L >>> -(rows * pitch));
    reciprocalShift = INDEX_BITS + Planes.countFor(pitch);
    reciprocal = ((1L << reciprocalShift) + pitch - 1) / pitch;
  }

  /** Returns the layout with these dimensions, if they are within the library's limits. */
  public static Layout of(int rows, int columns) {
    checkArgument(rows >= 1 && rows <= MAX_SIDE, "rows is %s, but must be 1 to %s", rows, MAX_SIDE);
    checkArgument(
        columns >= 1 && columns <= MAX_SIDE,
        "columns is %s, but must be 1 to %s",
        columns,
        MAX_SIDE);
    long cells = (long) rows * columns;
    if (cells > MAX_CELLS) {
      throw new IllegalArgumentException(
          Strings.lenientFormat(
              "%s rows of %s columns are %s cells, but the limit is %s",
              rows, columns, cells, MAX_CELLS));
    }
    if (Math.max(rows, columns) >= BOARDS.length) {
      return new Layout(rows, columns);
    }
    Layout layout = BOARDS[rows][columns];
    if (layout == null) {
      layout = new Layout(rows, columns);
      BOARDS[rows][columns] = layout;
    }
    return layout;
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

  /** Returns how many bits it is from a cell to the one below. */
  public int pitch() {
    return pitch;
  }

  /** Returns the number of words in a <i>band</i>: one row, or as many as share a word. */
  public int stride() {
    return (pitch + 63) >>> 6;
  }

  /** Returns the number of words in a plane. */
  public int words() {
    return words;
  }

  /** Returns the index of a cell. */
  public int index(int row, int column) {
    return row * pitch + column;
  }

  /** Returns what an ordinary step adds to an index. */
  public int offset(Direction way) {
    return index(way.rowStep(), way.columnStep());
  }

  /** Returns the row of an index. */
  public int row(int index) {
    return (int) ((index * reciprocal) >>> reciprocalShift);
  }

  /** Returns the column of an index. */
  public int column(int index) {
    return index - row(index) * pitch;
  }

  /** Returns the cell that has an index. */
  public Cell cell(int index) {
    return new Cell(row(index), column(index));
  }

  /** Returns the first bit of each row of a band. Multiplying by it repeats a row. */
  public long firstColumn() {
    return firstColumn;
  }

  /** Returns the bits of a word that lie in even rows. */
  public long evenRows(int word) {
    return pitch < Long.SIZE ? Bits.repeat((1L << pitch) - 1, 2 * pitch) : (row(word << 6) & 1) - 1;
  }

  /**
   * Returns the bits that are cells in at least one word. Masking with it, and then calling {@link
   * #trim}, clears all padding.
   */
  public long wordMask() {
    return wordMask;
  }

  /** Returns the bits of one word that are cells. */
  public long cellsIn(int word) {
    boolean last = pitch <= Long.SIZE ? word == words - 1 : (word + 1) % stride() == 0;
    return last ? lastMask : wordMask;
  }

  /** Zeroes in place the padding that {@link #wordMask} lets through, and returns the plane. */
  public long[] trim(long[] plane) {
    if (pitch <= Long.SIZE) {
      plane[plane.length - 1] &= lastMask;
    } else {
      for (int i = stride() - 1; i < plane.length; i += stride()) {
        plane[i] &= lastMask;
      }
    }
    return plane;
  }

  /** Returns up to 64 cells of a row, from column {@code left}, which is a multiple of 64. */
  public long read(long[] plane, int row, int left) {
    int index = index(row, left);
    return (plane[index >>> 6] >>> index) & (-1L >>> -pitch);
  }

  /** Sets in place the cells that {@link #read} would give as {@code bits}. */
  public void write(long[] plane, int row, int left, long bits) {
    int index = index(row, left);
    plane[index >>> 6] |= bits << index;
  }

  /**
   * Returns a word in which each cell has the bit of its left neighbour. It needs the previous word
   * too.
   */
  public static long fromLeft(long cells, long wordBefore) {
    return (cells << 1) | (wordBefore >>> 63);
  }

  /**
   * Returns a word in which each cell has the bit of its right neighbour. It needs the next word
   * too.
   */
  public static long fromRight(long cells, long wordAfter) {
    return (cells >>> 1) | (wordAfter << 63);
  }

  /**
   * Returns a word in which each cell has the bit of the cell above it. It needs the word of the
   * band above too.
   */
  public long fromAbove(long cells, long wordAbove) {
    return pitch < Long.SIZE ? (cells << pitch) | (wordAbove >>> -pitch) : wordAbove;
  }

  /**
   * Returns a word in which each cell has the bit of the cell below it. It needs the word of the
   * band below too.
   */
  public long fromBelow(long cells, long wordBelow) {
    return pitch < Long.SIZE ? (cells >>> pitch) | (wordBelow << -pitch) : wordBelow;
  }

  /** Returns a plane with no cell set. */
  public long[] newPlane() {
    return new long[words];
  }

  /** Returns a plane with every cell set, which must not be written. */
  public long[] all() {
    long[] plane = all;
    if (plane == null) {
      plane = newPlane();
      Arrays.fill(plane, wordMask);
      trim(plane);
      if (words <= SMALL) {
        all = plane;
      }
    }
    return plane;
  }

  /** Returns a new plane of the part of a rectangle that is on the grid. The ends are exclusive. */
  public long[] rectangle(int top, int bottom, int left, int right) {
    long[] bits = newPlane();
    int from = Ints.constrainToRange(left, 0, columns);
    int to = Ints.constrainToRange(right, 0, columns);
    for (int row = Math.max(top, 0); row < Math.min(bottom, rows); row++) {
      Bits.setRun(bits, index(row, from), index(row, to));
    }
    return bits;
  }

  /** Returns this layout with rows and columns exchanged. */
  public Layout transposed() {
    return of(/* rows= */ columns, /* columns= */ rows);
  }

  /** Returns whether a position is on the grid. */
  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /**
   * Returns the index of a cell, or throws {@link IndexOutOfBoundsException} if it is off the grid.
   */
  public int checkedIndex(int row, int column) {
    Checks.checkIndex("row", row, rows);
    Checks.checkIndex("column", column, columns);
    return index(row, column);
  }

  /** Returns the index of the argument called {@code name}, which must be on the grid. */
  public int checkedIndex(String name, Cell cell) {
    checkNotNull(cell, "%s is null", name);
    return checkedIndex(cell.row(), cell.column());
  }

  /**
   * Throws {@link IllegalArgumentException} unless the argument called {@code name} has this
   * layout.
   */
  public void checkSame(String name, Layout other) {
    checkArgument(equals(other), "%s is %s, but must be %s", name, other, this);
  }

  /** Throws {@link IndexOutOfBoundsException} unless a rectangle is wholly on the grid. */
  public void checkFits(String name, int row, int column, int height, int width) {
    if (row < 0 || column < 0 || row > rows - height || column > columns - width) {
      throw new IndexOutOfBoundsException(
          Strings.lenientFormat(
              "a %sx%s %s at row %s, column %s does not fit in the %s grid",
              height, width, name, row, column, this));
    }
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object == this
        || (object instanceof Layout other && rows == other.rows && columns == other.columns);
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
