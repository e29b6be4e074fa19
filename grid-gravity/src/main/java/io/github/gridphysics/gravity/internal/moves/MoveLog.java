package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.internal.base.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The cells that move while a kernel plays its ticks again, numbered from 0. */
public final class MoveLog {
  private final boolean withPaths;
  private final List<LoggedMove> moves = new ArrayList<>(32);

  /** For each spawner, the ticks at which its cells have entered. */
  private final Map<Integer, IntList> queues = new HashMap<>();

  MoveLog(boolean withPaths) {
    this.withPaths = withPaths;
  }

  /** Starts to follow a cell that was on the board from the start, and returns its number. */
  public int follow(LaneLayout lanes, int index) {
    moves.add(new LoggedMove(lanes, index, null, withPaths));
    return moves.size() - 1;
  }

  /** Starts to follow a cell that enters at the end of a tick, and returns its number. */
  public int enter(LaneLayout lanes, int spawner, int tick) {
    IntList queue = queues.computeIfAbsent(spawner, unused -> new IntList());
    queue.add(tick);
    moves.add(new LoggedMove(lanes, spawner, queue, withPaths));
    return moves.size() - 1;
  }

  /** Returns the move of a cell. */
  public LoggedMove get(int number) {
    return moves.get(number);
  }

  int size() {
    return moves.size();
  }
}
