package io.github.gridphysics.reachability.internal.removal;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;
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
    long[] free = map.layout().newPlane();
    for (Direction pull : directions(map)) {
      Bits.orInPlace(free, find(map, loads, wanted, pull));
    }
    return free;
  }

  /** Returns a new plane of those of some whole loads that can be pulled out in one direction. */
  public static long[] find(FloodMap map, Loads loads, long[] wanted, Direction pull) {
    Passages inward = map.againstTravel();
    long[] floor = map.enterable();
    Lanes lanes = Lanes.of(map.layout(), pull);
    long[] out = exits(map, pull);
    long[] onward = Bits.orInPlace(inward.stepAll(floor, pull.opposite()), out);
    long[] stuck = Bits.andNot(wanted, lanes.reversed().spread(out, onward));
    if (!loads.areSingleCells()) {
      dropFollowers(stuck, lanes, floor, inward.blocked(pull.opposite()), loads);
    }
    return Bits.andNot(wanted, loads.whole(stuck));
  }

  /** Returns the directions in which a pull may get out. */
  public static Set<Direction> directions(FloodMap map) {
    return map.openSides().isEmpty() ? EnumSet.allOf(Direction.class) : map.openSides();
  }

  /** Returns the cells at which a pull in a direction is out. The plane must not be written. */
  public static long[] exits(FloodMap map, Direction pull) {
    return map.openSides().isEmpty()
        ? map.starts()
        : map.againstTravel().entrances(ImmutableSet.of(pull));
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
