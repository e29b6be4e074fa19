package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What each cell that is not a hole <i>flows into</i>: where its step leads, past any holes.
 *
 * <p>Many cells may flow over one run of holes, so what lies beyond a hole is worked out once for
 * each direction.
 */
final class Hops {
  private static final int NOWHERE = Passages.NOWHERE;

  /** For each index, the cell that it flows into, or {@code NOWHERE}. */
  final int[] into;

  /** For each index, the steps that this takes. */
  final int[] steps;

  /** The cells for which one of those is not plain. */
  final long[] teleports;

  private final Passages passages;
  private final long[] holes;

  /** For each direction, the same three for the holes. No steps means not yet known. */
  private final Map<Direction, Hops> beyond = new EnumMap<>(Direction.class);

  private Hops(Passages passages, long[] holes) {
    this.passages = passages;
    this.holes = holes;
    teleports = new long[holes.length];
    steps = new int[holes.length << 6];
    into = new int[steps.length];
    Arrays.fill(into, NOWHERE);
  }

  static Hops of(Passages passages, IntFunction<Direction> directions, long[] holes) {
    Hops hops = new Hops(passages, holes);
    long[] places = Bits.complement(passages.shape(), holes);
    int[] into = hops.into;
    Bits.forEach(
        places,
        index -> {
          Direction way = directions.apply(index);
          int next = passages.step(index, way);
          boolean overHoles = Bits.get(holes, next);
          hops.set(index, way, next, overHoles ? hops.crossing(next, way) : null);
          if (overHoles && into[index] != NOWHERE && directions.apply(into[index]) != way) {
            into[index] = NOWHERE;
          }
        });
    Bits.forEach(
        places,
        index -> {
          int next = into[index];
          if (next != NOWHERE
              && into[next] == index
              && directions.apply(next) == directions.apply(index).opposite()) {
            into[index] = NOWHERE;
            into[next] = NOWHERE;
          }
        });
    hops.beyond.clear();
    return hops;
  }

  /** Records the step from a cell to the next, and if that is a hole, the way on from there. */
  private void set(int index, Direction way, int next, @Nullable Hops onward) {
    into[index] = onward == null ? next : onward.into[next];
    steps[index] = onward == null ? 1 : 1 + onward.steps[next];
    if (!passages.isPlain(index, way) || (onward != null && Bits.get(onward.teleports, next))) {
      Bits.set(teleports, index);
    }
  }

  /**
   * Returns the table for a direction, with one hole worked out. Holes that form a loop lead
   * nowhere.
   */
  private Hops crossing(int hole, Direction way) {
    Hops table = beyond.computeIfAbsent(way, unused -> new Hops(passages, holes));
    IntList run = new IntList();
    int next = hole;
    for (; Bits.get(holes, next) && table.steps[next] == 0; next = passages.step(next, way)) {
      table.steps[next] = 1;
      run.add(next);
    }
    while (!run.isEmpty()) {
      int index = run.removeLast();
      table.set(index, way, next, Bits.get(holes, next) ? table : null);
      next = index;
    }
    return table;
  }
}
