package io.github.gridphysics.gravity;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.internal.GravityOptions;

/**
 * Gravity in which each cell falls on its own, as in Puyo and most match-3 games.
 *
 * <pre>{@code
 * A.B      ..B
 * ..#  ->  ..#   (fixed(is('#')))
 * ...      A..
 * }</pre>
 *
 * <p>In one {@linkplain #step tick}, every cell that is not yet at rest moves down one place,
 * skipping holes. So a stack moves together.
 *
 * <p>Repeating {@code step} ends with the same grid as {@link #settle}, as long as {@code fixed}
 * and {@code holes} keep selecting the same cells, and no cell is on a ring. The {@linkplain
 * io.github.gridphysics.gravity package documentation} defines <i>lane</i>, <i>ring</i> and the
 * other terms.
 *
 * @param <T> the type of the values in the grid
 */
public final class CellGravity<T> extends Gravity<T> {
  final FallKernels<T> kernels;

  private CellGravity(GravityOptions<T> options) {
    super(options);
    kernels = new FallKernels<>(options, /* slides= */ null);
  }

  /** Returns gravity that pulls cells down. Cells equal to {@code empty} are free space. */
  public static <T> CellGravity<T> withEmpty(T empty) {
    return new CellGravity<>(GravityOptions.withEmpty(empty));
  }

  @Override
  public CellGravity<T> toward(Direction direction) {
    return new CellGravity<>(options.withDirection(direction));
  }

  /**
   * Returns this rule with fixed cells, which never move and stop what falls on them. An empty cell
   * may be fixed. The predicate is evaluated at the start of each settle or step.
   */
  public CellGravity<T> fixed(CellPredicate<T> cells) {
    return new CellGravity<>(options.withFixed(cells));
  }

  /**
   * Returns this rule with holes: cells that are not part of the board. A falling cell skips over a
   * hole, and never lands in it.
   *
   * <pre>{@code
   * A      .
   * _  ->  _   (holes(is('_')); the distance is 2)
   * .      A
   * }</pre>
   *
   * <p>A hole keeps its value, which may be the empty value. A hole that is also fixed counts as
   * fixed. The predicate is evaluated at the start of each settle or step.
   */
  public CellGravity<T> holes(CellPredicate<T> cells) {
    return new CellGravity<>(options.withHoles(cells));
  }

  /**
   * Returns this rule with a topology. A falling cell stops at a thin wall, and goes on through a
   * portal or across a wrapped edge. Links are ignored.
   *
   * <pre>{@code
   * A.      ..
   * ..  ->  .A     (a portal leads from under B to the top right)
   * B.      .B
   * }</pre>
   *
   * <p>See the {@linkplain io.github.gridphysics.gravity package documentation} for lanes that meet
   * or form a ring, and for the cost.
   *
   * @since 1.2
   */
  public CellGravity<T> topology(Topology topology) {
    return new CellGravity<>(options.withTopology(topology));
  }

  /**
   * Returns this rule with a direction for each cell, so that streams of cells can turn. This
   * option and {@link #toward} replace each other.
   *
   * <pre>{@code
   * >>v     AB.      ...
   * vvv     ...  ->  ..A
   * vvv     ...      ..B
   * }</pre>
   *
   * <p>The rule then throws {@link IllegalArgumentException} for a grid of another size. See the
   * {@linkplain io.github.gridphysics.gravity package documentation} for streams that meet or form
   * a ring, and for the cost.
   *
   * @since 1.2
   */
  public CellGravity<T> flow(Grid<Direction> directions) {
    return new CellGravity<>(options.withFlow(directions));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return new Fall<>(grid, options.empty(), kernels.settle(grid));
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return new Fall<>(grid, options.empty(), kernels.step(grid));
  }

  @Override
  public String toString() {
    return options.describe("CellGravity").toString();
  }
}
