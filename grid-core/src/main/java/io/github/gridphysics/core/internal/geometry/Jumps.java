package io.github.gridphysics.core.internal.geometry;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.Arrays;
import java.util.SortedMap;

/**
 * The connections between cells that are not neighbours: portals, steps across a wrapped edge, and
 * links. Jumps are numbered in the order of their start cells, with each cell's steps before its
 * links. They are found by binary search.
 */
public final class Jumps {
  /**
   * A key is a start cell and a slot. Slots 0 to 3 are the four steps. The slot of a link is this
   * number plus its target.
   */
  private static final int FIRST_LINK = 4;

  private static final ImmutableList<Direction> DIRECTIONS =
      ImmutableList.copyOf(Direction.values());

  static final Jumps NONE = new Jumps(0, ImmutableSortedMap.of());

  /** For each jump, its start and then its slot. */
  private final long[] keys;

  /** For each jump, the target of a step or the cost of a link. */
  private final int[] values;

  /** For each jump, its target and then its number, sorted. */
  private final long[] byTarget;

  private final long[] starts;
  private final long[] targets;
  private final boolean hasSteps;
  private final int highestLinkCost;

  /** Whether every jump is followed from its target to its start. */
  private final boolean reversed;

  private Jumps(Jumps other) {
    keys = other.keys;
    values = other.values;
    byTarget = other.byTarget;
    starts = other.starts;
    targets = other.targets;
    hasSteps = other.hasSteps;
    highestLinkCost = other.highestLinkCost;
    reversed = !other.reversed;
  }

  private Jumps(int words, SortedMap<Long, Integer> jumps) {
    reversed = false;
    keys = Longs.toArray(jumps.keySet());
    values = Ints.toArray(jumps.values());
    byTarget = new long[keys.length];
    starts = new long[words];
    targets = new long[words];
    boolean anyStep = false;
    int highest = 0;
    for (int jump = 0; jump < keys.length; jump++) {
      byTarget[jump] = key(target(jump), jump);
      Bits.set(starts, start(jump));
      Bits.set(targets, target(jump));
      anyStep |= linkCost(jump) == 0;
      highest = Math.max(highest, linkCost(jump));
    }
    hasSteps = anyStep;
    highestLinkCost = highest;
    Arrays.sort(byTarget);
  }

  /** Takes the target of each step and the cost of each link, by their keys. */
  static Jumps of(Layout layout, SortedMap<Long, Integer> jumps) {
    return jumps.isEmpty() ? NONE : new Jumps(layout.words(), jumps);
  }

  /** Returns a view in which each jump leads from its target to its start. */
  Jumps reversed() {
    return new Jumps(this);
  }

  @SuppressWarnings("EnumOrdinal") // Any order of the directions will do.
  static long stepKey(int from, Direction way) {
    return key(from, way.ordinal());
  }

  static long linkKey(int from, int to) {
    return key(from, FIRST_LINK + to);
  }

  private static long key(int high, int low) {
    return ((long) high << 32) | low;
  }

  /** Returns the number of jumps. */
  public int size() {
    return keys.length;
  }

  /** Returns whether any jump is a step rather than a link. */
  public boolean hasSteps() {
    return hasSteps;
  }

  /** Returns the highest cost of a link, or 0. */
  public int highestLinkCost() {
    return highestLinkCost;
  }

  /** Returns where a jump starts. */
  public int start(int jump) {
    return reversed ? builtTarget(jump) : builtStart(jump);
  }

  /** Returns where a jump leads. */
  public int target(int jump) {
    return reversed ? builtStart(jump) : builtTarget(jump);
  }

  private int builtStart(int jump) {
    return (int) (keys[jump] >>> 32);
  }

  private int builtTarget(int jump) {
    int slot = (int) keys[jump];
    return slot < FIRST_LINK ? values[jump] : slot - FIRST_LINK;
  }

  /** Returns the direction of a jump that is not a link, as it was built. */
  public Direction direction(int jump) {
    return DIRECTIONS.get((int) keys[jump]);
  }

  /**
   * Returns the cells at which a jump starts. There must be a jump, and the plane must not be
   * written.
   */
  public long[] starts() {
    return reversed ? targets : starts;
  }

  /** Returns the cells at which a jump starts or ends, in a new plane. There must be a jump. */
  long[] ends() {
    return Bits.or(starts, targets);
  }

  /** Returns the cost of a link, or 0 for a step. */
  public int linkCost(int jump) {
    return (int) keys[jump] < FIRST_LINK ? 0 : values[jump];
  }

  /** Returns the number of the k-th jump from a cell, or -1 if it has no more. */
  public int from(int index, int k) {
    return reversed ? findByTarget(index, k) : findByStart(index, k);
  }

  /** Returns the number of the k-th jump into a cell, or -1 if it has no more. */
  public int into(int index, int k) {
    return reversed ? findByStart(index, k) : findByTarget(index, k);
  }

  private int findByStart(int index, int k) {
    return Bits.get(starts, index) ? find(keys, index, k) : -1;
  }

  private int findByTarget(int index, int k) {
    int place = Bits.get(targets, index) ? find(byTarget, index, k) : -1;
    return place < 0 ? -1 : (int) byTarget[place];
  }

  private static int find(long[] sorted, int index, int k) {
    int found = Arrays.binarySearch(sorted, key(index, 0));
    int place = (found < 0 ? ~found : found) + k;
    return place < sorted.length && (sorted[place] >>> 32) == index ? place : -1;
  }

  /** Returns where a step jumps to, or {@link Passages#NOWHERE} if it does not. */
  int step(int index, Direction way) {
    checkState(!reversed, "a reversed step may lead to several cells");
    int jump = Bits.get(starts, index) ? Arrays.binarySearch(keys, stepKey(index, way)) : -1;
    return jump < 0 ? Passages.NOWHERE : values[jump];
  }
}
