package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.PathBuilder;
import io.github.gridphysics.gravity.internal.PathSource;
import java.util.function.IntUnaryOperator;

/**
 * The paths of a new cell. It waits in a queue behind its spawner, which advances by one with each
 * cell that enters, and then goes on from the spawner like any other.
 */
public final class QueuedArrival implements PathSource {
  private final Direction toward;
  private final int place;
  private final IntUnaryOperator entryTicks;
  private final PathSource onward;

  /**
   * Takes the cell's place in the queue, from 1, and the tick at which the cell in each place
   * enters.
   */
  public QueuedArrival(
      Direction toward, int place, IntUnaryOperator entryTicks, PathSource onward) {
    this.toward = toward;
    this.place = place;
    this.entryTicks = entryTicks;
    this.onward = onward;
  }

  /**
   * Reports this arrival, which enters at {@code spawner} and travels {@code distance} from there.
   */
  public void report(MoveSource.Sink sink, Cell spawner, Cell to, int distance) {
    sink.accept(
        spawner.row() - place * toward.rowStep(),
        spawner.column() - place * toward.columnStep(),
        to.row(),
        to.column(),
        place + distance,
        this);
  }

  @Override
  public int entersAt() {
    return entryTicks.applyAsInt(place);
  }

  @Override
  public boolean teleportsAt(Cell from, Cell to, int tick) {
    return onward.teleportsAt(from, to, tick);
  }

  @Override
  public void trace(Cell from, Cell to, PathBuilder path) {
    int row = from.row();
    int column = from.column();
    for (int entered = 1; entered <= place; entered++) {
      for (int end = entryTicks.applyAsInt(entered); path.size() < end; ) {
        path.add(row, column);
      }
      row += toward.rowStep();
      column += toward.columnStep();
    }
    onward.trace(new Cell(row, column), to, path);
  }
}
