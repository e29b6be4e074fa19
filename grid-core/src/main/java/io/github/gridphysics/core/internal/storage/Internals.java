package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.base.FieldAccessor;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;

/** Access to the private fields of API classes, for storage and for the other modules. */
public final class Internals {
  /** Registered by {@link Neighborhood}. */
  public static final FieldAccessor<Neighborhood, Stencil> STENCILS = new FieldAccessor<>();

  /** Registered by {@link LineMatcher}. */
  public static final FieldAccessor<LineMatcher<?>, CellPredicate<?>> LINES = new FieldAccessor<>();

  /** Registered by {@link Topology}. */
  public static final FieldAccessor<Topology, Passages> PASSAGES = new FieldAccessor<>();

  private Internals() {}

  /** Returns the internal form of a topology. */
  public static Passages of(Topology topology) {
    return PASSAGES.get(checkNotNull(topology, "topology is null"));
  }

  /** Returns the geometry of a neighbourhood. */
  public static Stencil of(Neighborhood neighborhood) {
    return STENCILS.get(checkNotNull(neighborhood, "neighborhood is null"));
  }

  /**
   * Returns the predicate inside a line matcher, which selects and prints in the same way. Any
   * other predicate is returned as it is.
   */
  @SuppressWarnings("unchecked") // A matcher's lines are of its own type.
  public static <T> CellPredicate<T> unwrap(CellPredicate<T> cells) {
    return cells instanceof LineMatcher<T> matcher ? (CellPredicate<T>) LINES.get(matcher) : cells;
  }
}
