package io.github.gridphysics.core;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.Map;

/**
 * What a {@link Dealer} did in a shuffle.
 *
 * @param <T> the type of the values in the grid
 * @since 1.2
 */
public final class Shuffle<T> {
  private final PackedGrid<T> grid;
  private final Lazy<Map<Cell, Cell>> destinations;

  /**
   * Takes the indexes of the places, and for each the number of the place that its value came from.
   */
  Shuffle(Grid<T> grid, int[] places, int[] sources) {
    this.grid = PackedGrid.from(grid);
    destinations = new Lazy<>(() -> invert(this.grid.shape(), places, sources));
  }

  private static Map<Cell, Cell> invert(Shape shape, int[] places, int[] sources) {
    int[] targets = new int[places.length];
    for (int place = 0; place < places.length; place++) {
      targets[sources[place]] = place;
    }
    ImmutableMap.Builder<Cell, Cell> moved = ImmutableMap.builder();
    for (int place = 0; place < places.length; place++) {
      if (targets[place] != place) {
        moved.put(shape.cell(places[place]), shape.cell(places[targets[place]]));
      }
    }
    return moved.build();
  }

  /** Returns the grid afterwards, which is the very grid that was given if nothing moved. */
  public Grid<T> grid() {
    return grid;
  }

  /**
   * Returns where each cell that moved went, in the reading order of where it was. The first call
   * costs time in proportion to the places.
   */
  public Map<Cell, Cell> destinations() {
    return destinations.get();
  }

  @Override
  public String toString() {
    return "Shuffle{grid=" + grid.shape() + "}";
  }
}
