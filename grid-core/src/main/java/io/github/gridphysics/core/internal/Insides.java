package io.github.gridphysics.core.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.internal.bits.Stencil;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets the other packages see inside the API classes that have no public way in. Each class hands
 * over its accessor as it is initialised, which is before anyone can hold an instance of it.
 */
public final class Insides {
  private static volatile @Nullable Function<Neighborhood, Stencil> stencils;
  private static volatile @Nullable Function<Grouping<?>, GroupingRule<?>> rules;

  private static volatile @Nullable Function<LineMatcher<?>, CellPredicate<?>> lines;

  private Insides() {}

  /** Called by {@link LineMatcher}. */
  public static void shareLines(Function<LineMatcher<?>, CellPredicate<?>> accessor) {
    lines = accessor;
  }

  /** Called by {@link Neighborhood}. */
  public static void shareStencils(Function<Neighborhood, Stencil> accessor) {
    stencils = accessor;
  }

  /** Called by {@link Grouping}. */
  public static void shareRules(Function<Grouping<?>, GroupingRule<?>> accessor) {
    rules = accessor;
  }

  /** Returns the geometry of a neighbourhood. */
  public static Stencil of(Neighborhood neighborhood) {
    checkNotNull(neighborhood, "neighborhood is null");
    return checkNotNull(stencils).apply(neighborhood);
  }

  /** Returns the rule of a grouping. */
  @SuppressWarnings(
      "unchecked") // A grouping has a rule for its own type, and a rule only reads values.
  public static <T> GroupingRule<T> of(Grouping<? super T> grouping) {
    checkNotNull(grouping, "grouping is null");
    return (GroupingRule<T>) checkNotNull(rules).apply(grouping);
  }

  /**
   * Returns a predicate that selects and prints as the given one does, without the wrapper of a
   * line matcher.
   */
  @SuppressWarnings("unchecked") // A matcher's lines are of its own type.
  static <T> CellPredicate<T> unwrap(CellPredicate<T> cells) {
    return cells instanceof LineMatcher<T> matcher
        ? (CellPredicate<T>) checkNotNull(lines).apply(matcher)
        : cells;
  }
}
