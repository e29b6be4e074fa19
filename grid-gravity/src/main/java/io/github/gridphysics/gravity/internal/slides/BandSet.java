package io.github.gridphysics.gravity.internal.slides;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import java.util.Arrays;

/**
 * A set of bands that need work. It is a tree of bit sets: each level has one bit for each word of
 * the next level. So the first or last band is found in a few steps, however tall the grid is.
 */
final class BandSet {
  private final int bands;
  private final long[][] levels;
  private final long[] leaves;

  BandSet(int bands) {
    this.bands = bands;
    levels = new long[Math.max(1, (Planes.countFor(bands) + 5) / 6)][];
    Arrays.setAll(levels, level -> new long[((bands - 1) >>> (6 * (levels.length - level))) + 1]);
    leaves = levels[levels.length - 1];
  }

  boolean isEmpty() {
    return levels[0][0] == 0;
  }

  /** Adds a band, if it is on the grid. */
  void add(int band) {
    if (band < 0 || band >= bands) {
      return;
    }
    boolean first = leaves[band >>> 6] == 0;
    Bits.set(leaves, band);
    for (int level = levels.length - 2, at = band >>> 6; first && level >= 0; level--, at >>>= 6) {
      Bits.set(levels[level], at);
    }
  }

  /** Removes and returns the first band in the direction of the lanes. */
  int take(Lanes lanes) {
    int word = 0;
    for (int level = 0; level < levels.length - 1; level++) {
      word = Bits.firstIndex(word, lanes.first(levels[level][word]));
    }
    long bit = lanes.first(leaves[word]);
    leaves[word] ^= bit;
    for (int level = levels.length - 2, at = word;
        level >= 0 && levels[level + 1][at] == 0;
        level--, at >>>= 6) {
      Bits.clear(levels[level], at);
    }
    return Bits.firstIndex(word, bit);
  }
}
