package io.github.gridphysics.reachability.internal.removal;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loads that can be pulled straight out.
 *
 * <p>A cell is <i>clear</i> if only floor lies between it and a way out. A load can be pulled if
 * each of its cells is clear, or would first run into another cell of the same load.
 *
 * <pre>{@code
 * A.A..     Pulled to the right, the first A runs into the second, which is clear.
 * }</pre>
 */
public final class StraightPulls {
  private static final int WALL = Loads.NONE - 1;

  private StraightPulls() {}

  /** Returns a new plane of those of some whole loads that can be pulled out in some direction. */
  public static long[] find(FloodMap map, Loads loads, long[] wanted) {
    Passages inward = map.againstTravel();
    long[] floor = map.enterable();
    long[] free = map.layout().newPlane();
    for (Direction pull : Direction.values()) {
      if (!map.openSides().isEmpty() && !map.openSides().contains(pull)) {
        continue;
      }
      Lanes lanes = Lanes.of(map.layout(), pull);
      long[] out =
          map.openSides().isEmpty() ? map.starts() : inward.entrances(ImmutableSet.of(pull));
      long[] onward = Bits.orInPlace(inward.stepAll(floor, pull.opposite()), out);
      long[] stuck = Bits.andNot(wanted, lanes.reversed().spread(out, onward));
      if (!loads.areSingleCells()) {
        dropFollowers(stuck, lanes, floor, inward.blocked(pull.opposite()), loads);
      }
      Bits.orInPlace(free, Bits.andNot(wanted, loads.whole(stuck)));
    }
    return free;
  }

  /**
   * Returns a new plane of the loads that must go before a target can be pulled in a direction, if
   * all loads are pulled that way. It visits each cell once.
   */
  public static long[] inTheWay(FloodMap map, Loads loads, int target, Direction pull) {
    long[] unseen = Bits.complement(map.layout(), map.layout().newPlane());
    long[] found = loads.cellsOf(target);
    IntList pending = new IntList();
    int step = map.layout().offset(pull);
    for (loads.forEachCell(target, pending::add); !pending.isEmpty(); ) {
      for (int index = pending.removeLast(); Bits.get(unseen, index); index += step) {
        Bits.clear(unseen, index);
        if (loads.at(index) != Loads.NONE && !map.isEnterable(index) && !Bits.get(found, index)) {
          loads.forEachCell(
              loads.at(index),
              cell -> {
                Bits.set(found, cell);
                pending.add(cell);
              });
        }
      }
    }
    return Bits.andNotInPlace(found, loads.cellsOf(target));
  }

  /**
   * Clears in place the cells that would first run into their own load.
   *
   * @param closed the cells into which the step along the lanes is closed, or null
   */
  private static void dropFollowers(
      long[] stuck, Lanes lanes, long[] floor, long @Nullable [] closed, Loads loads) {
    BitSet busy = new BitSet();
    Bits.forEach(stuck, index -> busy.set(lanes.laneOf(index)));
    for (int lane = busy.nextSetBit(0); lane >= 0; lane = busy.nextSetBit(lane + 1)) {
      int ahead = WALL;
      for (int k = 0, index = lanes.end(lane); k < lanes.length(); k++, index -= lanes.step()) {
        int load = loads.at(index);
        if (load == ahead) {
          Bits.clear(stuck, index);
        }
        if (closed != null && Bits.get(closed, index)) {
          ahead = WALL;
        } else if (!Bits.get(floor, index)) {
          ahead = load == Loads.NONE ? WALL : load;
        }
      }
    }
  }
}
