package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Step;

/** Finds the cells that have the same code as their neighbour at a given step. */
public final class EqualNeighbors {
  private EqualNeighbors() {}

  /**
   * Returns a new plane of the {@code cells} whose neighbour is also in {@code cells} and has the
   * same code. With no planes, all codes are the same.
   */
  public static long[] find(Layout layout, long[] cells, long[][] codes, Step step) {
    long[] even = find(cells, codes, step.offset(layout, 0));
    if (step.evenRight() != step.oddRight()) {
      long[] odd = find(cells, codes, step.offset(layout, 1));
      for (int i = 0; i < even.length; i++) {
        even[i] = odd[i] ^ ((odd[i] ^ even[i]) & layout.evenRows(i));
      }
    }
    return even;
  }

  private static long[] find(long[] cells, long[][] codes, int offset) {
    long[] equal = new long[cells.length];
    for (int i = 0; i < equal.length; i++) {
      equal[i] = cells[i] & Bits.window(cells, (i << 6) + offset);
    }
    for (long[] plane : codes) {
      for (int i = 0; i < equal.length; i++) {
        equal[i] &= ~(plane[i] ^ Bits.window(plane, (i << 6) + offset));
      }
    }
    return equal;
  }

  /**
   * Does {@link #find} for the neighbours on the left and above at once, into two planes of zeroes.
   */
  static void findLeftAndUp(Layout layout, long[] cells, long[][] codes, long[] left, long[] up) {
    int stride = layout.stride();
    for (int i = 0; i < cells.length; i++) {
      // Before the first word or band there are no cells, so any word will do for their codes.
      int before = Math.max(i - 1, 0);
      int above = Math.max(i - stride, 0);
      long likeLeft = cells[i] & Layout.fromLeft(cells[i], i == 0 ? 0 : cells[before]);
      long likeUp = cells[i] & layout.fromAbove(cells[i], i < stride ? 0 : cells[above]);
      likeLeft &=
          ~(unlikeLeft(codes, 0, i, before)
              | unlikeLeft(codes, 1, i, before)
              | unlikeLeft(codes, 2, i, before));
      likeUp &=
          ~(unlikeUp(layout, codes, 0, i, above)
              | unlikeUp(layout, codes, 1, i, above)
              | unlikeUp(layout, codes, 2, i, above));
      for (int p = 3; p < codes.length; p++) {
        likeLeft &= ~unlikeLeft(codes, p, i, before);
        likeUp &= ~unlikeUp(layout, codes, p, i, above);
      }
      left[i] = likeLeft;
      up[i] = likeUp;
    }
  }

  private static long unlikeLeft(long[][] codes, int p, int word, int before) {
    return p < codes.length
        ? codes[p][word] ^ Layout.fromLeft(codes[p][word], codes[p][before])
        : 0;
  }

  private static long unlikeUp(Layout layout, long[][] codes, int p, int word, int above) {
    return p < codes.length
        ? codes[p][word] ^ layout.fromAbove(codes[p][word], codes[p][above])
        : 0;
  }
}
