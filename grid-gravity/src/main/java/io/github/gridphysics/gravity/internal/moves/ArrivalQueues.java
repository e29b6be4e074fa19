package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.PathList;
import io.github.gridphysics.gravity.internal.PathSource;
import org.jspecify.annotations.Nullable;

/**
 * Reports new cells. Each waits in a queue behind its spawner, which advances by one with each cell
 * that enters. From the spawner on, it moves like any other cell.
 */
public final class ArrivalQueues {
  private final Layout layout;
  private final MoveSource.Sink sink;

  /**
   * For each spawner, by its number in reading order among all cells, the last cell that entered.
   */
  private final @Nullable Arrival[] latest;

  /** Starts with no cell entered. */
  public ArrivalQueues(Layout layout, MoveSource.Sink sink) {
    this.layout = layout;
    this.sink = sink;
    latest = new Arrival[layout.cells()];
  }

  /**
   * Reports the next cell of a spawner. It enters at the end of a tick, and then travels {@code
   * distance} to the index {@code to}.
   */
  public void report(
      int spawner, Direction toward, int tick, int to, int distance, PathSource onward) {
    int row = layout.row(spawner);
    int column = layout.column(spawner);
    Arrival arrival =
        new Arrival(latest[row * layout.columns() + column], spawner, toward, tick, onward);
    latest[row * layout.columns() + column] = arrival;
    sink.accept(
        row - arrival.place * toward.rowStep(),
        column - arrival.place * toward.columnStep(),
        layout.row(to),
        layout.column(to),
        arrival.place + distance,
        arrival);
  }

  private static final class Arrival implements PathSource {
    /** The cell just in front of this one in the queue, if there is one. */
    final @Nullable Arrival inFront;

    /** Its place in the queue, from 1. */
    final int place;

    final int spawner;
    final Direction toward;
    final int entersAt;
    final PathSource onward;

    Arrival(
        @Nullable Arrival inFront, int spawner, Direction toward, int entersAt, PathSource onward) {
      this.spawner = spawner;
      this.inFront = inFront;
      this.toward = toward;
      this.entersAt = entersAt;
      this.onward = onward;
      place = inFront == null ? 1 : inFront.place + 1;
    }

    @Override
    public int entersAt() {
      return entersAt;
    }

    @Override
    public int lastTick(int from, int to, int firstTick) {
      return onward.lastTick(spawner, to, entersAt);
    }

    @Override
    public int indexAt(int from, int firstTick, int tick) {
      return onward.indexAt(spawner, entersAt, tick);
    }

    @Override
    public boolean teleportsAt(int tick) {
      return onward.teleportsAt(tick);
    }

    @Override
    public long[] trace(int fromRow, int fromColumn, int toRow, int toColumn, int firstTick) {
      int row = fromRow + place * toward.rowStep();
      int column = fromColumn + place * toward.columnStep();
      long[] path = onward.trace(row, column, toRow, toColumn, entersAt);
      // Going back in time, the cell is one place further back for each cell that has yet to enter.
      // The loop counts up, because the JIT recompiles the caller if a countdown ever starts at 0.
      Arrival waiting = this;
      for (int back = 0; back < entersAt; back++) {
        int tick = entersAt - 1 - back;
        if (waiting != null && waiting.entersAt > tick) {
          waiting = waiting.inFront;
          row -= toward.rowStep();
          column -= toward.columnStep();
        }
        path[tick] = PathList.pack(row, column);
      }
      return path;
    }
  }
}
