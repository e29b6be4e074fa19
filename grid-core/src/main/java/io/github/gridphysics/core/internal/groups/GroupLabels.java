package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;

/** The result of a {@link RunLabeling}: cells cut into runs, and the group of each run. */
public final class GroupLabels {
  private final Layout layout;
  private final long[] cells;
  private final long[] starts;
  private final int[] firstRun;
  private final int[] groupOfRun;
  private final int count;

  GroupLabels(
      Layout layout, long[] cells, long[] starts, int[] firstRun, int[] groupOfRun, int count) {
    this.layout = layout;
    this.cells = cells;
    this.starts = starts;
    this.firstRun = firstRun;
    this.groupOfRun = groupOfRun;
    this.count = count;
  }

  /** Returns the run of a grouped cell, by counting the starts at or before it in its word. */
  static int runAt(long[] starts, int[] firstRun, int index) {
    return firstRun[index >>> 6] + Long.bitCount(starts[index >>> 6] << ~index) - 1;
  }

  /** Returns the layout of the grid. */
  public Layout layout() {
    return layout;
  }

  /** Returns the number of groups. */
  public int count() {
    return count;
  }

  /** Returns the group of a cell, or -1 if it has none or is off the grid. */
  public int groupAt(int index) {
    return Bits.get(cells, index) ? groupOfRun[runAt(starts, firstRun, index)] : -1;
  }

  /** Returns the number of cells in each group. */
  public int[] sizes() {
    int[] sizes = new int[count];
    for (int word = 0; word < cells.length; word++) {
      int run = firstRun[word];
      for (long rest = starts[word]; rest != 0; rest &= rest - 1) {
        sizes[groupOfRun[run++]] += Long.bitCount(firstRunOf(word, rest));
      }
    }
    return sizes;
  }

  /** Returns the cells of every group. */
  public CellBuckets sorted() {
    return new CellBuckets(layout, cells, count, this::groupAt);
  }

  /** Returns the cells of one group. */
  public long[] cellsOf(int group) {
    long[] result = layout.newPlane();
    for (int word = 0; word < cells.length; word++) {
      int first = firstRun[word];
      int end = first + Long.bitCount(starts[word]);
      long rest = starts[word];
      for (int run = first; run < end; run++, rest &= rest - 1) {
        if (groupOfRun[run] == group) {
          result[word] |= firstRunOf(word, rest);
        }
      }
    }
    return result;
  }

  /**
   * Returns a new plane of some cells, and of all the cells that are in a group with one of them.
   */
  public long[] withTheirGroups(long[] some) {
    boolean[] chosen = new boolean[count];
    Bits.forEach(Bits.and(some, cells), index -> chosen[groupAt(index)] = true);
    long[] result = some.clone();
    forEachRun((word, run, group) -> result[word] |= chosen[group] ? run : 0);
    return result;
  }

  long[] inGroupsOf(int minSize) {
    int[] sizes = sizes();
    long[] result = layout.newPlane();
    forEachRun((word, run, group) -> result[word] |= run & ((minSize - 1L - sizes[group]) >> 63));
    return result;
  }

  /** Passes every run to {@code visitor}, in reading order. */
  public void forEachRun(RunVisitor visitor) {
    for (int word = 0; word < cells.length; word++) {
      int run = firstRun[word];
      for (long rest = starts[word]; rest != 0; rest &= rest - 1) {
        visitor.visit(word, firstRunOf(word, rest), groupOfRun[run++]);
      }
    }
  }

  /** Returns the cells of a word from the lowest bit of {@code rest} up to its second lowest. */
  private long firstRunOf(int word, long rest) {
    long later = rest & (rest - 1);
    return cells[word] & ((later & -later) - (rest ^ later));
  }

  /** An action on a run. */
  @FunctionalInterface
  public interface RunVisitor {
    /** Acts on some cells of one word, which are all in one group. */
    void visit(int word, long cells, int group);
  }
}
