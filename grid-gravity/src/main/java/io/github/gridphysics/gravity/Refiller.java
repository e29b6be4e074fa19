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
 * An immutable rule that lets cells fall, and adds new cells until the board is as full as it can
 * get.
 *
 * <pre>{@code
 * A..      dbe
 * .#.  ->  a#c     (CellGravity, fixed(is('#')); the source gives a, b, c...)
 * ..B      A.B
 * }</pre>
 *
 * <p>New cells enter at {@linkplain #spawners spawners}, which by default are at the top of each
 * column. The refiller plays the ticks of its gravity. After each tick, a spawner gets a new cell
 * if it is empty and has no loose cell above it in its segment. So nothing appears in a place that
 * no cell could fall into.
 *
 * <p>Each cell falls on its own, so a loose piece of several cells can be torn apart. The
 * {@linkplain io.github.gridphysics.gravity package documentation} defines <i>segment</i> and the
 * other terms.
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
   * Returns a refiller whose cells fall without sliding. Unless lanes meet, a refill costs about
   * one pass plus the number of new cells.
   */
  public static <T> Refiller<T> of(CellGravity<T> gravity) {
    return new Refiller<>(checkNotNull(gravity, "gravity is null"), gravity.kernels, null);
  }

  /**
   * Returns a refiller whose cells also slide diagonally. A refill costs what {@link
   * SlideGravity#settle} does, plus the number of new cells.
   */
  public static <T> Refiller<T> of(SlideGravity<T> gravity) {
    return new Refiller<>(checkNotNull(gravity, "gravity is null"), gravity.kernels, null);
  }

  /**
   * Returns this rule with the cells at which new cells enter. The predicate is evaluated at the
   * start of each refill.
   *
   * <p>Fixed cells and holes never spawn. If a segment has several spawners, only the top one
   * spawns. So {@code spawners(all())} fills every segment.
   *
   * <p>By default, new cells enter at the start of each column or stream, in its first cell that is
   * not a hole.
   *
   * <ul>
   *   <li>The exit of a portal is not a start.
   *   <li>A cell that a thin wall cuts off from the cell behind it is not a start.
   *   <li>A wall behind a start, on the edge of the grid or next to a hole, does not stop it from
   *       spawning.
   * </ul>
   */
  public Refiller<T> spawners(CellPredicate<T> cells) {
    return new Refiller<>(gravity, kernels, checkNotNull(cells, "cells is null"));
  }

  /**
   * Plays ticks until nothing moves or spawns.
   *
   * <p>{@code source} is called once for each new cell, with the position of the spawner. The calls
   * are in order of tick, and then in reading order, so a seeded refill can be replayed.
   *
   * @throws IllegalArgumentException if {@code source} returns the empty value, or a ring holds a
   *     loose cell or a spawner
   */
  public Fall<T> refill(Grid<T> grid, CellFunction<? extends T> source) {
    checkNotNull(source, "source is null");
    return new Fall<>(
        grid,
        gravity.options.empty(),
        kernels.refill(grid, spawners, (row, column) -> draw(source, row, column)));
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
   * Plays a chain reaction like {@link Gravity#cascade}, with a refill in place of each settle.
   *
   * <p>New cells could go on matching for ever, so it stops after {@code maxRounds}. {@link
   * Cascade#finished} says whether a match was left. For each round, the result keeps two grids and
   * a few more bits a cell.
   *
   * @throws IllegalArgumentException if {@code maxRounds} is below 1, or {@code source} returns the
   *     empty value
   */
  public Cascade<T> cascade(
      Grid<T> grid, CellPredicate<T> matches, CellFunction<? extends T> source, int maxRounds) {
    checkNotNull(source, "source is null");
    Checks.checkAtLeast("maxRounds", maxRounds, 1);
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
