package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.lanes.LineFalls;

/**
 * Gravity under which whole rows fall through wholly empty ones, as in classic Tetris. Toward
 * {@code LEFT} or {@code RIGHT} it closes up columns, as in SameGame.
 *
 * <pre>{@code
 * .A.      ...
 * ...  ->  .A.
 * B..      B..
 * }</pre>
 *
 * <p>In one {@linkplain #step tick}, every line with an empty one somewhere below it moves one
 * place. Repeating {@code step} ends where {@link #settle} does.
 *
 * @param <T> the type of the values in the grid
 */
public final class LineGravity<T> extends Gravity<T> {
  private LineGravity(GravityOptions<T> options) {
    super(options);
  }

  /**
   * Returns the rule that pulls rows down through rows in which every cell equals {@code empty}.
   */
  public static <T> LineGravity<T> withEmpty(T empty) {
    return new LineGravity<>(GravityOptions.withEmpty(empty));
  }

  @Override
  public LineGravity<T> toward(Direction direction) {
    return new LineGravity<>(options.withDirection(direction));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return new Fall<>(grid, LineFalls.fall(options.judge(grid), /* oneTick= */ false));
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return new Fall<>(grid, LineFalls.fall(options.judge(grid), /* oneTick= */ true));
  }

  @Override
  public String toString() {
    return options.describe("LineGravity").toString();
  }
}
