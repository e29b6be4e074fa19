package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Stencil;
import java.util.function.IntConsumer;

/**
 * The joins of a grouping, evaluated one cell at a time. With it, one group can be followed without
 * finding all the others.
 */
@FunctionalInterface
public interface LazyJoins {
  /** No cell is joined to any other. */
  LazyJoins NONE = (index, action) -> {};

  /**
   * Passes cells that are joined to this cell to {@code action}. It passes enough of them for a
   * search to reach the whole group.
   */
  void forEach(int index, IntConsumer action);

  /** Returns the cells of the group that a cell is in. It takes a plane of zeroes to work in. */
  default IntList groupOf(int index, long[] seen) {
    IntList group = new IntList();
    IntConsumer add =
        cell -> {
          if (!Bits.get(seen, cell)) {
            Bits.set(seen, cell);
            group.add(cell);
          }
        };
    add.accept(index);
    for (int next = 0; next < group.size(); next++) {
      forEach(group.get(next), add);
    }
    return group;
  }

  /** Joins those neighbours among {@code cells} that pass a test. */
  static LazyJoins among(Layout layout, long[] cells, Stencil stencil, PairTest bond) {
    return (index, action) -> {
      for (int rest = stencil.neighborsIn(layout, cells, index); rest != 0; rest &= rest - 1) {
        int neighbor = stencil.step(Integer.numberOfTrailingZeros(rest)).from(layout, index);
        if (bond.holds(index, neighbor)) {
          action.accept(neighbor);
        }
      }
    };
  }

  /**
   * The first time that a cell of a group is asked about, passes all the cells of that group. So it
   * can be used for one search only.
   */
  static LazyJoins ofGroups(GroupLabels labels) {
    CellBuckets groups = labels.sorted();
    boolean[] given = new boolean[labels.count()];
    return (index, action) -> {
      int group = labels.groupAt(index);
      if (!given[group]) {
        given[group] = true;
        groups.forEach(group, action);
      }
    };
  }

  /** A test of two neighbours. */
  @FunctionalInterface
  interface PairTest {
    /** Returns whether the cells with these indexes are joined. */
    boolean holds(int index, int neighbor);
  }
}
