package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows each cell that moves, as a kernel plays its ticks again. Positions are the grid's
 * indexes.
 */
public final class Journal {
  private final boolean withTurns;
  private final @Nullable Journey[] occupants;
  private final List<Journey> journeys = new ArrayList<>();
  private final Map<Integer, IntList> queues = new HashMap<>();

  /** The cells that have moved in this tick. All are lifted before any is set down. */
  private final List<Journey> lifted = new ArrayList<>();

  private int tick;

  Journal(Shape shape, boolean withTurns) {
    this.withTurns = withTurns;
    occupants = new Journey[shape.words() << 6];
  }

  /** Notes that a cell has gone on to the next place of its lane. */
  public void fall(int tick, int from, int to, int steps) {
    lift(tick, from).moveTo(tick, to, steps);
  }

  /** Notes that a cell has gone anywhere else, or by a step that is not plain. */
  public void turn(int tick, int from, int to, int steps, boolean teleports) {
    Journey journey = lift(tick, from);
    journey.moveTo(tick, to, steps);
    journey.noteTurn(teleports);
  }

  /** Notes that a new cell has entered, at the end of a tick. */
  public void enter(int tick, int spawner) {
    IntList queue = queues.computeIfAbsent(spawner, unused -> new IntList());
    queue.add(tick);
    occupants[spawner] = start(spawner, queue);
  }

  /** Returns the journeys, in the order in which they began. */
  List<Journey> journeys() {
    return journeys;
  }

  private Journey lift(int now, int from) {
    if (now != tick) {
      lifted.forEach(journey -> occupants[journey.end] = journey);
      lifted.clear();
      tick = now;
    }
    Journey known = occupants[from];
    Journey journey = known != null ? known : start(from, null);
    occupants[from] = null;
    lifted.add(journey);
    return journey;
  }

  private Journey start(int index, @Nullable IntList queue) {
    Journey journey = new Journey(journeys.size(), index, queue, withTurns);
    journeys.add(journey);
    return journey;
  }
}
