package io.github.gridphysics.gravity.internal.lanes;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.matches.FullLines;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;

/** Lets whole lines fall, by treating only the cells of completely empty lines as gaps. */
public final class LineFalls {
  private LineFalls() {}

  /** Moves each line past all the empty ones below it, or for one tick, by one place. */
  public static <T> Outcome<T> fall(Board<T> board, boolean oneTick) {
    Layout layout = board.layout();
    Lanes lanes = board.lanes();
    long[] free = board.free();
    long[] gaps =
        lanes.areColumns() ? FullLines.rows(layout, free) : FullLines.columns(layout, free);
    if (!followsOthers(lanes, gaps)) {
      return board.still();
    }
    long[] falling = Bits.andNotInPlace(lanes.reversed().spread(gaps, layout.all(), free), gaps);
    if (oneTick) {
      return CellTick.advance(board, falling);
    }
    long[] covered = lanes.spread(falling, layout.all(), falling);
    return Compaction.close(board, Bits.andInPlace(gaps, covered), covered);
  }

  /**
   * Returns whether any of {@code cells} comes directly after a cell that is not in {@code cells}.
   */
  private static boolean followsOthers(Lanes lanes, long[] cells) {
    long[] all = lanes.layout().all();
    long found = 0;
    for (int i = 0; i < cells.length; i++) {
      int before = i - lanes.wordStep();
      long others = before >= 0 && before < cells.length ? all[before] ^ cells[before] : 0;
      found |= cells[i] & (lanes.shiftInWord(all[i] ^ cells[i]) | lanes.carryFrom(others));
    }
    return found != 0;
  }
}
