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
 * <p>A policy may be called any number of times, so it should have no side effects. The policies
 * made here cost a few passes at most, except for {@link #nearest}.
 */
@FunctionalInterface
public interface RemovalPolicy {
  /**
   * Returns the cells that can be taken. The remover ignores any that were not requested.
   *
   * @param requested the requested cells, none of them empty
   * @param reach the result of the remover's flood fill on the grid before this step. The flood
   *     runs only if the policy needs it.
   */
  Region removable(Region requested, Reach reach);

  /**
   * Returns a policy that takes only the nearest {@code count} of the cells that this policy
   * allows, in each step. Ties go in reading order, and cells with no {@linkplain
   * Reach#distance(Cell) distance} come last.
   *
   * <p>If there are more than {@code count} cells to choose from, a step costs a search and a sort.
   * It throws {@link ArithmeticException} if one of their distances overflows an {@code int}.
   *
   * @throws IllegalArgumentException if {@code count} is negative
   * @since 1.1
   */
  default RemovalPolicy nearest(int count) {
    Checks.checkAtLeast("count", count, 0);
    return new NearestPolicy(this, count);
  }

  /** Takes every requested cell, wherever it is. It never runs a flood. */
  static RemovalPolicy crane() {
    return NamedPolicy.CRANE;
  }

  /** Takes the cells that a forklift can drive up to. It is the same as {@code exposedOn(1)}. */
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
   * Takes the cells that can be pulled straight out: along their row or column, only passable cells
   * lie between them and an open side.
   *
   * <ul>
   *   <li>A fill that starts at seeds or doors has no open side, so this policy takes nothing.
   *   <li>It ignores {@link FloodFill#within}.
   *   <li>Under a topology, the side must be open at that row or column, and every step must be an
   *       ordinary step, with no wall or portal.
   * </ul>
   */
  static RemovalPolicy straightLane() {
    return NamedPolicy.STRAIGHT_LANE;
  }
}
