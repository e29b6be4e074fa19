package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.MoreObjects;
import com.google.common.base.Strings;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.base.Checks;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rule that lets cells fall, and feeds in new ones until no more can enter.
 *
 * <pre>{@code
 * A..      dbe
 * .#.  ->  a#c     (CellGravity, fixed(is('#')); the source gives a, b, c...)
 * ..B      A.B
 * }</pre>
 *
 * <p>It plays its gravity's ticks. At the end of each, every <i>spawner</i> that is empty, with no
 * loose cell above it in its segment, gets a new value. So nothing appears in a place that no cell
 * could get to.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class Refiller<T> {
  private final Gravity<T> gravity;
  private final FallKernels<T> kernels;
  private final @Nullable CellPredicate<T> spawners;

  private Refiller(
      Gravity<T> gravity, FallKernels<T> kernels, @Nullable CellPredicate<T> spawners) {
    this.gravity = gravity;
    this.kernels = kernels;
    this.spawners = spawners;
  }

  /**
   * Returns the rule whose cells keep to their lanes. Unless those join, a refill costs about one
   * pass plus its arrivals.
   */
  public static <T> Refiller<T> of(CellGravity<T> gravity) {
    return new Refiller<>(checkNotNull(gravity, "gravity is null"), gravity.kernels, null);
  }

  /**
   * Returns the rule whose cells also slide. A refill costs what {@link SlideGravity#settle} does,
   * plus its arrivals.
   */
  public static <T> Refiller<T> of(SlideGravity<T> gravity) {
    return new Refiller<>(checkNotNull(gravity, "gravity is null"), gravity.kernels, null);
  }

  /**
   * Returns this rule with the cells at which new ones enter. Unless told, those are each lane's
   * first cell that is not a hole: under a topology or a flow, the places that nothing flows into,
   * and that nothing would on a plain topology. So a portal's exit does not spawn, nor a cell under
   * a thin wall. They are judged at the start of each refill. Fixed cells and holes never spawn,
   * and of the spawners in one segment only the top one does, so {@code spawners(all())} fills
   * every segment.
   */
  public Refiller<T> spawners(CellPredicate<T> cells) {
    return new Refiller<>(gravity, kernels, checkNotNull(cells, "cells is null"));
  }

  /**
   * Plays ticks until nothing moves or spawns. {@code source} is told the spawner's position, and
   * is called once for each new cell: by tick, and then in reading order, so a seeded refill can be
   * replayed.
   *
   * @throws IllegalArgumentException if {@code source} returns the empty value, or a ring holds a
   *     loose cell or a spawner
   */
  public Fall<T> refill(Grid<T> grid, CellFunction<? extends T> source) {
    checkNotNull(source, "source is null");
    return new Fall<>(
        grid, kernels.refill(grid, spawners, (row, column) -> draw(source, row, column)));
  }

  private T draw(CellFunction<? extends T> source, int row, int column) {
    T value = Checks.checkValue(source.apply(row, column), row, column);
    if (value.equals(gravity.options.empty())) {
      throw new IllegalArgumentException(
          Strings.lenientFormat(
              "source returned %s for row %s, column %s, but must not return the empty value",
              value, row, column));
    }
    return value;
  }

  /**
   * Does {@link Gravity#cascade} with a refill in place of each settle. New cells can go on
   * matching for ever, so it stops after {@code maxRounds}; {@link Cascade#finished} says whether a
   * match was left. For each round, the result keeps two grids and a few more bits a cell.
   *
   * @throws IllegalArgumentException if {@code maxRounds} is below 1, or {@code source} returns the
   *     empty value
   */
  public Cascade<T> cascade(
      Grid<T> grid, CellPredicate<T> matches, CellFunction<? extends T> source, int maxRounds) {
    checkNotNull(source, "source is null");
    Checks.checkMinimum("maxRounds", maxRounds);
    return Cascade.play(
        this, gravity.options, before -> refill(before, source), grid, matches, maxRounds);
  }

  @Override
  public String toString() {
    return MoreObjects.toStringHelper("Refiller")
        .omitNullValues()
        .add("gravity", gravity)
        .add("spawners", spawners)
        .toString();
  }
}
