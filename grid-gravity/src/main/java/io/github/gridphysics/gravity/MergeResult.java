package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PieceMover;
import io.github.gridphysics.gravity.internal.flow.FlowMerging;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link Merger}: the new grid, the moves, and where cells merged.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class MergeResult<T> extends Unsaved {
  private final Fall<T> fall;
  private final long[] merged;

  MergeResult(Grid<T> before, T empty, FlowMerging.Result<T> result) {
    fall = new Fall<>(before, empty, result.outcome());
    merged = result.merged();
  }

  /** Returns the new grid. If nothing moved, it is the same instance that was passed in. */
  public Grid<T> grid() {
    return fall.grid();
  }

  /** Returns whether any cell moved. A merge always counts as a move. */
  public boolean moved() {
    return fall.moved();
  }

  /**
   * Returns a move for each cell that moved, in the order of {@link Fall#moves}. A move ends at the
   * cell's final place, so two cells that merged end at the same place. The first call costs one
   * pass.
   */
  public List<Move> moves() {
    return fall.moves();
  }

  /**
   * Returns the cells of {@link #grid} in which two cells became one. To score a move, add up their
   * values.
   */
  public Region merged() {
    return PackedGrid.from(grid()).region(merged);
  }

  /**
   * Moves your own objects, such as sprites, in the same way as the cells moved. It works as {@link
   * Fall#applyTo} does, and costs the same. Of two pieces that merge, the one in front goes to the
   * merged cell, and the other is dropped from the array.
   *
   * <pre>{@code
   * . 2 2 8      4 8 . .
   * - a b c  ->  a c - -     (toward LEFT; - is null)
   * }</pre>
   *
   * @param pieces an array of the grid's size, indexed {@code [row][column]}
   * @throws IllegalArgumentException if the array has another size than the grid, or its rows are
   *     not all of one array type. Nothing has changed then.
   * @since 2.0
   */
  public <S> void applyTo(@Nullable S[][] pieces) {
    // The back cell of a pair always moves, and further than the front cell.
    Map<Cell, Move> backs = new HashMap<>();
    Region pairs = merged();
    for (Move move : moves()) {
      if (pairs.contains(move.to())) {
        backs.merge(move.to(), move, (a, b) -> a.distance() > b.distance() ? a : b);
      }
    }
    PieceMover.move(
        pieces,
        PackedGrid.from(grid()).layout(),
        moves(),
        Move::from,
        move -> move.equals(backs.get(move.to())) ? null : move.to());
  }

  @Override
  public String toString() {
    return "MergeResult{moved="
        + moved()
        + ", merged="
        + merged().size()
        + ", grid="
        + PackedGrid.from(grid()).layout()
        + "}";
  }
}
