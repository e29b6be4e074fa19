package io.github.gridphysics.core.internal.geometry;

import io.github.gridphysics.core.internal.bits.Shape;
import java.util.function.IntPredicate;

/**
 * Where a search may go from a cell, and where it may have come from. A cell's ways out are
 * numbered from 0, and so are its ways in. One that leads nowhere gives an index that no plane has
 * set.
 */
public final class Steps {
  private final Shape shape;
  private final Stencil stencil;
  private final int[][] offsets;

  /** Creates the steps of a neighbourhood. */
  public Steps(Shape shape, Stencil stencil) {
    this.shape = shape;
    this.stencil = stencil;
    offsets = stencil.offsets(shape.pitch());
  }

  /** Returns the number of ways out of a cell, or into it. */
  public int ways() {
    return stencil.size();
  }

  /** Returns where the k-th way out of a cell leads. */
  public int forward(int index, int k) {
    return index + offsets[shape.row(index) & 1][k];
  }

  /** Returns where the k-th way into a cell comes from. */
  public int back(int index, int k) {
    return forward(index, k);
  }

  /** Returns the first cell, in reading order, that has a way into this one and passes a test. */
  public int firstBack(int index, IntPredicate test) {
    int k = 0;
    while (!test.test(back(index, k))) {
      k++;
    }
    return back(index, k);
  }
}
