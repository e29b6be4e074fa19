package io.github.gridphysics.gravity;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Palette;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * The grid at each tick of a fall. A frame is made on demand, by putting each cell that moves on a
 * copy of the cells that do not.
 */
final class Frames<T> extends AbstractList<Grid<T>> implements RandomAccess {
  private final PackedGrid<T> after;
  private final Layout layout;
  private final List<Move> moves;

  /**
   * The last grid, with the empty value in place of the cells that moved. Codes are as in that
   * grid.
   */
  private final Palette<T> palette;

  private final long[][] still;
  private final int[] lastTicks;
  private final int size;

  /** Takes the moves and the arrivals, of which there is at least one. */
  Frames(PackedGrid<T> after, T empty, List<Move> moves) {
    this.after = after;
    this.moves = moves;
    layout = after.layout();
    GridBuffer<T> buffer = after.toBuffer();
    moves.forEach(move -> buffer.set(end(move), empty));
    palette = buffer.palette();
    still = buffer.planes();
    lastTicks = moves.stream().mapToInt(move -> move.lastTick(layout)).toArray();
    size = Ints.max(lastTicks) + 1;
  }

  private int end(Move move) {
    return layout.index(move.to().row(), move.to().column());
  }

  @Override
  public Grid<T> get(int tick) {
    Checks.checkIndex("index", tick, size);
    if (tick == size - 1) {
      return after;
    }
    long[][] planes = Planes.copy(still);
    for (int k = 0; k < lastTicks.length; k++) {
      Move move = moves.get(k);
      if (move.entersAt() <= tick) {
        int index = tick < lastTicks[k] ? move.indexAt(layout, tick) : end(move);
        Planes.set(planes, index, Planes.get(after.planes(), end(move)));
      }
    }
    return after.edited(palette, planes);
  }

  @Override
  public int size() {
    return size;
  }
}
