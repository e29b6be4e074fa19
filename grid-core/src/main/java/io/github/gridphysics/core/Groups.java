package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Checks;
import io.github.gridphysics.core.internal.PackedRegion;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * The groups that a {@link Grouping} found, numbered from 0 in reading order of their first cells.
 * A bad group number gives {@link IndexOutOfBoundsException}.
 */
public final class Groups {
  private final Runs runs;

  /** Where each group starts in {@link #sortedCells}, and after the last, where it ends. */
  private final Supplier<int[]> offsets = Suppliers.memoize(this::sumSizes);

  /** Each grouped cell as {@code row * columns + column}, by group and then in reading order. */
  private final Supplier<int[]> sortedCells = Suppliers.memoize(this::sortCells);

  Groups(Runs runs) {
    this.runs = runs;
  }

  /** Returns the number of groups. */
  public int count() {
    return runs.groups();
  }

  /**
   * Returns the number of a cell's group, or -1 if it is in none.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   */
  public int indexAt(int row, int column) {
    runs.shape().checkCell(row, column);
    return runs.groupAt(row, column);
  }

  /** Returns the number of a cell's group, as {@link #indexAt(int, int)} does. */
  public int indexAt(Cell cell) {
    checkNotNull(cell, "cell is null");
    return indexAt(cell.row(), cell.column());
  }

  /** Returns the number of cells in a group. Asking for every group costs one pass in all. */
  public int size(int group) {
    Checks.checkIndex("group", group, count());
    int[] start = offsets.get();
    return start[group + 1] - start[group];
  }

  /** Returns a group's cells in reading order. Asking for every group costs one pass in all. */
  public List<Cell> cells(int group) {
    Checks.checkIndex("group", group, count());
    int[] start = offsets.get();
    int columns = runs.shape().columns();
    return Arrays.stream(sortedCells.get(), start[group], start[group + 1])
        .mapToObj(cell -> new Cell(cell / columns, cell % columns))
        .collect(toImmutableList());
  }

  /** Returns a group as a region. Each call costs a pass, so for many groups use {@link #cells}. */
  public Region region(int group) {
    Checks.checkIndex("group", group, count());
    return new PackedRegion(runs.shape(), runs.inGroups(index -> index == group));
  }

  private int[] sumSizes() {
    int[] sizes = runs.sizes();
    int[] start = new int[sizes.length + 1];
    for (int group = 0; group < sizes.length; group++) {
      start[group + 1] = start[group] + sizes[group];
    }
    return start;
  }

  private int[] sortCells() {
    int[] next = offsets.get().clone();
    int[] sorted = new int[next[count()]];
    Shape shape = runs.shape();
    Bits.forEach(
        shape,
        runs.cells(),
        (row, column) ->
            sorted[next[runs.groupAt(row, column)]++] = row * shape.columns() + column);
    return sorted;
  }

  @Override
  public String toString() {
    return "Groups{count=" + count() + ", grid=" + runs.shape() + "}";
  }
}
