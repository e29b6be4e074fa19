package io.github.gridphysics.core.internal.geometry;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import java.util.Arrays;
import java.util.SortedMap;

/**
 * The ways that leave the lattice: portals, the steps across a seam, and links. They are numbered
 * in the order of their starts, with each cell's steps before its links, and found by binary
 * search.
 */
public final class Jumps {
  /** The slots below this are those of the four steps. That of a link is this plus its target. */
  private static final int FIRST_LINK = 4;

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
  private final int dearestLink;

  /** Takes the value for each key. */
  Jumps(int words, SortedMap<Long, Integer> jumps) {
    keys = Longs.toArray(jumps.keySet());
    values = Ints.toArray(jumps.values());
    byTarget = new long[keys.length];
    starts = new long[words];
    targets = new long[words];
    boolean anyStep = false;
    int dearest = 0;
    for (int jump = 0; jump < keys.length; jump++) {
      byTarget[jump] = key(target(jump), jump);
      Bits.set(starts, start(jump));
      Bits.set(targets, target(jump));
      anyStep |= linkCost(jump) == 0;
      dearest = Math.max(dearest, linkCost(jump));
    }
    hasSteps = anyStep;
    dearestLink = dearest;
    Arrays.sort(byTarget);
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

  /** Returns whether any is a step, and not a link. */
  public boolean hasSteps() {
    return hasSteps;
  }

  /** Returns the highest cost of a link, or 0. */
  public int dearestLink() {
    return dearestLink;
  }

  /** Returns where a jump starts. */
  public int start(int jump) {
    return (int) (keys[jump] >>> 32);
  }

  /** Returns where a jump leads. */
  public int target(int jump) {
    int slot = (int) keys[jump];
    return slot < FIRST_LINK ? values[jump] : slot - FIRST_LINK;
  }

  /** Returns the cost of a link, or 0 for a step. */
  public int linkCost(int jump) {
    return (int) keys[jump] < FIRST_LINK ? 0 : values[jump];
  }

  /** Returns the number of the k-th jump from a cell, or -1 if it has no more. */
  public int from(int index, int k) {
    return Bits.get(starts, index) ? find(keys, index, k) : -1;
  }

  /** Returns the number of the k-th jump into a cell, or -1 if it has no more. */
  public int into(int index, int k) {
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
    int jump = Bits.get(starts, index) ? Arrays.binarySearch(keys, stepKey(index, way)) : -1;
    return jump < 0 ? Passages.NOWHERE : values[jump];
  }
}
