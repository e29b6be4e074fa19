package io.github.gridphysics.core.internal.storage;

import io.github.gridphysics.core.CellPredicate;
import org.jspecify.annotations.Nullable;

/** How much a predicate looks at, to decide whether it selects a cell. */
public enum Scope {
  /** Only the value of that cell. */
  VALUE,
  /** Only the value and the position of that cell. */
  CELL,
  /** Any part of the grid. That is all that is known of a user's own predicate. */
  GRID;

  /** Returns the scope of a predicate. A missing predicate has the narrowest scope. */
  public static Scope of(@Nullable CellPredicate<?> cells) {
    if (cells == null) {
      return VALUE;
    }
    return cells instanceof PlanePredicate<?> own ? own.scope : GRID;
  }

  /** Returns the wider of the two scopes. */
  public Scope plus(Scope other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
