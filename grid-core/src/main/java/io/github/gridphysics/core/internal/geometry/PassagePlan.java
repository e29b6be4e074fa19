package io.github.gridphysics.core.internal.geometry;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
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

/**
 * The calls made on a topology's builder. Conflicts between them, such as a portal through a wall,
 * are resolved only in {@link #build}.
 */
public final class PassagePlan implements BuilderCalls.Receiver {
  private final Shape shape;
  private final Map<Direction, long[]> closed = new EnumMap<>(Direction.class);
  private final Map<Direction, BitSet> edgeWalls = new EnumMap<>(Direction.class);
  private final Map<Direction, Map<Integer, Integer>> portals = new EnumMap<>(Direction.class);
  private final SortedMap<Long, Integer> links = new TreeMap<>();
  private final Set<Direction> wrapped = EnumSet.noneOf(Direction.class);

  /** Starts with an ordinary grid. */
  public PassagePlan(Shape shape) {
    this.shape = shape;
  }

  @Override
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

  @Override
  public void forbid(int index, Direction way) {
    Bits.set(closed.computeIfAbsent(way, unused -> shape.newPlane()), index);
  }

  @Override
  public void portal(int from, Direction way, int to) {
    portals.computeIfAbsent(way, unused -> new HashMap<>()).put(from, to);
  }

  @Override
  public void link(int from, int to, int cost) {
    links.put(Jumps.linkKey(from, to), cost);
  }

  @Override
  public void wrap(Direction side) {
    wrapped.add(side);
    wrapped.add(side.opposite());
  }

  /** Returns a snapshot of the calls so far. */
  public BuilderCalls calls() {
    Map<Direction, long[]> closedSteps = new EnumMap<>(closed);
    closedSteps.replaceAll((way, cells) -> cells.clone());
    Map<Direction, BitSet> walls = new EnumMap<>(edgeWalls);
    walls.replaceAll((side, lanes) -> wallsOn(side));
    SortedMap<Long, Integer> jumps = new TreeMap<>(links);
    portals.forEach(
        (way, targets) -> targets.forEach((from, to) -> jumps.put(Jumps.stepKey(from, way), to)));
    return new BuilderCalls(
        shape, Sets.immutableEnumSet(wrapped), closedSteps, walls, Jumps.of(shape, jumps));
  }

  /** Returns a snapshot of the passages so far. */
  public Passages build() {
    Map<Direction, long[]> blocked = new EnumMap<>(Direction.class);
    Map<Direction, BitSet> noEntry = new EnumMap<>(Direction.class);
    Map<Direction, BitSet> noExit = new EnumMap<>(Direction.class);
    SortedMap<Long, Integer> jumps = new TreeMap<>(links);
    for (Direction way : Direction.values()) {
      Lanes lanes = Lanes.of(shape, way);
      long[] known = closed.get(way);
      long[] cells = known == null ? shape.newPlane() : known.clone();
      BitSet seals = wallsOn(way);
      if (wrapped.contains(way)) {
        addWrappedEdge(lanes, cells, jumps);
        seals.set(0, lanes.count());
      }
      addPortals(way, cells, jumps);
      BitSet closedExits = closedEnds(lanes, cells);
      closedExits.or(seals);
      if (!closedExits.isEmpty()) {
        noExit.put(way, closedExits);
      }
      if (!Bits.isEmpty(Bits.andNotInPlace(cells, lanes.ends()))) {
        blocked.put(way, cells);
      }
      if (!seals.isEmpty()) {
        noEntry.put(way, seals);
      }
    }
    return new Passages(shape, blocked, noEntry, noExit, Jumps.of(shape, jumps));
  }

  /** Returns the lanes whose last cell is one of {@code cells}. */
  private static BitSet closedEnds(Lanes lanes, long[] cells) {
    BitSet found = new BitSet();
    Bits.forEach(Bits.andInPlace(lanes.ends(), cells), index -> found.set(lanes.laneOf(index)));
    return found;
  }

  private BitSet wallsOn(Direction side) {
    BitSet copy = new BitSet();
    copy.or(edgeWalls.getOrDefault(side, copy));
    return copy;
  }

  private void addWrappedEdge(Lanes lanes, long[] closedSteps, Map<Long, Integer> jumps) {
    BitSet farWalls = wallsOn(lanes.toward().opposite());
    for (int lane = 0; lane < lanes.count(); lane++) {
      if (!Bits.get(closedSteps, lanes.end(lane)) && !farWalls.get(lane)) {
        jumps.put(Jumps.stepKey(lanes.end(lane), lanes.toward()), lanes.reversed().end(lane));
      }
    }
  }

  /** A portal to the neighbour on that side is just an ordinary step that no wall can close. */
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
