package io.github.gridphysics.core.internal.geometry;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * The calls that built a topology, without their order or their repeats. {@link Passages} is not
 * enough to save a topology, because a call that has no effect now may have one after a later call.
 */
public final class BuilderCalls {
  private final Shape shape;
  private final Set<Direction> wrapped;
  private final Map<Direction, long[]> closed;
  private final Map<Direction, BitSet> edgeWalls;
  private final Jumps portalsAndLinks;

  /** Takes ownership of the collections. The caller must not keep them. */
  BuilderCalls(
      Shape shape,
      Set<Direction> wrapped,
      Map<Direction, long[]> closed,
      Map<Direction, BitSet> edgeWalls,
      Jumps portalsAndLinks) {
    this.shape = shape;
    this.wrapped = wrapped;
    this.closed = closed;
    this.edgeWalls = edgeWalls;
    this.portalsAndLinks = portalsAndLinks;
  }

  /**
   * Makes equivalent calls on a receiver: one kind after another, and each kind in reading order.
   */
  public void replay(Receiver receiver) {
    for (Direction side : ImmutableList.of(DOWN, RIGHT)) {
      if (wrapped.contains(side)) {
        receiver.wrap(side);
      }
    }
    forEachClosedStep(
        (index, way) -> {
          // A wall between two cells is written once, on the first of them.
          if (isWall(index, way) && (isOnEdge(index, way) || shape.offset(way) > 0)) {
            receiver.wall(index, way);
          }
        });
    forEachClosedStep(
        (index, way) -> {
          if (!isWall(index, way)) {
            receiver.forbid(index, way);
          }
        });
    Jumps jumps = portalsAndLinks;
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (jumps.linkCost(jump) == 0) {
        receiver.portal(jumps.start(jump), jumps.direction(jump), jumps.target(jump));
      }
    }
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (jumps.linkCost(jump) != 0) {
        receiver.link(jumps.start(jump), jumps.target(jump), jumps.linkCost(jump));
      }
    }
  }

  private void forEachClosedStep(BiConsumer<Integer, Direction> action) {
    long[] cells = shape.newPlane();
    closed.values().forEach(some -> Bits.orInPlace(cells, some));
    Bits.forEach(
        cells,
        index -> {
          for (Direction way : closed.keySet()) {
            if (isClosed(index, way)) {
              action.accept(index, way);
            }
          }
        });
  }

  private boolean isClosed(int index, Direction way) {
    long[] cells = closed.get(way);
    return cells != null && Bits.get(cells, index);
  }

  private boolean isOnEdge(int index, Direction side) {
    return !shape.contains(
        shape.row(index) + side.rowStep(), shape.column(index) + side.columnStep());
  }

  /**
   * Returns whether a closed step is part of a wall. Inside the grid, that means closed both ways.
   */
  private boolean isWall(int index, Direction side) {
    if (!isOnEdge(index, side)) {
      return isClosed(index + shape.offset(side), side.opposite());
    }
    BitSet lanes = edgeWalls.get(side);
    return lanes != null && lanes.get(Lanes.of(shape, side).laneOf(index));
  }

  /** Takes the calls of a topology's builder, with cells as indexes. */
  public interface Receiver {
    /** Joins a side to the opposite one. */
    void wrap(Direction side);

    /** Closes the steps across one side of a cell. */
    void wall(int index, Direction side);

    /** Closes one step. */
    void forbid(int index, Direction way);

    /** Sends one step elsewhere. */
    void portal(int from, Direction way, int to);

    /** Adds a link. */
    void link(int from, int to, int cost);
  }
}
