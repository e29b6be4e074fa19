package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PieceMover;
import io.github.gridphysics.gravity.internal.MoveSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link Pusher}: the new grid, and which cells were pushed.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class PushResult<T> extends Unsaved {
  private final PackedGrid<T> grid;
  private final MoveSource source;
  private final long[] pushed;

  /** Computed on first use. Threads may race, since they compute equal, immutable lists. */
  private @Nullable List<Move> moves;

  PushResult(PackedGrid<T> grid, MoveSource source, long[] pushed) {
    this.grid = grid;
    this.source = source;
    this.pushed = pushed;
  }

  /** Returns the new grid. If nothing moved, it is the same instance that was passed in. */
  public Grid<T> grid() {
    return grid;
  }

  /** Returns whether the pushed cells moved. */
  public boolean moved() {
    return source != MoveSource.NONE;
  }

  /**
   * Returns a move for each cell that moved. The cells at the front of the push come first, and
   * ties are in reading order. The first call costs one pass.
   */
  public List<Move> moves() {
    List<Move> result = moves;
    if (result == null) {
      result = Move.listOf(source::traceMoves);
      moves = result;
    }
    return result;
  }

  /**
   * Returns the movers and the cells that were pushed against, whether or not they moved. The
   * positions are from before the push. So a push toward {@code UP} tells you what rests on the
   * movers.
   */
  public Region pushed() {
    return grid.region(pushed);
  }

  /**
   * Moves your own objects, such as sprites, in the same way as the cells moved. It works as {@link
   * Fall#applyTo} does, and costs the same.
   *
   * @param pieces an array of the grid's size, indexed {@code [row][column]}
   * @throws IllegalArgumentException if the array has another size than the grid, or its rows are
   *     not all of one array type. Nothing has changed then.
   * @since 1.3
   */
  public <S> void applyTo(@Nullable S[][] pieces) {
    PieceMover.move(pieces, grid.layout(), moves(), Move::from, Move::to);
  }

  @Override
  public String toString() {
    return "PushResult{moved="
        + moved()
        + ", pushed="
        + pushed().size()
        + ", grid="
        + grid.layout()
        + "}";
  }
}
