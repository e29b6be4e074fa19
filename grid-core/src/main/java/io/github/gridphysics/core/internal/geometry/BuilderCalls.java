package io.github.gridphysics.core.internal.geometry;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.Hashes;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The calls made on a topology's builder, without their order or their repeats. Conflicts between
 * them, such as a portal through a wall, are resolved only in {@link #build}.
 *
 * <p>A topology keeps a copy. Its {@link Passages} are not enough to save it, because a call that
 * has no effect now may have one after a later call.
 */
public final class BuilderCalls {
  private final Layout layout;
  private final Set<Direction> wrapped = EnumSet.noneOf(Direction.class);

  // These two maps have no empty entries.
  private final Map<Direction, long[]> closed = new EnumMap<>(Direction.class);
  private final Map<Direction, BitSet> edgeWalls = new EnumMap<>(Direction.class);

  /** The target of each portal and the cost of each link, by the keys of {@link Jumps}. */
  private final SortedMap<Long, Integer> portalsAndLinks = new TreeMap<>();

  /** Starts with an ordinary grid. */
  public BuilderCalls(Layout layout) {
    this.layout = layout;
  }

  /** Returns a copy that later calls on this object do not change. */
  public BuilderCalls copy() {
    BuilderCalls copy = new BuilderCalls(layout);
    copy.wrapped.addAll(wrapped);
    closed.forEach((way, cells) -> copy.closed.put(way, cells.clone()));
    edgeWalls.keySet().forEach(side -> copy.edgeWalls.put(side, wallsOn(side)));
    copy.portalsAndLinks.putAll(portalsAndLinks);
    return copy;
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Closes the steps across one side of a cell. */
  public void wall(int index, Direction side) {
    forbid(index, side);
    if (isOnEdge(index, side)) {
      edgeWalls
          .computeIfAbsent(side, unused -> new BitSet())
          .set(Lanes.of(layout, side).laneOf(index));
    } else {
      forbid(index + layout.offset(side), side.opposite());
    }
  }

  /** Closes one step. */
  public void forbid(int index, Direction way) {
    Bits.set(closed.computeIfAbsent(way, unused -> layout.newPlane()), index);
  }

  /** Sends one step elsewhere. */
  public void portal(int from, Direction way, int to) {
    portalsAndLinks.put(Jumps.stepKey(from, way), to);
  }

  /** Adds a link. */
  public void link(int from, int to, int cost) {
    portalsAndLinks.put(Jumps.linkKey(from, to), cost);
  }

  /** Joins a side to the opposite one. */
  public void wrap(Direction side) {
    wrapped.add(side);
    wrapped.add(side.opposite());
  }

  /**
   * Lists equivalent calls: one kind after another, and each kind in reading order. A call is the
   * name of a builder's method, and then its arguments.
   */
  public void forEach(Consumer<List<Object>> action) {
    for (Direction side : ImmutableList.of(DOWN, RIGHT)) {
      if (wrapped.contains(side)) {
        action.accept(ImmutableList.of("wrap", side));
      }
    }
    // A wall between two cells is listed once, on the first of them.
    forEachClosedStep(
        "wall",
        (index, way) -> isWall(index, way) && (isOnEdge(index, way) || layout.offset(way) > 0),
        action);
    forEachClosedStep("forbid", (index, way) -> !isWall(index, way), action);
    Jumps jumps = Jumps.of(layout, portalsAndLinks);
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (jumps.linkCost(jump) == 0) {
        action.accept(
            ImmutableList.of(
                "portal",
                layout.cell(jumps.start(jump)),
                jumps.direction(jump),
                layout.cell(jumps.target(jump))));
      }
    }
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (jumps.linkCost(jump) != 0) {
        action.accept(
            ImmutableList.of(
                "link",
                layout.cell(jumps.start(jump)),
                layout.cell(jumps.target(jump)),
                jumps.linkCost(jump)));
      }
    }
  }

  private void forEachClosedStep(
      String name, BiPredicate<Integer, Direction> test, Consumer<List<Object>> action) {
    long[] cells = layout.newPlane();
    closed.values().forEach(some -> Bits.orInPlace(cells, some));
    Bits.forEach(
        cells,
        index -> {
          for (Direction way : closed.keySet()) {
            if (isClosed(index, way) && test.test(index, way)) {
              action.accept(ImmutableList.of(name, layout.cell(index), way));
            }
          }
        });
  }

  private boolean isClosed(int index, Direction way) {
    long[] cells = closed.get(way);
    return cells != null && Bits.get(cells, index);
  }

  private boolean isOnEdge(int index, Direction side) {
    return !layout.contains(
        layout.row(index) + side.rowStep(), layout.column(index) + side.columnStep());
  }

  /**
   * Returns whether a closed step is part of a wall. Inside the grid, that means closed both ways.
   */
  private boolean isWall(int index, Direction side) {
    if (!isOnEdge(index, side)) {
      return isClosed(index + layout.offset(side), side.opposite());
    }
    BitSet lanes = edgeWalls.get(side);
    return lanes != null && lanes.get(Lanes.of(layout, side).laneOf(index));
  }

  /** Returns a snapshot of the passages so far. */
  public Passages build() {
    Map<Direction, long[]> blocked = new EnumMap<>(Direction.class);
    Map<Direction, BitSet> noEntry = new EnumMap<>(Direction.class);
    Map<Direction, BitSet> noExit = new EnumMap<>(Direction.class);
    SortedMap<Long, Integer> jumps = new TreeMap<>(portalsAndLinks);
    Jumps given = Jumps.of(layout, portalsAndLinks);
    for (Direction way : Direction.values()) {
      Lanes lanes = Lanes.of(layout, way);
      long[] known = closed.get(way);
      long[] cells = known == null ? layout.newPlane() : known.clone();
      BitSet seals = wallsOn(way);
      if (wrapped.contains(way)) {
        addWrappedEdge(lanes, cells, jumps);
        seals.set(0, lanes.count());
      }
      addPortals(given, way, cells, jumps);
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
    return new Passages(layout, blocked, noEntry, noExit, Jumps.of(layout, jumps));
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
  private void addPortals(Jumps given, Direction way, long[] blocked, Map<Long, Integer> jumps) {
    for (int jump = 0; jump < given.size(); jump++) {
      if (given.linkCost(jump) != 0 || given.direction(jump) != way) {
        continue;
      }
      int from = given.start(jump);
      if (given.target(jump) == from + layout.offset(way)) {
        Bits.clear(blocked, from);
        jumps.remove(Jumps.stepKey(from, way));
      } else {
        Bits.set(blocked, from);
        jumps.put(Jumps.stepKey(from, way), given.target(jump));
      }
    }
  }

  /** Returns whether {@link #forEach} lists the same calls, for a grid of the same size. */
  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof BuilderCalls other
        && layout.equals(other.layout)
        && portalsAndLinks.equals(other.portalsAndLinks)
        && Arrays.stream(Direction.values()).allMatch(side -> agreesOn(side, other));
  }

  private boolean agreesOn(Direction side, BuilderCalls other) {
    return wrapped.contains(side) == other.wrapped.contains(side)
        && wallsOn(side).equals(other.wallsOn(side))
        && Arrays.equals(closed.get(side), other.closed.get(side));
  }

  @Override
  public int hashCode() {
    long hash = layout.hashCode();
    for (Direction side : Direction.values()) {
      hash = Hashes.combine(hash, Arrays.hashCode(closed.get(side)));
      hash = Hashes.combine(hash, 2L * wallsOn(side).hashCode() + (wrapped.contains(side) ? 1 : 0));
    }
    for (Map.Entry<Long, Integer> jump : portalsAndLinks.entrySet()) {
      hash = Hashes.combine(Hashes.combineWord(hash, jump.getKey()), jump.getValue());
    }
    return Long.hashCode(hash);
  }
}
