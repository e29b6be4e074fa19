package io.github.gridphysics.gravity.internal.moves;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.gravity.internal.Trail;
import org.jspecify.annotations.Nullable;

/**
 * Where one cell went. Of its path only the waits and the <i>turns</i> are kept, a turn being any
 * move but that to the next place of its lane. Between those it falls.
 */
final class Journey {
  final int number;
  final int start;

  /** For a new cell, the ticks at which all the cells of its spawner enter. */
  final @Nullable IntList queue;

  /** For a new cell, its place in that queue, from 1. */
  final int place;

  int end;
  int distance;
  private int lastTick;

  /**
   * Pairs of a tick and an event: minus the length of a wait, or twice the index that a turn leads
   * to, plus 1 if it teleports.
   */
  private final @Nullable IntList events;

  Journey(int number, int start, @Nullable IntList queue, boolean withTurns) {
    this.number = number;
    this.start = start;
    this.queue = queue;
    place = queue == null ? 0 : queue.size();
    end = start;
    lastTick = entersAt();
    events = withTurns ? new IntList(4) : null;
  }

  private int entersAt() {
    return queue == null ? 0 : queue.get(place - 1);
  }

  void moveTo(int tick, int to, int steps) {
    if (tick > lastTick + 1) {
      note(lastTick + 1, lastTick + 1 - tick);
    }
    lastTick = tick;
    end = to;
    distance += steps;
  }

  /** Notes that the last move was a turn. */
  void noteTurn(boolean teleports) {
    note(lastTick, 2 * end + (teleports ? 1 : 0));
  }

  /** Returns whether the cell teleports, so many ticks after it is first on the board. */
  boolean teleportsAfter(int ticks) {
    IntList known = checkNotNull(events);
    int low = 0;
    int high = known.size() / 2;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int tick = known.get(2 * middle) - entersAt();
      if (tick == ticks) {
        return known.get(2 * middle + 1) % 2 == 1;
      }
      low = tick < ticks ? middle + 1 : low;
      high = tick < ticks ? high : middle;
    }
    return false;
  }

  private void note(int tick, int event) {
    if (events != null) {
      events.add(tick);
      events.add(event);
    }
  }

  /** Adds the path from the tick at which the cell is on the board. */
  void trace(Shape shape, Track lane, Trail path) {
    IntList known = checkNotNull(events);

    int index = start;
    path.add(shape.cell(index));
    for (int tick = entersAt() + 1, next = 0, waits = 0; tick <= lastTick; tick++) {
      boolean turns = false;
      if (next < known.size() && known.get(next) == tick) {
        int event = known.get(next + 1);
        next += 2;
        turns = event >= 0;
        index = turns ? event >> 1 : index;
        waits = turns ? 0 : -event;
      }
      index = turns || waits-- > 0 ? index : lane.next(index);
      path.add(shape.cell(index));
    }
  }
}
