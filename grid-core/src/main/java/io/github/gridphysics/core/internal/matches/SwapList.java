package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Stencil;

/**
 * Pairs of neighbours, sorted by their first cell and then by their second. The pairs stay in their
 * planes, since a hint or a bot needs only one of many.
 */
public final class SwapList {
  private final Layout layout;
  private final Stencil sides;
  private final long[][] pairs;

  /** For each word, the number of pairs up to its end. */
  private final int[] counts;

  /**
   * Takes ownership of a plane of first cells for each of two or three axes. It keeps only the
   * pairs in which both cells are movable.
   */
  public SwapList(Layout layout, Stencil sides, long[][] pairs, long[] movable) {
    this.layout = layout;
    this.sides = sides;
    this.pairs = pairs;
    counts = new int[movable.length];
    for (int i = 0, count = 0; i < counts.length; i++) {
      count += keepMovable(0, i, movable) + keepMovable(1, i, movable);
      count += pairs.length > 2 ? keepMovable(2, i, movable) : 0;
      counts[i] = count;
    }
  }

  private int keepMovable(int axis, int word, long[] movable) {
    pairs[axis][word] &= movable[word] & sides.forward(axis).ahead(layout, movable, word);
    return Long.bitCount(pairs[axis][word]);
  }

  /** Returns the number of pairs. */
  public int size() {
    return counts[counts.length - 1];
  }

  /**
   * Returns one pair as a number, for {@link #first} and {@link #second}. It does two binary
   * searches.
   */
  public int get(int position) {
    int word = 0;
    for (int span = counts.length; span > 1; span -= span / 2) {
      word += counts[word + span / 2 - 1] <= position ? span / 2 : 0;
    }
    int rest = position - (word == 0 ? 0 : counts[word - 1]);
    long a = pairs[0][word];
    long b = pairs[1][word];
    long c = Planes.differ(pairs, 2, word, 0);
    int bit = 0;
    for (int half = Long.SIZE / 2; half > 0; half /= 2) {
      bit += half & ((pairsBelow(bit + half, a, b, c) - rest - 1) >> 31);
    }
    int axes = (int) ((a >>> bit & 1) | (b >>> bit & 1) << 1 | (c >>> bit & 1) << 2);
    for (rest -= pairsBelow(bit, a, b, c); rest > 0; rest--) {
      axes &= axes - 1;
    }
    return 4 * ((word << 6) + bit) + Integer.numberOfTrailingZeros(axes);
  }

  private static int pairsBelow(int bit, long a, long b, long c) {
    long below = (1L << bit) - 1;
    return Long.bitCount(a & below) + Long.bitCount(b & below) + Long.bitCount(c & below);
  }

  /** Returns the index of the first cell of a pair. */
  public int first(int pair) {
    return pair >>> 2;
  }

  /** Returns the index of the second cell of a pair. */
  public int second(int pair) {
    return sides.forward(pair & 3).from(layout, first(pair));
  }
}
