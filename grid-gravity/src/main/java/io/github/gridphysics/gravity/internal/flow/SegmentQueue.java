package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.base.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The loose cells of one segment. Falling never changes their order, so they are a queue, and a
 * falling cell needs no work in a tick.
 *
 * <p>Cells are numbered from the lowest, and heights count from the segment's last place. Each cell
 * has a <i>key</i>: the height from which it began to fall, plus the ticks that had passed then.
 * After t ticks, cell k is at the height {@code max(k, key - t)}.
 *
 * <pre>{@code
 * height   t = 0   t = 1   t = 2
 * 3        B       .       .        B is cell 1, with the key 3
 * 2        .       B       .
 * 1        A       .       B        A is cell 0, with the key 1
 * 0        .       A       A
 * }</pre>
 */
final class SegmentQueue {
  /** The slot at height 0. */
  final int bottom;

  final int length;

  /** The height of the spawner, or -1. */
  final int spawner;

  /** For each cell, its key and then its payload, an int that the kernel moves with the cell. */
  private final long[] cells;

  int size;

  /** How many of the lowest cells have never moved, and have not been read from the planes. */
  int unread;

  /** How many of the lowest cells are at rest. */
  int resting;

  /** How many of the lowest cells are at rest, and known to be unable to leave. */
  int checked;

  /** Every place from this height up is a gap. */
  int lowestGap;

  /** The range of heights at which a cell has ever had a gap to move into. */
  int lowestExit = Integer.MAX_VALUE;

  int highestExit = -1;

  /** The heights of the places that a denied slide depends on, or null if there are none. */
  @Nullable IntList watched;

  boolean awake;

  /** The payload of the cell that is leaving in this tick. */
  int leavingPayload;

  /** Creates the queue of a segment that is full. */
  SegmentQueue(int bottom, int length, int spawner) {
    this.bottom = bottom;
    this.length = length;
    this.spawner = spawner;
    cells = new long[length];
    size = length;
    unread = length;
    resting = length;
    checked = length;
    lowestGap = length;
  }

  /** Keeps only the cells below a height, which must all be at rest. */
  void cutAt(int height) {
    size = height;
    resting = height;
    checked = height;
    unread = Math.min(unread, height);
  }

  /** Adds a cell above all the others. */
  void push(int payload, int key) {
    set(size++, payload, key);
  }

  void set(int k, int payload, int key) {
    cells[k] = ((long) key << 32) | (payload & 0xFFFFFFFFL);
  }

  int payload(int k) {
    return (int) cells[k];
  }

  /** Returns the key of a cell, which is 0 if it has not been read. */
  int key(int k) {
    return (int) (cells[k] >>> 32);
  }

  int height(int k, int tick) {
    return Math.max(k, key(k) - tick);
  }

  /** Returns the height of the highest cell, or -1. */
  int top(int tick) {
    return size == 0 ? -1 : height(size - 1, tick);
  }

  /** Counts the cells that have come to rest. */
  void land(int tick) {
    while (resting < size && key(resting) - tick <= resting) {
      resting++;
    }
  }

  /** Returns the number of the cell at a height, or -1, by binary search. */
  int cellAt(int height, int tick) {
    int low = Math.min(resting, height);
    int high = Math.min(size - 1, height);
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (height(middle, tick) < height) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < size && height(low, tick) == height ? low : -1;
  }
}
