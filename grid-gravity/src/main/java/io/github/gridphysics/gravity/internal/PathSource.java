package io.github.gridphysics.gravity.internal;

/** Knows where a cell was at each tick between the ends of its move. Many moves may share one. */
public interface PathSource {
  /**
   * Returns the {@linkplain PathList#pack packed} position after each tick, up to the cell's last
   * move. The cell is at its first position after {@code firstTick}, and earlier entries are left
   * for the caller to fill.
   */
  long[] trace(int fromRow, int fromColumn, int toRow, int toColumn, int firstTick);

  /**
   * Returns the tick of the last step of a cell that is at the index {@code from} after {@code
   * firstTick}.
   */
  int lastTick(int from, int to, int firstTick);

  /**
   * Returns the index of the cell after a tick, without tracing its whole path. The tick must be
   * from {@link #entersAt} up to {@link #lastTick}.
   */
  int indexAt(int from, int firstTick, int tick);

  /** Returns the first tick after which the cell is on the board. */
  default int entersAt() {
    return 0;
  }

  /** Returns whether the cell teleports in a tick. The tick may be outside the path. */
  default boolean teleportsAt(int tick) {
    return false;
  }
}
