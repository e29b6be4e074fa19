package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Shape;
import java.util.function.IntPredicate;

/** The outcome of a {@link RunLabeling}: cells cut into runs, and the group of each run. */
final class Runs {
  private final Shape shape;
  private final long[] cells;
  private final long[] starts;
  private final int[] firstRun;
  private final int[] groupOfRun;
  private final int groups;

  Runs(Shape shape, long[] cells, long[] starts, int[] firstRun, int[] groupOfRun, int groups) {
    this.shape = shape;
    this.cells = cells;
    this.starts = starts;
    this.firstRun = firstRun;
    this.groupOfRun = groupOfRun;
    this.groups = groups;
  }

  /** Returns the run of a grouped cell, by counting the starts at or before it in its word. */
  static int runAt(long[] starts, int[] firstRun, int word, int column) {
    return firstRun[word] + Long.bitCount(starts[word] << ~column) - 1;
  }

  Shape shape() {
    return shape;
  }

  long[] cells() {
    return cells;
  }

  int groups() {
    return groups;
  }

  /** Returns the group of a cell, or -1 if it has none. */
  int groupAt(int row, int column) {
    return Bits.get(shape, cells, row, column)
        ? groupOfRun[runAt(starts, firstRun, shape.word(row, column), column)]
        : -1;
  }

  /** Returns the number of cells in each group. */
  int[] sizes() {
    int[] sizes = new int[groups];
    for (int word = 0; word < cells.length; word++) {
      int run = firstRun[word];
      for (long rest = starts[word]; rest != 0; rest &= rest - 1) {
        sizes[groupOfRun[run++]] += Long.bitCount(firstRunOf(word, rest));
      }
    }
    return sizes;
  }

  /** Returns the cells of the groups whose numbers pass a test. */
  long[] inGroups(IntPredicate wanted) {
    long[] result = shape.newPlane();
    for (int word = 0; word < cells.length; word++) {
      int run = firstRun[word];
      for (long rest = starts[word]; rest != 0; rest &= rest - 1) {
        result[word] |= firstRunOf(word, rest) & (wanted.test(groupOfRun[run++]) ? -1L : 0);
      }
    }
    return result;
  }

  /** Returns the cells of a word from the lowest bit of {@code rest} up to its second lowest. */
  private long firstRunOf(int word, long rest) {
    long later = rest & rest - 1;
    return cells[word] & (later & -later) - (rest ^ later);
  }
}
