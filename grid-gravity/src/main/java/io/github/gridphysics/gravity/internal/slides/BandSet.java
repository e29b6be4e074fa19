package io.github.gridphysics.gravity.internal.slides;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import java.util.Arrays;

/**
 * Some bands that wait to be looked at. Each level has a bit for each word of the next, so that the
 * first or last band is found in a few steps however tall the grid is.
 */
final class BandSet {
  private final int bands;
  private final long[][] levels;

  BandSet(int bands) {
    this.bands = bands;
    levels = new long[Math.max(1, (Planes.countFor(bands) + 5) / 6)][];
    Arrays.setAll(levels, level -> new long[((bands - 1) >>> (6 * (levels.length - level))) + 1]);
  }

  boolean isEmpty() {
    return levels[0][0] == 0;
  }

  /** Adds a band, if it is on the grid. */
  void add(int band) {
    for (int level = levels.length - 1, at = band;
        level >= 0 && band >= 0 && band < bands;
        level--, at >>>= 6) {
      Bits.set(levels[level], at);
    }
  }

  /** Removes and returns the band that a scan of some lanes comes to first. */
  int take(Lanes lanes) {
    int band = 0;
    for (long[] level : levels) {
      band = Bits.firstIndex(band, lanes.first(level[band]));
    }
    boolean emptied = true;
    for (int level = levels.length - 1, at = band; level >= 0 && emptied; level--, at >>>= 6) {
      Bits.clear(levels[level], at);
      emptied = levels[level][at >>> 6] == 0;
    }
    return band;
  }
}
