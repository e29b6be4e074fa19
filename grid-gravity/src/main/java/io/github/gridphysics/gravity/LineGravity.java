package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.lanes.LineFalls;

/**
 * Gravity in which whole rows fall through completely empty rows, as in classic Tetris. Toward
 * {@code LEFT} or {@code RIGHT} it closes up empty columns, as in SameGame.
 *
 * <pre>{@code
 * .A.      ...
 * ...  ->  .A.
 * B..      B..
 * }</pre>
 *
 * <p>In one {@linkplain #step tick}, every row with an empty row somewhere below it moves one
 * place. Repeating {@code step} ends with the same grid as {@link #settle}.
 *
 * @param <T> the type of the values in the grid
 */
public final class LineGravity<T> extends Gravity<T> {
  private LineGravity(GravityOptions<T> options) {
    super(options);
  }

  /** Returns gravity that pulls rows down. A row is empty if all its cells equal {@code empty}. */
  public static <T> LineGravity<T> withEmpty(T empty) {
    return new LineGravity<>(GravityOptions.withEmpty(empty));
  }

  @Override
  public LineGravity<T> toward(Direction direction) {
    return new LineGravity<>(options.withDirection(direction));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return new Fall<>(
        grid, options.empty(), LineFalls.fall(options.evaluate(grid), /* oneTick= */ false));
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return new Fall<>(
        grid, options.empty(), LineFalls.fall(options.evaluate(grid), /* oneTick= */ true));
  }

  @Override
  public String toString() {
    return options.describe("LineGravity").toString();
  }
}
