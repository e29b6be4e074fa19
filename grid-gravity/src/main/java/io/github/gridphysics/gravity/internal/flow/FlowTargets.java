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
 * <p>Many cells may flow over the same run of holes, so the far end of each run is computed once
 * for each direction.
 */
final class FlowTargets {
  private static final int NOWHERE = Passages.NOWHERE;

  /** For each index, the cell that it flows into, or {@code NOWHERE}. */
  final int[] into;

  /** For each index, the number of steps to that cell. */
  final int[] steps;

  /** The cells for which one of those steps is a teleport. */
  final long[] teleports;

  private final Passages passages;
  private final long[] holes;

  /**
   * For each direction, the same three tables for the holes. An entry with 0 steps has not been
   * computed yet.
   */
  private final Map<Direction, FlowTargets> beyond = new EnumMap<>(Direction.class);

  private FlowTargets(Passages passages, long[] holes) {
    this.passages = passages;
    this.holes = holes;
    teleports = new long[holes.length];
    steps = new int[holes.length << 6];
    into = new int[steps.length];
    Arrays.fill(into, NOWHERE);
  }

  static FlowTargets of(Passages passages, IntFunction<Direction> directions, long[] holes) {
    FlowTargets targets = new FlowTargets(passages, holes);
    long[] places = Bits.complement(passages.layout(), holes);
    int[] into = targets.into;
    Bits.forEach(
        places,
        index -> {
          Direction way = directions.apply(index);
          int next = passages.step(index, way);
          boolean overHoles = Bits.get(holes, next);
          targets.set(index, way, next, overHoles ? targets.crossing(next, way) : null);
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
    targets.beyond.clear();
    return targets;
  }

  /**
   * Records the step from a cell to the next. If the next is a hole, {@code onward} says where the
   * lane goes from there.
   */
  private void set(int index, Direction way, int next, @Nullable FlowTargets onward) {
    into[index] = onward == null ? next : onward.into[next];
    steps[index] = onward == null ? 1 : 1 + onward.steps[next];
    if (!passages.isOrdinaryStep(index, way)
        || (onward != null && Bits.get(onward.teleports, next))) {
      Bits.set(teleports, index);
    }
  }

  /**
   * Returns the table for a direction, after computing the entry of one hole. Holes that form a
   * loop lead nowhere.
   */
  private FlowTargets crossing(int hole, Direction way) {
    FlowTargets table = beyond.computeIfAbsent(way, unused -> new FlowTargets(passages, holes));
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
