package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Layout;

/** The lanes of a board, place by place. Places are indexes of the grid. */
public interface LaneGeometry {
  /** Returns the dimensions. */
  Layout layout();

  /** Returns the place after this one in its segment. */
  int next(int index);

  /** Returns the place that is {@code count} places further along a segment. */
  int after(int index, int count);

  /** Returns the steps from a place to a later one of its segment, holes included. */
  int distance(int from, int to);

  /** Returns the direction in which a place sends its cell. */
  Direction direction(int index);

  /**
   * Returns whether the next step is a teleport, for a cell that has fallen this many places from
   * an index.
   */
  default boolean teleportsAfter(int index, int places) {
    return false;
  }
}
