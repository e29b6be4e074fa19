package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;

/**
 * Pairs of neighbours, in the order of their first cells and then of their second. Each is one
 * number.
 */
public final class SwapList {
  private final Shape shape;
  private final Stencil sides;
  private final int size;

  /** Four times the index of each first cell, plus the axis. */
  private final int[] swaps;

  /**
   * Takes the first cells along each of two or three axes, which it uses up, and keeps the movable
   * pairs.
   */
  SwapList(Shape shape, Stencil sides, long[][] pairs, long[] movable) {
    this.shape = shape;
    this.sides = sides;
    int count = 0;
    for (int axis = 0; axis < pairs.length; axis++) {
      long[] firsts = pairs[axis];
      Step step = sides.forward(axis);
      for (int i = 0; i < firsts.length; i++) {
        firsts[i] &= movable[i] & step.ahead(shape, movable, i);
        count += Long.bitCount(firsts[i]);
      }
    }
    size = count;
    swaps = new int[count + 1];
    for (int i = 0, next = 0; i < movable.length; i++) {
      long first = pairs[0][i];
      long second = pairs[1][i];
      long third = Planes.differ(pairs, 2, i, 0);
      // Each axis is written, but counted only if it has the pair: a test would be mispredicted.
      for (long any = first | second | third; any != 0; any &= any - 1) {
        int index = Bits.firstIndex(i, any);
        swaps[next] = 4 * index;
        next += (int) (first >>> index) & 1;
        swaps[next] = 4 * index + 1;
        next += (int) (second >>> index) & 1;
        swaps[next] = 4 * index + 2;
        next += (int) (third >>> index) & 1;
      }
    }
  }

  /** Returns the number of pairs. */
  public int size() {
    return size;
  }

  /** Returns the index of the first cell of a pair. */
  public int first(int swap) {
    return swaps[swap] >>> 2;
  }

  /** Returns the index of its second cell. */
  public int second(int swap) {
    return sides.forward(swaps[swap] & 3).from(shape, first(swap));
  }
}
