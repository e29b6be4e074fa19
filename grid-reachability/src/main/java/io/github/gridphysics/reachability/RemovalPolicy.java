package io.github.gridphysics.reachability;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;

/**
 * Decides which of the requested cells can be taken out in one step of a {@link Remover}.
 *
 * <pre>{@code
 * grid    crane()   forklift()   straightLane()
 * #.##    ....      ....         ....
 * #.A#    ..#.      ..#.         ....
 * #A##    .#..      .#..         .#..             (A is requested)
 * ##A#    ..#.      ....         ....
 * ####    ....      ....         ....
 * }</pre>
 *
 * <p>A policy must be pure. Those made here take a few passes at most, but for {@link #nearest}.
 */
@FunctionalInterface
public interface RemovalPolicy {
  /**
   * Returns the cells that can be taken. The remover ignores any that were not requested.
   *
   * @param requested the requested cells, none of them empty
   * @param reach the remover's access to the grid before this step, which floods only if asked
   */
  Region removable(Region requested, Reach reach);

  /**
   * Returns the policy that takes at most {@code count} of the requested cells that this one
   * allows, in each step: the nearest first, then in reading order, and those with no {@linkplain
   * Reach#distance(Cell) distance} last. Where it has to choose, a step costs a search and a sort,
   * and may pass on the {@link ArithmeticException} of a distance.
   *
   * @throws IllegalArgumentException if {@code count} is negative
   * @since 1.1
   */
  default RemovalPolicy nearest(int count) {
    Checks.checkAtLeast("count", count, 0);
    return new NearestPolicy(this, count);
  }

  /** Takes every requested cell, wherever it is. It never pays for a flood. */
  static RemovalPolicy crane() {
    return NamedPolicy.CRANE;
  }

  /** Takes the cells that can be driven up to: {@code exposedOn(1)}. */
  static RemovalPolicy forklift() {
    return NamedPolicy.FORKLIFT;
  }

  /**
   * Takes the cells that are reached, or are in {@link Reach#exposed(int) exposed(contacts)}.
   *
   * @throws IllegalArgumentException if {@code contacts} is below 1
   */
  static RemovalPolicy exposedOn(int contacts) {
    Checks.checkMinimum("contacts", contacts);
    return contacts == 1
        ? forklift()
        : NamedPolicy.exposed("exposedOn(" + contacts + ")", contacts);
  }

  /**
   * Takes the cells that have only passable cells between them and an open side, along their row or
   * column. A fill that starts at seeds or doors has no open side, so there this takes nothing. It
   * looks only at what is passable, and so ignores {@link FloodFill#within}. Under a topology the
   * outside must come in there, and each step must be plain.
   */
  static RemovalPolicy straightLane() {
    return NamedPolicy.STRAIGHT_LANE;
  }
}
