package io.github.gridphysics.gravity.internal.moves;

import java.util.Arrays;

/** The cells that move while a kernel plays its ticks again, numbered from 0. */
public final class MoveLog {
  final boolean withPaths;
  private LoggedMove[] moves = new LoggedMove[32];
  private int size;

  MoveLog(boolean withPaths) {
    this.withPaths = withPaths;
  }

  /** Starts to follow a cell that was on the board from the start, and returns its number. */
  public int follow(LaneGeometry lanes, int index) {
    return enter(lanes, index, 0);
  }

  /** Starts to follow a cell that enters at the end of a tick, and returns its number. */
  public int enter(LaneGeometry lanes, int spawner, int tick) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, size + size / 2);
    }
    moves[size] = new LoggedMove(lanes, spawner, tick, withPaths);
    return size++;
  }

  /** Returns the move of a cell. */
  public LoggedMove get(int number) {
    return moves[number];
  }

  int size() {
    return size;
  }
}
