package io.github.gridphysics.gravity.internal;

import io.github.gridphysics.core.Cell;

/** Knows where a cell was at each tick between the ends of its move. Many moves may share one. */
public interface PathSource {
  /** Adds the place after each tick, from 0 to the cell's last move. */
  void trace(Cell from, Cell to, PathBuilder path);

  /** Returns the first tick after which the cell is on the board. */
  default int entersAt() {
    return 0;
  }

  /** Returns whether the cell takes a step that is not plain in a tick, which may be any number. */
  default boolean teleportsAt(Cell from, Cell to, int tick) {
    return false;
  }
}
