package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Step;
import io.github.gridphysics.core.internal.groups.EqualNeighbors;
import org.jspecify.annotations.Nullable;

/**
 * The result of evaluating a matcher's predicates and key function on a grid.
 *
 * @param layout the dimensions
 * @param cells the cells that can match, and are not wild
 * @param codes planes in which two of those cells have equal codes if they have equal keys
 * @param wild the wild cells, or null if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // These are never compared.
public record KeyedCells(Layout layout, long[] cells, long[][] codes, long @Nullable [] wild) {
  /** The key of a cell that cannot match, or is off the grid. */
  static final int NONE = -1;

  static final int WILD = -2;

  /** Returns the code of a cell's key, or {@code NONE} or {@code WILD}. */
  public int keyAt(int index) {
    if (Bits.get(cells, index)) {
      return Planes.get(codes, index);
    }
    return wild != null && Bits.get(wild, index) ? WILD : NONE;
  }

  /**
   * Returns a new plane of the cells that have the same key as the cell one step away. A wild cell
   * has no key.
   */
  long[] alike(Step step) {
    return EqualNeighbors.find(layout, cells, codes, step);
  }
}
