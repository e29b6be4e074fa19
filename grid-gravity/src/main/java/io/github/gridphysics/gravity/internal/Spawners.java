package io.github.gridphysics.gravity.internal;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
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
        Bits.andNotInPlace(Bits.orInPlace(cells, lanes.shift(lanes.spread(cells, holes))), holes);
      }
      Bits.andInPlace(cells, board.unfixed());
    } else {
      cells = Bits.and(holes == null ? named : Bits.andNot(named, holes), board.unfixed());
      Bits.andNotInPlace(cells, lanes.shift(lanes.spread(cells, board.unfixed())));
    }
  }

  /** Returns the cells that spawn. */
  public long[] cells() {
    return cells;
  }

  /** Returns a new value for the spawner at a position. */
  public T next(int row, int column) {
    return source.next(row, column);
  }

  /** Makes values. */
  @FunctionalInterface
  public interface Source<T> {
    /** Returns a value, which is not the empty one, for the spawner at a position. */
    T next(int row, int column);
  }
}
