package io.github.gridphysics.core.internal.predicates;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import io.github.gridphysics.core.internal.storage.Scope;

/** {@code anyOf(values)}, in a form that a rule can recognise. */
public final class AnyOfPredicate<T> extends PlanePredicate<T> {
  final ImmutableSet<T> values;

  /** Creates the predicate for the cells that are equal to one of the values. */
  public AnyOfPredicate(ImmutableSet<T> values) {
    super(Scope.VALUE, "anyOf(%s)", values);
    this.values = values;
  }

  @Override
  protected long[] bits(PackedGrid<T> grid) {
    return Selections.anyOf(grid, values);
  }
}
