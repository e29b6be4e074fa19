package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.predicates.GroupingRule;

/** What the rules that move whole bodies have in common. */
final class Bodies {
  private Bodies() {}

  /** Returns the rule of a grouping, if its bodies keep their shapes when they move that way. */
  static <T> GroupingRule<T> movingToward(Grouping<T> bodies, Direction toward) {
    GroupingRule<T> rule = Internals.of(bodies);
    checkArgument(
        toward.rowStep() == 0 || rule.stencil().isSquare(),
        "the direction is %s, but must be LEFT or RIGHT for bodies(%s), since a body of hexagons changes its shape when it moves by a row",
        toward,
        bodies);
    return rule;
  }
}
