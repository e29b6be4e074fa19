package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import org.jspecify.annotations.Nullable;

/**
 * The loose cells of each segment as ticks move them, and so the gaps. A segment's cells are listed
 * only once it is asked about.
 */
final class Stacks {
  private final Segments segments;
  private final long[] looseAtFirst;
  private final long @Nullable [] spawners;
  private final @Nullable Stack[] stacks;

  /** The cells of one segment. */
  static final class Stack {
    final int segment;

    /** The slots of the loose cells, the lowest first. Whatever enters does so above them all. */
    final IntList slots = new IntList();

    /** The slot of the spawner, or one past the last. */
    int spawner;

    /** The slot above which all places were gaps, when that was last asked. */
    int shade;

    /** How many cells are at rest, in the tick that is being played. */
    int resting;

    /** The last tick for which this has been woken. */
    int wokenFor;

    Stack(int segment) {
      this.segment = segment;
    }

    /** Returns the highest slot that holds a loose cell or the spawner, or one past the last. */
    int top() {
      return slots.isEmpty() ? spawner : Math.min(spawner, slots.get(slots.size() - 1));
    }
  }

  Stacks(Segments segments, long[] loose, long @Nullable [] spawners) {
    this.segments = segments;
    this.looseAtFirst = loose;
    this.spawners = spawners;
    stacks = new Stack[segments.count()];
  }

  Stack of(int segment) {
    Stack stack = stacks[segment];
    if (stack == null) {
      stack = new Stack(segment);
      stack.spawner = segments.last(segment) + 1;
      for (int slot = segments.last(segment); slot >= segments.first(segment); slot--) {
        int index = segments.cell(slot);
        if (Bits.get(looseAtFirst, index)) {
          stack.slots.add(slot);
        }
        stack.spawner = spawners != null && Bits.get(spawners, index) ? slot : stack.spawner;
      }
      stack.shade = stack.top();
      stacks[segment] = stack;
    }
    return stack;
  }

  /** Returns whether an index is an empty place that nothing will fall into. */
  boolean isGap(int index) {
    int slot = segments.slot(index);
    if (slot == 0) {
      return false;
    }
    Stack stack = of(segments.segment(slot));
    return segments.isOnRing(index) ? stack.slots.isEmpty() : slot < stack.top();
  }

  /** Returns whether a segment's spawner is empty, with no loose cell above it. */
  boolean isReady(Stack stack) {
    IntList slots = stack.slots;
    return stack.spawner <= segments.last(stack.segment)
        && (slots.isEmpty() || slots.get(slots.size() - 1) > stack.spawner);
  }
}
