package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.PackedGrid;
import java.util.Locale;
import java.util.function.Function;

/** One of the library's predicates, which prints as the call that made it. */
final class NamedPredicate<T> implements CellPredicate<T> {
  private final Function<PackedGrid<T>, Region> selector;
  private final String template;
  private final Object[] arguments;

  NamedPredicate(Function<PackedGrid<T>, Region> selector, String template, Object... arguments) {
    this.selector = selector;
    this.template = template;
    this.arguments = arguments;
  }

  @Override
  public Region select(Grid<T> grid) {
    return selector.apply(PackedGrid.from(grid));
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, template, arguments);
  }
}
