package io.github.gridphysics.gravity.internal.cells;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.IntList;
import io.github.gridphysics.core.internal.bits.Orientation;
import io.github.gridphysics.gravity.internal.StraightFall;
import java.util.ArrayList;
import java.util.List;

/**
 * The paths of all cells, from one replay. Only a <i>turn</i> is noted: a slide, or the move that
 * ends a wait. Between turns a cell falls straight.
 */
final class SlidePaths implements SlideReplay.Follower {
  // A turn is these ints in a row. Offset 0 is unused, so that 0 can end a list.
  private static final int EARLIER = 0;
  private static final int TICK = 1;

  /**
   * Four times the index at which the turn starts, plus 1 more than its side. It may be unsigned.
   */
  private static final int START = 2;

  private final Orientation view;
  private final StraightFall straight;
  private final IntList turns = new IntList();
  private final int[] lastTurn;
  private final int[] lastTick;

  SlidePaths(SlideReplay replay) {
    view = replay.view();
    straight = new StraightFall(replay.board().lanes(), replay.board().holes());
    lastTurn = new int[replay.cellCount()];
    lastTick = new int[replay.cellCount()];
    turns.add(0);
    replay.play(this);
  }

  @Override
  public void moved(int cell, int tick, int from, int side, int to) {
    if (side != 0 || tick != lastTick[cell] + 1) {
      int turn = turns.size();
      turns.add(lastTurn[cell]);
      turns.add(tick);
      turns.add((from << 2) | (side + 1));
      lastTurn[cell] = turn;
    }
    lastTick[cell] = tick;
  }

  @Override
  public void entered(int cell, int tick, int spawner) {
    lastTick[cell] = tick;
  }

  /** Returns the path of a cell that is at {@code from} after {@code startTick}. */
  ImmutableList<Cell> path(int cell, int startTick, Cell from, Cell to) {
    IntList pending = new IntList();
    for (int turn = lastTurn[cell]; turn != 0; turn = turns.get(turn + EARLIER)) {
      pending.add(turn);
    }
    List<Cell> path = new ArrayList<>();
    int index = view.index(from.row(), from.column());
    while (!pending.isEmpty()) {
      int turn = pending.removeLast();
      int start = turns.get(turn + START) >>> 2;
      int side = (turns.get(turn + START) & 3) - 1;
      fall(index, start, path);
      while (startTick + path.size() < turns.get(turn + TICK)) {
        path.add(path.get(path.size() - 1));
      }
      index = side == 0 ? straight.next(start) : start + view.shape().pitch() + side;
    }
    fall(index, view.index(to.row(), to.column()), path);
    return ImmutableList.copyOf(path);
  }

  /** Adds the places of a straight fall, with both its ends. */
  private void fall(int from, int to, List<Cell> path) {
    for (int index = from; index != to; index = straight.next(index)) {
      path.add(view.cell(index));
    }
    path.add(view.cell(to));
  }
}
