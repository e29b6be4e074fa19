package io.github.gridphysics.core.internal.geometry;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.Hashes;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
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

  private final Layout layout;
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

  // These two are also computed on first use, and immutable.
  private volatile @Nullable Passages reversed;
  private volatile @Nullable Boolean allTwoWay;

  /** The maps have no empty entries, and no step off the grid counts as blocked. */
  Passages(
      Layout layout,
      Map<Direction, long[]> blocked,
      Map<Direction, BitSet> noEntry,
      Map<Direction, BitSet> noExit,
      Jumps jumps) {
    this.layout = layout;
    this.blocked = blocked;
    this.noEntry = noEntry;
    this.noExit = noExit;
    this.jumps = jumps;
  }

  /** Returns the passages of an ordinary grid. */
  public static Passages ordinary(Layout layout) {
    return new Passages(
        layout, ImmutableMap.of(), ImmutableMap.of(), ImmutableMap.of(), Jumps.NONE);
  }

  /**
   * Returns these passages with every step and link turned round, and entrances and exits
   * exchanged. A flood or a search needs nothing else to run backward. Several portals may lead to
   * one cell, so the result does not support {@link #step}.
   */
  public Passages reversed() {
    Passages known = (isOrdinaryGrid() && noExit.isEmpty()) ? this : reversed;
    if (known == null) {
      known = turnRound();
      reversed = known;
    }
    return known;
  }

  private Passages turnRound() {
    Map<Direction, long[]> turned = new EnumMap<>(Direction.class);
    blocked.forEach((way, cells) -> turned.put(way.opposite(), Lanes.of(layout, way).shift(cells)));
    return new Passages(
        layout, turned, /* noEntry= */ noExit, /* noExit= */ noEntry, jumps.reversed());
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Returns the portals, the steps across wrapped edges, and the links. */
  public Jumps jumps() {
    return jumps;
  }

  /**
   * Returns whether every step is an ordinary step. There may still be links, and walls on the
   * edge.
   */
  public boolean hasOrdinarySteps() {
    return blocked.isEmpty() && !jumps.hasSteps();
  }

  /** Returns whether this is an ordinary grid in every way. */
  public boolean isOrdinaryGrid() {
    return blocked.isEmpty() && noEntry.isEmpty() && jumps.size() == 0;
  }

  /**
   * Returns the cells that have a neighbour in this direction but cannot step to it, or null if
   * there are none.
   */
  public long @Nullable [] blocked(Direction way) {
    return blocked.get(way);
  }

  /**
   * Returns a new plane of the cells that have a neighbour on one side, but no ordinary step to it
   * or from it.
   */
  public long[] walls(Direction side) {
    long[] there = blocked.get(side);
    long[] back = blocked.get(side.opposite());
    return there == null || back == null
        ? layout.newPlane()
        : Bits.andInPlace(Lanes.of(layout, side.opposite()).shift(back), there);
  }

  /** Returns where a step leads, or {@link #NOWHERE}. */
  public int step(int index, Direction way) {
    return isOrdinaryStep(index, way) ? index + layout.offset(way) : jumps.step(index, way);
  }

  /** Returns whether a step leads to the neighbour on that side. */
  public boolean isOrdinaryStep(int index, Direction way) {
    long[] cells = blocked.get(way);
    return layout.contains(
            layout.row(index) + way.rowStep(), layout.column(index) + way.columnStep())
        && (cells == null || !Bits.get(cells, index));
  }

  /** Returns a new plane of the cells that are one ordinary step from {@code cells}. */
  public long[] stepAll(long[] cells, Direction way) {
    long[] closed = blocked.get(way);
    return Lanes.of(layout, way).shift(closed == null ? cells : Bits.andNot(cells, closed));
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
            stepAll(stepAll(layout.all(), RIGHT), LEFT), stepAll(stepAll(layout.all(), DOWN), UP)
          };
      twoWay = known;
    }
    return known[axis];
  }

  /** Returns whether every step and link has a step or link back. */
  public boolean areTwoWay() {
    Boolean known = (blocked.isEmpty() && jumps.size() == 0) ? Boolean.TRUE : allTwoWay;
    if (known == null) {
      known = findTwoWay();
      allTwoWay = known;
    }
    return known;
  }

  /** Returns whether each way in on these sides is also a way out. */
  public boolean areTwoWayOn(Set<Direction> sides) {
    for (Direction side : sides) {
      if (!Objects.equals(noEntry.get(side), noExit.get(side))) {
        return false;
      }
    }
    return true;
  }

  private boolean findTwoWay() {
    Set<Long> jumped = new HashSet<>();
    for (int jump = 0; jump < jumps.size(); jump++) {
      jumped.add(pair(jumps.start(jump), jumps.target(jump)));
    }
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (!jumped.contains(pair(jumps.target(jump), jumps.start(jump)))) {
        return false;
      }
    }
    // Every jump has a jump back, so only a jump along it can make up for a one-way step.
    for (Direction way : Direction.values()) {
      long[] closed = blocked.getOrDefault(way.opposite(), layout.newPlane());
      long[] oneWay = Bits.andInPlace(stepAll(layout.all(), way), closed);
      for (int word = 0; word < oneWay.length; word++) {
        for (long bits = oneWay[word]; bits != 0; bits &= bits - 1) {
          int end = Bits.firstIndex(word, bits);
          if (!jumped.contains(pair(end, end - layout.offset(way)))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Mixes two indexes into a number that no other two give. */
  private static long pair(int from, int to) {
    return Hashes.combineWord(0, ((long) from << 32) | to);
  }

  /** Returns a new plane of the cells at which a flood comes in from outside on these sides. */
  public long[] entrances(Set<Direction> sides) {
    long[] cells = layout.newPlane();
    for (Direction side : sides) {
      Lanes lanes = Lanes.of(layout, side);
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
  public void checkFits(Layout grid) {
    grid.checkSame("topology", layout);
  }
}
