package io.github.gridphysics.core.internal.predicates;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import io.github.gridphysics.core.internal.storage.Scope;
import org.jspecify.annotations.Nullable;

/** {@code is(value)} or {@code not(is(value))}: one pass, and a form that a rule can recognise. */
public final class ValuePredicate<T> extends PlanePredicate<T> {
  private final T value;
  private final boolean negated;

  /** Creates the predicate for the cells that are equal to {@code value}, or for the others. */
  public ValuePredicate(T value, boolean negated) {
    super(Scope.VALUE, negated ? "not(is(%s))" : "is(%s)", checkNotNull(value, "value is null"));
    this.value = value;
    this.negated = negated;
  }

  /** Returns the value of a predicate that is {@code is(value)}, or null for any other. */
  public static <T> @Nullable T valueOf(CellPredicate<T> cells) {
    return cells instanceof ValuePredicate<T> is && !is.negated ? is.value : null;
  }

  @Override
  protected long[] bits(PackedGrid<T> grid) {
    return negated ? grid.otherThan(value) : grid.equalTo(value);
  }

  @Override
  protected long @Nullable [] bitsOrNull(PackedGrid<T> grid) {
    if (negated) {
      return grid.otherThan(value);
    }
    int code = grid.palette().find(value);
    return code == Planes.ABSENT ? null : Planes.select(grid.layout(), grid.planes(), code);
  }

  @Override
  protected long @Nullable [] complementOrNull(PackedGrid<T> grid) {
    if (negated) {
      return grid.equalTo(value);
    }
    int code = grid.palette().find(value);
    return code == Planes.ABSENT ? null : Planes.selectOthers(grid.layout(), grid.planes(), code);
  }
}
