package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.groups.CellBuckets;
import io.github.gridphysics.core.internal.groups.GroupLabels;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The groups that a {@link Grouping} found. They are numbered from 0, in the reading order of their
 * first cells. A group number out of range throws {@link IndexOutOfBoundsException}.
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Groups extends Unsaved {
  private final GroupLabels labels;

  // Computed on first use. Threads may race, since they compute equal answers.
  private volatile int @Nullable [] sizes;
  private volatile @Nullable CellBuckets sorted;

  Groups(GroupLabels labels) {
    this.labels = labels;
  }

  /** Returns the number of groups. */
  public int count() {
    return labels.count();
  }

  /**
   * Returns the number of a cell's group, or -1 if it is in none.
   *
   * @throws IndexOutOfBoundsException if the cell is off the grid
   */
  public int indexAt(int row, int column) {
    return labels.groupAt(labels.layout().checkedIndex(row, column));
  }

  /** Returns the number of a cell's group, as {@link #indexAt(int, int)} does. */
  public int indexAt(Cell cell) {
    checkNotNull(cell, "cell is null");
    return indexAt(cell.row(), cell.column());
  }

  /** Returns the number of cells in a group. Calling it for every group costs one pass in total. */
  public int size(int group) {
    Checks.checkIndex("group", group, count());
    int[] known = sizes;
    if (known == null) {
      known = labels.sizes();
      sizes = known;
    }
    return known[group];
  }

  /**
   * Returns a group's cells in reading order. Calling it for every group costs one pass in total.
   */
  public List<Cell> cells(int group) {
    Checks.checkIndex("group", group, count());
    CellBuckets known = sorted;
    if (known == null) {
      known = labels.sorted();
      sorted = known;
    }
    return known.cells(group);
  }

  /** Returns a group as a region. Each call costs a pass, so for many groups use {@link #cells}. */
  public Region region(int group) {
    Checks.checkIndex("group", group, count());
    return new PackedRegion(labels.layout(), labels.cellsOf(group));
  }

  @Override
  public String toString() {
    return "Groups{count=" + count() + ", grid=" + labels.layout() + "}";
  }
}
