package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.base.Keyhole;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;

/** The ways into the API classes that storage and the other modules need. */
public final class Insides {
  /** Opened by {@link Neighborhood}. */
  public static final Keyhole<Neighborhood, Stencil> STENCILS = new Keyhole<>();

  /** Opened by {@link LineMatcher}. */
  public static final Keyhole<LineMatcher<?>, CellPredicate<?>> LINES = new Keyhole<>();

  /** Opened by {@link Topology}. */
  public static final Keyhole<Topology, Passages> PASSAGES = new Keyhole<>();

  private Insides() {}

  /** Returns the inside of a topology. */
  public static Passages of(Topology topology) {
    return PASSAGES.inside(checkNotNull(topology, "topology is null"));
  }

  /** Returns the geometry of a neighbourhood. */
  public static Stencil of(Neighborhood neighborhood) {
    return STENCILS.inside(checkNotNull(neighborhood, "neighborhood is null"));
  }

  /**
   * Returns a predicate that selects and prints as the given one does, without the wrapper of a
   * line matcher.
   */
  @SuppressWarnings("unchecked") // A matcher's lines are of its own type.
  public static <T> CellPredicate<T> unwrap(CellPredicate<T> cells) {
    return cells instanceof LineMatcher<T> matcher
        ? (CellPredicate<T>) LINES.inside(matcher)
        : cells;
  }
}
