package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Stencil;
import java.util.function.IntConsumer;

/**
 * The joins of a grouping, asked for one cell at a time, so that one group can be followed without
 * finding the others.
 */
@FunctionalInterface
public interface Partners {
  /** No cell is joined to any other. */
  Partners NONE = (index, action) -> {};

  /** Gives {@code action} enough of the cells joined to one for the whole group to be reached. */
  void forEach(int index, IntConsumer action);

  /** Joins those neighbours among {@code cells} that pass a test. */
  static Partners among(Shape shape, long[] cells, Stencil stencil, Bond bond) {
    return (index, action) -> {
      for (int k = 0; k < stencil.size(); k++) {
        int neighbor = stencil.step(k).from(shape, index);
        if (Bits.get(cells, neighbor) && bond.holds(index, neighbor)) {
          action.accept(neighbor);
        }
      }
    };
  }

  /**
   * Joins the first cell of a group that is asked about to all the others. It serves one search.
   */
  static Partners ofGroups(GroupLabels labels) {
    CellBuckets groups = labels.sorted();
    boolean[] given = new boolean[labels.count()];
    return (index, action) -> {
      int group = labels.groupAt(index);
      if (!given[group]) {
        given[group] = true;
        for (Cell cell : groups.cells(group)) {
          action.accept(labels.shape().index(cell.row(), cell.column()));
        }
      }
    };
  }

  /** A test of two neighbours. */
  @FunctionalInterface
  interface Bond {
    /** Returns whether the cells with these indexes are joined. */
    boolean holds(int index, int neighbor);
  }
}
