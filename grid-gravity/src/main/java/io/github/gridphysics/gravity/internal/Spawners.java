package io.github.gridphysics.gravity.internal;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * Where new cells enter a board, and where their values come from.
 *
 * @param cells the cells that can spawn, with at most one in each segment
 * @param source supplies the new values
 */
@SuppressWarnings("ArrayRecordComponent") // These are never compared.
public record Spawners<T>(long[] cells, Source<T> source) {
  /**
   * Finds the spawners on straight lanes. In each segment, that is the top cell of {@code named}
   * that is neither fixed nor a hole. If {@code named} is null, it is each lane's first cell that
   * is not a hole.
   */
  public static <T> Spawners<T> of(Board<T> board, long @Nullable [] named, Source<T> source) {
    Lanes lanes = board.lanes();
    long[] holes = board.holes();
    if (named == null) {
      long[] cells = lanes.reversed().ends();
      if (holes != null) {
        Bits.andNotInPlace(Bits.orInPlace(cells, lanes.shift(lanes.spread(cells, holes))), holes);
      }
      return new Spawners<>(Bits.andInPlace(cells, board.unfixed()), source);
    }
    long[] cells = Bits.and(holes == null ? named : Bits.andNot(named, holes), board.unfixed());
    return new Spawners<>(
        Bits.andNotInPlace(cells, lanes.shift(lanes.spread(cells, board.unfixed()))), source);
  }

  /** Makes values. */
  @FunctionalInterface
  public interface Source<T> {
    /** Returns a value, which is not the empty one, for the spawner at a position. */
    T next(int row, int column);
  }
}
