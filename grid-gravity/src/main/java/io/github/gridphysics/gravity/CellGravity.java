package io.github.gridphysics.gravity;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.internal.GravityOptions;

/**
 * Gravity under which every loose cell falls on its own, and a lane keeps its order.
 *
 * <pre>{@code
 * A.B      ..B
 * ..#  ->  ..#   (fixed(is('#')))
 * ...      A..
 * }</pre>
 *
 * <p>In one {@linkplain #step tick}, every cell that is not yet at rest moves to the next place
 * that is not a hole, so a stack moves as one. Repeating {@code step} ends where {@link #settle}
 * does, as long as {@code fixed} and {@code holes} keep naming the same cells, and no cell is on a
 * ring.
 *
 * @param <T> the type of the values in the grid
 */
public final class CellGravity<T> extends Gravity<T> {
  final FallKernels<T> kernels;

  private CellGravity(GravityOptions<T> options) {
    super(options);
    kernels = new FallKernels<>(options, /* slides= */ null);
  }

  /** Returns the rule that pulls cells down through those equal to {@code empty}. */
  public static <T> CellGravity<T> withEmpty(T empty) {
    return new CellGravity<>(GravityOptions.withEmpty(empty));
  }

  @Override
  public CellGravity<T> toward(Direction direction) {
    return new CellGravity<>(options.withDirection(direction));
  }

  /**
   * Returns this rule with cells that never move, and stop what falls on them. They may be empty
   * cells, and are judged at the start of each settle or step.
   */
  public CellGravity<T> fixed(CellPredicate<T> cells) {
    return new CellGravity<>(options.withFixed(cells));
  }

  /**
   * Returns this rule with cells that keep their values and are passed over, never landed in. They
   * may be empty cells, and are judged at the start of each settle or step. A hole that is also
   * fixed counts as fixed.
   *
   * <pre>{@code
   * A      .
   * _  ->  _   (holes(is('_')); the distance is 2)
   * .      A
   * }</pre>
   */
  public CellGravity<T> holes(CellPredicate<T> cells) {
    return new CellGravity<>(options.withHoles(cells));
  }

  /**
   * Returns this rule with lanes that follow a topology: they end at a thin wall, and go on through
   * a portal or across a seam. Links are ignored. See the {@linkplain io.github.gridphysics.gravity
   * package documentation} for lanes that join or close on themselves, and for the cost.
   *
   * <pre>{@code
   * A.      ..
   * ..  ->  .A     (a portal leads from under B to the top right)
   * B.      .B
   * }</pre>
   *
   * @since 1.2
   */
  public CellGravity<T> topology(Topology topology) {
    return new CellGravity<>(options.withTopology(topology));
  }

  /**
   * Returns this rule with a direction for each cell, so that streams may turn. This and {@link
   * #toward} replace each other. The verbs refuse a grid of another size. See the {@linkplain
   * io.github.gridphysics.gravity package documentation} for streams that join or close on
   * themselves, and for the cost.
   *
   * <pre>{@code
   * >>v     AB.      ...
   * vvv     ...  ->  ..A
   * vvv     ...      ..B
   * }</pre>
   *
   * @since 1.2
   */
  public CellGravity<T> flow(Grid<Direction> directions) {
    return new CellGravity<>(options.withFlow(directions));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return new Fall<>(grid, kernels.settle(grid));
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return new Fall<>(grid, kernels.step(grid));
  }

  @Override
  public String toString() {
    return options.describe("CellGravity").toString();
  }
}
