package io.github.gridphysics.gravity;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.GravityOptions;

/**
 * An immutable rule for how things fall: {@link CellGravity}, {@link SlideGravity}, {@link
 * RigidGravity} or {@link LineGravity}. More kinds may be added.
 *
 * <p>An option returns a new rule, and a second call of the same option replaces the first.
 *
 * @param <T> the type of the values in the grid
 */
public abstract class Gravity<T> {
  final GravityOptions<T> options;

  Gravity(GravityOptions<T> options) {
    this.options = options;
  }

  /** Returns this rule pulling in another direction. The default is {@code DOWN}. */
  public abstract Gravity<T> toward(Direction direction);

  /**
   * Lets things fall until nothing can move. If nothing moves, the result holds the same grid
   * instance that was passed in.
   *
   * <p>When cells fall in straight lines, it costs about one pass, plus a few more for each
   * doubling of the longest fall.
   *
   * @throws IllegalArgumentException if a loose cell is on a ring, or gets onto one
   */
  public abstract Fall<T> settle(Grid<T> grid);

  /** Lets everything that is not yet at rest fall for one tick, in about one pass. */
  public abstract Fall<T> step(Grid<T> grid);

  /**
   * Plays a chain reaction. It settles the grid, and then repeats two steps until nothing matches:
   * clear all the matches at once, and settle.
   *
   * <pre>{@code
   * B..      ...      ...
   * A..  ->  ...  ->  ...   (lines of 3)
   * A..      ...      ...
   * ABB      BBB      ...
   * }</pre>
   *
   * <p>Empty cells and holes never match. A fixed cell that matches is cleared, so leave walls out
   * of {@code matches}.
   *
   * <p>Each round costs a selection and a settle. For each round, the result keeps a grid and two
   * or three more bits a cell. With slides, a topology or a flow, it may keep two grids.
   */
  public final Cascade<T> cascade(Grid<T> grid, CellPredicate<T> matches) {
    return Cascade.play(this, options, this::settle, grid, matches, Integer.MAX_VALUE);
  }
}
