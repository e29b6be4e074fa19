package io.github.gridphysics.core.internal.predicates;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.matches.KeyedCells;
import io.github.gridphysics.core.internal.matches.LineRule;
import io.github.gridphysics.core.internal.matches.SwapList;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PaletteBuilder;
import io.github.gridphysics.core.internal.storage.Scope;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The options of a line matcher. This is the only place in which they are evaluated on a grid.
 *
 * @param rule the patterns that match
 * @param cells the cells that can match
 * @param key gives the key of a value, or is null if each value is its own key
 * @param wild the wild cells, or null
 * @param passages the topology, or null
 */
public record MatchOptions<T>(
    LineRule rule,
    CellPredicate<T> cells,
    @Nullable Function<? super T, ?> key,
    @Nullable CellPredicate<T> wild,
    @Nullable Passages passages) {
  /** Evaluates the predicates and the key function. */
  public KeyedCells evaluate(PackedGrid<T> grid) {
    return evaluate(grid, grid.bits(cells), null);
  }

  /**
   * Does the same, given what {@code cells} selects. Grids that share a palette and are evaluated
   * with the same {@code keys} have the same code for each key.
   */
  public KeyedCells evaluate(
      PackedGrid<T> grid, long[] among, @Nullable PaletteBuilder<Object> keys) {
    if (passages != null) {
      passages.checkFits(grid.layout());
    }
    long[] wilds = wild == null ? null : grid.bitsOrNull(wild);
    long[] keyed = wilds == null ? among : Bits.andNot(among, wilds);
    long[][] codes =
        key == null || keys == null ? grid.keyCodes(keyed, key) : grid.encode(keyed, key, keys);
    return new KeyedCells(grid.layout(), keyed, codes, wilds);
  }

  /** Returns how much the predicates look at. */
  Scope scope() {
    return Scope.of(cells).plus(Scope.of(wild));
  }

  /**
   * Returns the legal swaps. If the predicates look only at values, each key moves with its cell,
   * and the word kernels need to see just the grid before the swap.
   */
  public SwapList swaps(PackedGrid<T> grid, long[] movable) {
    long[][] pairs =
        scope() == Scope.VALUE ? rule.swaps(evaluate(grid)) : SwapTrials.find(this, grid, movable);
    for (int axis = 0; passages != null && axis < pairs.length; axis++) {
      Bits.andInPlace(pairs[axis], passages.twoWaySteps(axis));
    }
    return new SwapList(grid.layout(), rule.along().sides(), pairs, movable);
  }
}
