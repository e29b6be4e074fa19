package io.github.gridphysics.reachability.internal.removal;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.groups.CellBuckets;

/**
 * The step that took each cell, as a code in planes: 0 for none, and otherwise 1 more than the
 * step. So n steps take log2(n + 1) bits a cell. It is written by one thread, and then only read.
 */
public final class RemovalLog {
  private final Layout layout;
  private long[][] planes = Planes.NONE;

  /** Creates a log in which no cell has been taken. */
  public RemovalLog(Layout layout) {
    this.layout = layout;
  }

  /** Records that one step took some cells. */
  public void add(long[] taken, int step) {
    for (int bits = step + 1; bits != 0; bits &= bits - 1) {
      addToPlane(Integer.numberOfTrailingZeros(bits), taken);
    }
  }

  /** Records further codes, and returns the cells that have one. */
  public long[] addAll(long[][] codes) {
    for (int p = 0; p < codes.length; p++) {
      addToPlane(p, codes[p]);
    }
    return Planes.selectOthers(layout, codes, 0);
  }

  private void addToPlane(int p, long[] cells) {
    if (p >= planes.length) {
      planes = Planes.resize(layout, planes, p + 1);
    }
    Bits.orInPlace(planes[p], cells);
  }

  /** Returns the cells that any step took. */
  public long[] taken() {
    return Planes.selectOthers(layout, planes, 0);
  }

  /** Returns the cells that one step took. */
  public long[] takenBy(int step) {
    return ((step + 1) >>> planes.length) != 0
        ? layout.newPlane()
        : Planes.select(layout, planes, step + 1);
  }

  /** Returns the cells of each step. */
  public CellBuckets sorted(int steps) {
    return new CellBuckets(layout, taken(), steps, index -> Planes.get(planes, index) - 1);
  }
}
