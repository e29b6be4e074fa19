package io.github.gridphysics.reachability;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;

/**
 * Decides which of the requested loads can be taken out in one step of a {@link Remover}.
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
   * Returns the cells that can be taken. The remover takes each requested load, whole, of which any
   * cell is returned.
   *
   * @param requested all the cells of the requested loads
   * @param reach what the remover's access reaches before this step, on the floor that the truck
   *     can leave again. With this result, {@link #straightLane} and {@link #nearest} know the
   *     remover's loads. With any other, each cell is a load.
   */
  Region removable(Region requested, Reach reach);

  /**
   * Returns a policy that takes only the nearest {@code count} of the loads that this policy
   * allows, in each step. A load's {@linkplain Reach#distance(Cell) distance} is the least of its
   * cells'. Ties go by the first cell in reading order, and loads with no distance come last.
   *
   * <p>If there are more than {@code count} loads to choose from, a step costs a search and a sort.
   * It throws {@link ArithmeticException} if one of their distances overflows an {@code int}.
   *
   * @throws IllegalArgumentException if {@code count} is negative
   * @since 1.1
   */
  default RemovalPolicy nearest(int count) {
    Checks.checkAtLeast("count", count, 0);
    return new NearestPolicy(this, count);
  }

  /** Takes every requested load, wherever it is. It never runs a flood. */
  static RemovalPolicy crane() {
    return NamedPolicy.CRANE;
  }

  /** Takes the loads that a forklift can drive up to. It is the same as {@code exposedOn(1)}. */
  static RemovalPolicy forklift() {
    return NamedPolicy.FORKLIFT;
  }

  /**
   * Takes the loads that have a cell which is reached, or is in {@link Reach#exposed(int)
   * exposed(contacts)}.
   *
   * @throws IllegalArgumentException if {@code contacts} is below 1
   */
  static RemovalPolicy exposedOn(int contacts) {
    Checks.checkAtLeast("contacts", contacts, 1);
    return contacts == 1
        ? forklift()
        : NamedPolicy.exposed("exposedOn(" + contacts + ")", contacts);
  }

  /**
   * Takes the loads that {@link #forklift} takes, and that can be pulled straight out. There must
   * be one direction in which every cell of the load gets out.
   *
   * <pre>{@code
   * ..AA     ....
   * .BB#  -> .BB#     (with a door at (0, 0), and bodies(sameValue(FOUR)))
   * }</pre>
   *
   * <ul>
   *   <li>A cell is out when it gets to a door or a seed, or leaves the grid by an open side. So a
   *       load that is two cells wide needs a door that is two cells wide.
   *   <li>On its way, it may pass the truck's floor and the cells of its own load.
   *   <li>Each step must be an ordinary step in the direction of the pull, with no wall, {@code
   *       forbid}, portal or wrapped edge.
   * </ul>
   */
  static RemovalPolicy straightLane() {
    return NamedPolicy.STRAIGHT_LANE;
  }
}
