package io.github.gridphysics.core.internal.geometry;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The internal form of a topology: an ordinary grid, minus the steps that are <i>blocked</i>, plus
 * some {@link Jumps}. A step into a portal is both blocked and a jump.
 *
 * <pre>{@code
 * A | B   C     blocked to the RIGHT: A and B     B -> A is a jump
 *     '-> A     blocked to the LEFT:  B
 * }</pre>
 */
public final class Passages {
  /** Where a closed step leads. No plane has it set. */
  public static final int NOWHERE = -1;

  private final Shape shape;
  private final Map<Direction, long[]> blocked;

  /** For each side, the lanes by which the outside cannot come in. */
  private final Map<Direction, BitSet> noEntry;

  /** For each side, the lanes by which nothing can leave the grid. */
  private final Map<Direction, BitSet> noExit;

  private final Jumps jumps;

  /**
   * The two results of {@link #twoWaySteps}, computed on first use. Threads may race, since they
   * compute equal planes.
   */
  private volatile long @Nullable [][] twoWay;

  /** The maps have no empty entries, and no step off the grid counts as blocked. */
  Passages(
      Shape shape,
      Map<Direction, long[]> blocked,
      Map<Direction, BitSet> noEntry,
      Map<Direction, BitSet> noExit,
      Jumps jumps) {
    this.shape = shape;
    this.blocked = blocked;
    this.noEntry = noEntry;
    this.noExit = noExit;
    this.jumps = jumps;
  }

  /** Returns the passages of an ordinary grid. */
  public static Passages plain(Shape shape) {
    return new Passages(shape, ImmutableMap.of(), ImmutableMap.of(), ImmutableMap.of(), Jumps.NONE);
  }

  /**
   * Returns these passages with every step and link turned round, and entrances and exits
   * exchanged. A flood or a search needs nothing else to run backward. Several portals may lead to
   * one cell, so the result does not support {@link #step}.
   */
  public Passages reversed() {
    Map<Direction, long[]> turned = new EnumMap<>(Direction.class);
    blocked.forEach((way, cells) -> turned.put(way.opposite(), Lanes.of(shape, way).shift(cells)));
    return new Passages(
        shape, turned, /* noEntry= */ noExit, /* noExit= */ noEntry, jumps.reversed());
  }

  /** Returns the dimensions. */
  public Shape shape() {
    return shape;
  }

  /** Returns the portals, the steps across wrapped edges, and the links. */
  public Jumps jumps() {
    return jumps;
  }

  /**
   * Returns whether every step is an ordinary step. There may still be links, and walls on the
   * edge.
   */
  public boolean hasPlainSteps() {
    return blocked.isEmpty() && !jumps.hasSteps();
  }

  /** Returns whether this is an ordinary grid in every way. */
  public boolean isPlain() {
    return blocked.isEmpty() && noEntry.isEmpty() && jumps.size() == 0;
  }

  /**
   * Returns the cells that have a neighbour in this direction but cannot step to it, or null if
   * there are none.
   */
  public long @Nullable [] blocked(Direction way) {
    return blocked.get(way);
  }

  /** Returns where a step leads, or {@link #NOWHERE}. */
  public int step(int index, Direction way) {
    return isPlain(index, way) ? index + shape.offset(way) : jumps.step(index, way);
  }

  /** Returns whether a step leads to the neighbour on that side. */
  public boolean isPlain(int index, Direction way) {
    long[] cells = blocked.get(way);
    return shape.contains(shape.row(index) + way.rowStep(), shape.column(index) + way.columnStep())
        && (cells == null || !Bits.get(cells, index));
  }

  /** Returns a new plane of the cells that are one ordinary step from {@code cells}. */
  public long[] stepAll(long[] cells, Direction way) {
    long[] closed = blocked.get(way);
    return Lanes.of(shape, way).shift(closed == null ? cells : Bits.andNot(cells, closed));
  }

  /**
   * Returns the cells with an ordinary step to the next cell, and an ordinary step back. The plane
   * must not be written.
   *
   * @param axis 0 for the next cell on the right, and 1 for the next cell below
   */
  public long[] twoWaySteps(int axis) {
    long[][] known = twoWay;
    if (known == null) {
      known =
          new long[][] {
            stepAll(stepAll(shape.all(), RIGHT), LEFT), stepAll(stepAll(shape.all(), DOWN), UP)
          };
      twoWay = known;
    }
    return known[axis];
  }

  /** Returns true only if every step has a step back. It is false if there is any jump. */
  public boolean areTwoWay() {
    if (blocked.isEmpty() || jumps.size() > 0) {
      return jumps.size() == 0;
    }
    long steps = 0;
    for (Direction way : Direction.values()) {
      steps += Bits.count(stepAll(shape.all(), way));
    }
    return steps == 2L * (Bits.count(twoWaySteps(0)) + Bits.count(twoWaySteps(1)));
  }

  /** Returns a new plane of the cells at which a flood comes in from outside on these sides. */
  public long[] entrances(Set<Direction> sides) {
    long[] cells = shape.newPlane();
    for (Direction side : sides) {
      Lanes lanes = Lanes.of(shape, side);
      BitSet closed = noEntry.get(side);
      if (closed == null) {
        lanes.addEnds(cells);
        continue;
      }
      for (int lane = closed.nextClearBit(0);
          lane < lanes.count();
          lane = closed.nextClearBit(lane + 1)) {
        Bits.set(cells, lanes.end(lane));
      }
    }
    return cells;
  }

  /** Throws unless this topology has the same size as the grid. */
  public void checkFits(Shape grid) {
    grid.checkSame("topology", shape);
  }
}
