package io.github.gridphysics.reachability.internal.flood;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;

/**
 * Floods a game board directly in its plane, since cutting a few words into tiles would cost more
 * than the flood. It fills one word at a time, and returns to a word if the flood spills into it.
 */
public final class BoardFlood {
  private static final int MOST_WORDS = 8;

  private BoardFlood() {}

  /** Returns whether this kernel supports a map. */
  public static boolean supports(FloodMap map) {
    Layout layout = map.layout();
    return layout.words() <= MOST_WORDS
        && layout.pitch() < Long.SIZE
        && !map.stencil().leans()
        && map.passages().hasOrdinarySteps()
        && map.passages().jumps().size() == 0
        && TileFlood.supports(map);
  }

  /** Returns the enterable cells that are connected to a start among them. */
  public static long[] flood(FloodMap map) {
    int pitch = map.layout().pitch();
    long[] passable = map.passable();
    long[] starts = map.starts();
    long seeds = map.seeds() == null ? 0 : -1L;
    long[] wet = new long[passable.length];
    int last = wet.length - 1;
    // A bit for each word that may have more to fill.
    int stale = (2 << last) - 1;
    while (stale != 0) {
      int i = Integer.numberOfTrailingZeros(stale);
      long enterable = passable[i] | (starts[i] & seeds);
      long touched =
          starts[i]
              | wet[i]
              | (Bits.word(wet, i - 1) >>> -pitch)
              | (Bits.word(wet, i + 1) << -pitch);
      long filled = fill(touched & enterable, enterable, pitch);
      long fresh = filled ^ wet[i];
      wet[i] = filled;
      stale ^= 1 << i;
      stale |= i > 0 && ((fresh << -pitch) & passable[i - 1] & ~wet[i - 1]) != 0 ? 1 << (i - 1) : 0;
      stale |= i < last && ((fresh >>> -pitch) & passable[i + 1] & ~wet[i + 1]) != 0 ? 2 << i : 0;
    }
    return wet;
  }

  /**
   * Fills one word. Adding the wet cells to the enterable cells carries a bit to the end of each
   * run, so one addition spreads all the way to the right.
   */
  private static long fill(long wet, long enterable, int pitch) {
    for (long before = 0; wet != before; ) {
      before = wet;
      wet |=
          ((wet >>> 1) | (wet << pitch) | (wet >>> pitch) | ((wet + enterable) ^ enterable))
              & enterable;
      wet |= ((wet >>> 1) | (wet << pitch) | (wet >>> pitch)) & enterable;
      wet |=
          ((wet >>> 1) | (wet << pitch) | (wet >>> pitch) | ((wet + enterable) ^ enterable))
              & enterable;
    }
    return wet;
  }
}
