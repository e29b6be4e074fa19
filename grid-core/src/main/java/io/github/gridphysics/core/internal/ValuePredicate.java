package io.github.gridphysics.core.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;

/** {@link CellPredicate#is}, as a class that a rule can recognise and ask for its value. */
public final class ValuePredicate<T> implements CellPredicate<T> {
  private final T value;

  /** Creates the predicate for cells equal to {@code value}. */
  public ValuePredicate(T value) {
    this.value = checkNotNull(value, "value is null");
  }

  /** Returns the value that selected cells are equal to. */
  public T value() {
    return value;
  }

  @Override
  public Region select(Grid<T> grid) {
    PackedGrid<T> packed = PackedGrid.from(grid);
    return packed.region(Planes.select(packed.shape(), packed.planes(), packed.codeOf(value)));
  }

  @Override
  public String toString() {
    return "is(" + value + ")";
  }
}
