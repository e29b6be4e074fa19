package io.github.gridphysics.core;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PieceMover;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@link Dealer#shuffle}: the new grid, and where each cell went.
 *
 * @param <T> the type of the values in the grid
 * @since 1.2
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Shuffle<T> extends Unsaved {
  private final PackedGrid<T> grid;
  private final Lazy<Map<Cell, Cell>> destinations;

  /**
   * Takes the index of each place, and for each place, the number of the place that its value came
   * from.
   */
  Shuffle(Grid<T> grid, int[] places, int[] sources) {
    this.grid = PackedGrid.from(grid);
    destinations = new Lazy<>(() -> invert(this.grid.layout(), places, sources));
  }

  private static Map<Cell, Cell> invert(Layout layout, int[] places, int[] sources) {
    int[] targets = new int[places.length];
    for (int place = 0; place < places.length; place++) {
      targets[sources[place]] = place;
    }
    ImmutableMap.Builder<Cell, Cell> moved = ImmutableMap.builder();
    for (int place = 0; place < places.length; place++) {
      if (targets[place] != place) {
        moved.put(layout.cell(places[place]), layout.cell(places[targets[place]]));
      }
    }
    return moved.build();
  }

  /**
   * Returns the grid after the shuffle. If nothing moved, it is the same instance that was passed
   * in.
   */
  public Grid<T> grid() {
    return grid;
  }

  /**
   * Returns a map from the old position of each cell that moved to its new position. The keys are
   * in reading order. The first call costs time in proportion to the number of places.
   */
  public Map<Cell, Cell> destinations() {
    return destinations.get();
  }

  /**
   * Moves your own objects, such as sprites, in the same way as the cells moved. It first takes out
   * every piece that moves, and then puts each one down. It touches no other entry.
   *
   * <p>It costs what {@link #destinations} does, plus a check of each row.
   *
   * @param pieces an array of the grid's size, indexed {@code [row][column]}
   * @throws IllegalArgumentException if the array has another size than the grid, or its rows are
   *     not all of one array type. Nothing has changed then.
   * @since 1.3
   */
  public <S> void applyTo(@Nullable S[][] pieces) {
    PieceMover.move(
        pieces, grid.layout(), destinations().entrySet(), Map.Entry::getKey, Map.Entry::getValue);
  }

  @Override
  public String toString() {
    return "Shuffle{grid=" + grid.layout() + "}";
  }
}
