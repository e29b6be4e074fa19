package io.github.gridphysics.reachability.internal.plan;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.reachability.internal.removal.Loads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Ever wider guesses: the loads within 1, 2, 4... cells of a <i>core</i>, such as a route. Each
 * guess lists its loads from the core outward, so the outermost tend to be pruned first.
 */
final class Rings {
  private final Layout layout;
  private final Loads loads;
  private final long[] usable;
  private final List<long[]> areas;

  private final List<int[]> guesses = new ArrayList<>();
  private int width;
  private boolean hadAll;

  /** Takes the cells of the loads that a guess may have, and the cores, which it keeps. */
  Rings(Layout layout, Loads loads, long[] usable, List<long[]> cores) {
    this.layout = layout;
    this.loads = loads;
    this.usable = usable;
    areas = cores;
    cores.forEach(core -> guesses.add(extended(new int[0], core)));
  }

  /** Returns false once the last guesses have had all the loads. */
  boolean canWiden() {
    return !hadAll;
  }

  /** Doubles the width, and returns a guess for each core. */
  List<int[]> widen() {
    int more = Math.max(1, width);
    width += more;
    areas.replaceAll(area -> widened(widened(area, more, 0), 0, more));
    for (int k = 0; k < areas.size(); k++) {
      guesses.set(k, extended(guesses.get(k), areas.get(k)));
    }
    hadAll = Bits.containsAll(areas.get(0), usable);
    return guesses;
  }

  private long[] widened(long[] area, int down, int right) {
    long[] wider = Bits.or(area, Shifts.translate(layout, area, down, right));
    return Bits.orInPlace(wider, Shifts.translate(layout, area, -down, -right));
  }

  private int[] extended(int[] guess, long[] area) {
    BitSet ring = loads.withCellsIn(Bits.and(area, usable));
    Arrays.stream(guess).forEach(ring::clear);
    return Ints.concat(guess, ring.stream().toArray());
  }
}
