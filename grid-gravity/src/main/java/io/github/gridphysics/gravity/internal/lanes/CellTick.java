package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.LaneMoves;

/** One tick of cell gravity: each cell with a free place somewhere below moves on by one place. */
public final class CellTick {
  private CellTick() {}

  /** Plays the tick, in a few passes. */
  public static <T> Outcome<T> step(Board<T> board) {
    long[] falling = falling(board);
    return Bits.isEmpty(falling) ? board.still() : advance(board, falling);
  }

  /** Returns the loose cells that are not at rest, in a new plane. */
  static long[] falling(Board<?> board) {
    long[] free = board.free();
    return Bits.andInPlace(
        board.lanes().reversed().spread(free, board.unfixed(), free), board.filled());
  }

  /** Moves some loose cells by one place each. */
  public static <T> Outcome<T> advance(Board<T> board, long[] falling) {
    Lanes lanes = board.lanes();
    long[] holes = board.holes();
    long[][] planes = new long[board.planes().length][];
    for (int p = 0; p < planes.length; p++) {
      long[] payload = new long[falling.length];
      for (int i = 0; i < payload.length; i++) {
        payload[i] = Planes.differ(board.planes(), p, i, board.emptyCode()) & falling[i];
      }
      long[] landed =
          holes == null
              ? lanes.shift(payload)
              : Bits.andNotInPlace(lanes.rays(payload, holes), holes);
      long[] before = board.planes()[p];
      for (int i = 0; i < payload.length; i++) {
        payload[i] ^= before[i] ^ landed[i];
      }
      planes[p] = payload;
    }
    return LaneMoves.outcome(board, planes);
  }
}
