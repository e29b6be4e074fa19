package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.PackedGrid;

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
  private LineGravity(T empty, Direction direction) {
    super(empty, direction);
  }

  /**
   * Returns the rule that pulls rows down through rows in which every cell equals {@code empty}.
   */
  public static <T> LineGravity<T> withEmpty(T empty) {
    return new LineGravity<>(empty, DOWN);
  }

  @Override
  public LineGravity<T> toward(Direction direction) {
    return new LineGravity<>(empty, direction);
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return fall(grid, Integer.MAX_VALUE);
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return fall(grid, 1);
  }

  /** Moves each line by the number of empty lines below it, up to {@code limit}. */
  private Fall<T> fall(Grid<T> grid, int limit) {
    Scene<T> scene = new Scene<>(this, PackedGrid.from(grid), null, null);
    View view = scene.pointingDown();
    Mover mover = new Mover(view);
    long[] loose = view.loose();
    int stride = view.shape().stride();
    int emptyLines = 0;
    long total = 0;
    for (int start = loose.length - stride; start >= 0; start -= stride) {
      int cells = Bits.count(loose, start, start + stride);
      if (cells == 0) {
        emptyLines++;
      } else {
        int distance = Math.min(emptyLines, limit);
        mover.move(loose, start, start + stride, distance);
        total += (long) cells * distance;
      }
    }
    return scene.fall(view, mover.planes(), total);
  }

  @Override
  public String toString() {
    return describe("LineGravity").toString();
  }
}
