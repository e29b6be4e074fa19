package io.github.gridphysics.core.internal.predicates;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PaletteBuilder;

/**
 * Finds the codes of a grid that a predicate on values selects, without looking at the cells.
 *
 * <p>The values of {@code is} and {@code anyOf} are looked up. Any other predicate is evaluated on
 * a <i>legend</i>: a small grid that has each value once, in the order of their codes.
 */
public final class CodeSelector<T> {
  private static final int LEGEND_COLUMNS = 1023;

  private final PackedGrid<T> grid;
  private final PaletteBuilder<T> codes;
  private final Lazy<PackedGrid<T>> legend = new Lazy<>(this::newLegend);

  private final IntList selected = new IntList();

  /** Takes a grid that has no spare values. */
  public CodeSelector(PackedGrid<T> grid) {
    this.grid = grid;
    codes = new PaletteBuilder<>(grid.palette());
  }

  /**
   * Returns the codes that a predicate selects. Its scope must be {@code VALUE}. The list is reused
   * by the next call.
   */
  public IntList select(CellPredicate<T> cells) {
    selected.clear();
    T value = ValuePredicate.valueOf(cells);
    if (value != null) {
      lookUp(value);
    } else if (cells instanceof AnyOfPredicate<T> any) {
      any.values.forEach(this::lookUp);
    } else {
      PackedGrid<T> values = legend.get();
      Bits.forEach(values.bits(cells), index -> selected.add(Planes.get(values.planes(), index)));
    }
    return selected;
  }

  private void lookUp(T value) {
    int code = codes.find(value);
    if (code != Planes.ABSENT) {
      selected.add(code);
    }
  }

  /** The last row is filled up with the last code. */
  private PackedGrid<T> newLegend() {
    int size = grid.palette().size();
    Layout layout = Layout.of((size - 1) / LEGEND_COLUMNS + 1, Math.min(size, LEGEND_COLUMNS));
    long[][] planes = Planes.blank(layout.words(), grid.planes().length);
    int[] next = {0};
    Bits.forEach(layout.all(), index -> Planes.set(planes, index, Math.min(next[0]++, size - 1)));
    return new PackedGrid<>(layout, grid.palette(), planes);
  }
}
