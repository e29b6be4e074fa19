package io.github.gridphysics.core.internal.geometry;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a topology's builder has been told. Only {@link #build} weighs one call against another. */
public final class PassagePlan {
  private final Shape shape;
  private final Map<Direction, long[]> closed = new EnumMap<>(Direction.class);
  private final Map<Direction, BitSet> edgeWalls = new EnumMap<>(Direction.class);
  private final Map<Direction, Map<Integer, Integer>> portals = new EnumMap<>(Direction.class);
  private final SortedMap<Long, Integer> links = new TreeMap<>();
  private final Set<Direction> wrapped = EnumSet.noneOf(Direction.class);

  /** Starts with the plain lattice. */
  public PassagePlan(Shape shape) {
    this.shape = shape;
  }

  /** Closes the steps across one side of a cell. */
  public void wall(int index, Direction side) {
    forbid(index, side);
    Lanes lanes = Lanes.of(shape, side);
    int lane = lanes.laneOf(index);
    if (index == lanes.end(lane)) {
      edgeWalls.computeIfAbsent(side, unused -> new BitSet()).set(lane);
    } else {
      forbid(index + lanes.step(), side.opposite());
    }
  }

  /** Closes one step. */
  public void forbid(int index, Direction way) {
    Bits.set(closed.computeIfAbsent(way, unused -> shape.newPlane()), index);
  }

  /** Sends one step elsewhere. */
  public void portal(int from, Direction way, int to) {
    portals.computeIfAbsent(way, unused -> new HashMap<>()).put(from, to);
  }

  /** Adds a link. */
  public void link(int from, int to, int cost) {
    links.put(Jumps.linkKey(from, to), cost);
  }

  /** Joins a side to the opposite one. */
  public void wrap(Direction side) {
    wrapped.add(side);
    wrapped.add(side.opposite());
  }

  /** Returns the passages so far, which later calls leave alone. */
  public Passages build() {
    Map<Direction, long[]> blocked = new EnumMap<>(Direction.class);
    Map<Direction, BitSet> sealed = new EnumMap<>(Direction.class);
    SortedMap<Long, Integer> jumps = new TreeMap<>(links);
    for (Direction way : Direction.values()) {
      Lanes lanes = Lanes.of(shape, way);
      long[] known = closed.get(way);
      long[] cells = known == null ? shape.newPlane() : known.clone();
      BitSet seals = wallsOn(way);
      if (wrapped.contains(way)) {
        addSeam(lanes, cells, jumps);
        seals.set(0, lanes.count());
      }
      addPortals(way, cells, jumps);
      if (!Bits.isEmpty(Bits.andNotInPlace(cells, lanes.ends()))) {
        blocked.put(way, cells);
      }
      if (!seals.isEmpty()) {
        sealed.put(way, seals);
      }
    }
    return new Passages(
        shape, blocked, sealed, jumps.isEmpty() ? Jumps.NONE : new Jumps(shape.words(), jumps));
  }

  private BitSet wallsOn(Direction side) {
    BitSet copy = new BitSet();
    copy.or(edgeWalls.getOrDefault(side, copy));
    return copy;
  }

  private void addSeam(Lanes lanes, long[] closedSteps, Map<Long, Integer> jumps) {
    BitSet farWalls = wallsOn(lanes.toward().opposite());
    for (int lane = 0; lane < lanes.count(); lane++) {
      if (!Bits.get(closedSteps, lanes.end(lane)) && !farWalls.get(lane)) {
        jumps.put(Jumps.stepKey(lanes.end(lane), lanes.toward()), lanes.reversed().end(lane));
      }
    }
  }

  /** A portal to the neighbour on its side is just a plain step that no wall closes. */
  private void addPortals(Direction way, long[] blocked, Map<Long, Integer> jumps) {
    for (Map.Entry<Integer, Integer> portal :
        portals.getOrDefault(way, ImmutableMap.of()).entrySet()) {
      int from = portal.getKey();
      if (portal.getValue() == from + shape.offset(way)) {
        Bits.clear(blocked, from);
      } else {
        Bits.set(blocked, from);
        jumps.put(Jumps.stepKey(from, way), portal.getValue());
      }
    }
  }
}
