package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.Arrays;

/**
 * An immutable rule for what can be reached: where the flood starts, and what it passes through.
 *
 * <pre>{@code
 * grid    reached   enclosed
 * .#.#    #.#.      ....
 * #.##    ....      .#..      (through(is('.')))
 * ####    ....      ....
 * }</pre>
 *
 * @param <T> the type of the values in the grid
 */
public final class FloodFill<T> {
  final FillOptions<T> options;

  private FloodFill(FillOptions<T> options) {
    this.options = options;
  }

  /** Returns the fill that starts outside all four sides, and spreads by {@code FOUR}. */
  public static <T> FloodFill<T> through(CellPredicate<T> passable) {
    return new FloodFill<>(FillOptions.through(checkNotNull(passable, "passable is null")));
  }

  /**
   * Returns this fill starting beyond these sides only. It replaces {@link #from} and {@link
   * #fromDoors}. Under {@code EIGHT}, a place off a corner is outside if either of its sides is
   * open.
   *
   * @throws IllegalArgumentException if there is no side
   */
  public FloodFill<T> fromSides(Direction... sides) {
    for (Direction side : checkNotNull(sides, "sides is null")) {
      checkNotNull(side, "one of the sides is null");
    }
    checkArgument(sides.length > 0, "sides is empty, but must have at least 1 side");
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(Sets.immutableEnumSet(Arrays.asList(sides)), null, null)));
  }

  /**
   * Returns this fill starting at these cells, with no side open. It replaces {@link #fromSides}
   * and {@link #fromDoors}.
   *
   * <p>Seeds count as reached whether they are passable or not, so for a way in that can be
   * blocked, use {@link #fromDoors}.
   */
  public FloodFill<T> from(CellPredicate<T> seeds) {
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(
                ImmutableSet.of(), checkNotNull(seeds, "seeds is null"), null)));
  }

  /**
   * Returns this fill coming in by doors, with no side open. It replaces {@link #from} and {@link
   * #fromSides}.
   *
   * <p>A door is a cell with one more neighbour, the outside. A passable door is reached. A blocked
   * one is exposed, with one contact for it, and lets nothing in: from a door at (0, 0), a forklift
   * empties {@code AA.}, and cannot get at the A in {@code BA.}.
   *
   * @since 1.1
   */
  public FloodFill<T> fromDoors(CellPredicate<T> doors) {
    return new FloodFill<>(
        options.withStart(
            new FillOptions.Start<>(
                ImmutableSet.of(), null, checkNotNull(doors, "doors is null"))));
  }

  /**
   * Returns this fill reaching only the cells whose {@linkplain Reach#distance(Cell) distance} is
   * at most {@code steps}. Those one step further are exposed. There is no limit unless told. The
   * search stops at the limit, so it costs a few passes plus the cells that it reaches.
   *
   * @throws IllegalArgumentException if {@code steps} is negative
   * @since 1.1
   */
  public FloodFill<T> within(int steps) {
    Checks.checkAtLeast("steps", steps, 0);
    return new FloodFill<>(options.withLimit(steps));
  }

  /** Returns this fill spreading to other neighbours. Under {@code EIGHT} it passes corners. */
  public FloodFill<T> neighborhood(Neighborhood neighborhood) {
    return new FloodFill<>(
        options.withNeighborhood(checkNotNull(neighborhood, "neighborhood is null")));
  }

  /**
   * Judges this fill's predicates on a grid. The flood itself takes about one pass, and runs when
   * the result first needs it.
   */
  public Reach run(Grid<? extends T> grid) {
    return new Reach(options.judge(PackedGrid.from(grid)), options.neighborhood(), options.limit());
  }

  @Override
  public String toString() {
    return "FloodFill{through="
        + options.passable()
        + ", "
        + options.start()
        + ", neighborhood="
        + options.neighborhood()
        + (options.limit() == FillOptions.NO_LIMIT ? "" : ", within=" + options.limit())
        + "}";
  }
}
