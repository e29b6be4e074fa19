package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.gravity.internal.Itinerary;

/**
 * The lanes of a board, place by place. As an itinerary it is that of a cell that goes on by one
 * place in every tick. Past the end of a lane come indexes that no plane has set.
 */
public interface Track extends Itinerary {
  /** Returns the place after one. */
  int next(int index);

  /** Returns the place before one. */
  int previous(int index);

  /** Returns the steps from a place to a later one of its segment, holes included. */
  int distance(int from, int to);

  /** Returns the direction in which a place sends its cell. */
  Direction direction(int index);
}
