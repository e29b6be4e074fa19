package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import org.jspecify.annotations.Nullable;

/** Where new cells enter a board, and where their values come from. */
public final class Spawners<T> {
  private final long[] cells;
  private final Source<T> source;

  /**
   * Finds the cells that can spawn: in each segment, the top one of {@code named} that is neither
   * fixed nor a hole. If that is null, it is each lane's first cell that is not a hole.
   */
  public Spawners(Board<T> board, long @Nullable [] named, Source<T> source) {
    this.source = source;
    Lanes lanes = board.lanes();
    long[] holes = board.holes();
    if (named == null) {
      cells = lanes.reversed().ends();
      if (holes != null) {
        Bits.remove(Bits.add(cells, lanes.shift(lanes.spread(cells, holes))), holes);
      }
      Bits.retain(cells, board.open());
    } else {
      cells = Bits.and(holes == null ? named : Bits.andNot(named, holes), board.open());
      Bits.remove(cells, lanes.shift(lanes.spread(cells, board.open())));
    }
  }

  long[] cells() {
    return cells;
  }

  T next(int row, int column) {
    return source.next(row, column);
  }

  /** Makes values. */
  @FunctionalInterface
  public interface Source<T> {
    /** Returns a value, which is not the empty one, for the spawner at a position. */
    T next(int row, int column);
  }
}
