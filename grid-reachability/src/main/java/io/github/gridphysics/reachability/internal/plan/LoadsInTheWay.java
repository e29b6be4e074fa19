package io.github.gridphysics.reachability.internal.plan;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.removal.Loads;
import io.github.gridphysics.reachability.internal.removal.StraightPulls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is in the way of a straight pull: the loads in the target's lanes, then the loads in
 * their lanes, and so on. Each method visits a cell at most once for each direction.
 *
 * <pre>{@code
 * .D      Pulled up, T meets B, and B meets D.
 * BB
 * TC
 * }</pre>
 */
final class LoadsInTheWay {
  private final FloodMap map;
  private final Loads loads;
  private final int target;

  /** For each direction, the cells at which a pull is out. */
  private final Map<Direction, long[]> exits = new EnumMap<>(Direction.class);

  /** For each direction, the loads that could be pulled that way if all the others were gone. */
  private final Map<Direction, long[]> pullable = new EnumMap<>(Direction.class);

  LoadsInTheWay(FloodMap map, Loads loads, int target) {
    this.map = map;
    this.loads = loads;
    this.target = target;
    FloodMap cleared = map.through(Bits.or(map.passable(), loads.cells()));
    for (Direction way : StraightPulls.directions(map)) {
      exits.put(way, StraightPulls.exits(map, way));
      pullable.put(way, StraightPulls.find(cleared, loads, loads.cells(), way));
    }
  }

  /** Returns the loads that every plan has. It follows only loads that have just one way out. */
  int[] unavoidable() {
    return follow(ways -> ways.size() == 1 ? ways.get(0) : null);
  }

  /**
   * Returns a guess for each way out of the target. It follows the loads that can go that way too.
   */
  List<int[]> byDirection() {
    return Lists.transform(waysOut(target), way -> follow(ways -> ways.contains(way) ? way : null));
  }

  private List<Direction> waysOut(int load) {
    List<Direction> ways = new ArrayList<>();
    pullable.forEach(
        (way, cells) -> {
          if (Bits.get(cells, loads.firstCell(load))) {
            ways.add(way);
          }
        });
    return ways;
  }

  /**
   * Returns the loads in the way, the outermost first.
   *
   * @param choice picks one of a load's ways out, or null to look no further
   */
  private int[] follow(Function<List<Direction>, @Nullable Direction> choice) {
    Map<Direction, long[]> passed = new EnumMap<>(Direction.class);
    BitSet seen = new BitSet();
    IntList found = new IntList();
    IntConsumer meet =
        cell -> {
          if (!map.isEnterable(cell) && !seen.get(loads.at(cell))) {
            seen.set(loads.at(cell));
            found.add(loads.at(cell));
          }
        };
    seen.set(target);
    found.add(target);
    for (int k = 0; k < found.size(); k++) {
      Direction way = choice.apply(waysOut(found.get(k)));
      if (way != null) {
        long[] done = passed.computeIfAbsent(way, unused -> map.layout().newPlane());
        loads.forEachCell(found.get(k), cell -> walk(cell, way, done, meet));
      }
    }
    int[] blockers = Arrays.copyOfRange(found.toArray(), 1, found.size());
    Ints.reverse(blockers);
    return blockers;
  }

  /** Passes on the cells from one cell to its way out, or to a cell that has been passed before. */
  private void walk(int from, Direction way, long[] done, IntConsumer action) {
    long[] out = checkNotNull(exits.get(way));
    for (int cell = from; !Bits.get(done, cell); cell += map.layout().offset(way)) {
      Bits.set(done, cell);
      action.accept(cell);
      if (Bits.get(out, cell)) {
        return;
      }
    }
  }
}
