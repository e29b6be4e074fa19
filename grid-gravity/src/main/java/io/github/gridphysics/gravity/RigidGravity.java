package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.PackedGrid;
import org.jspecify.annotations.Nullable;

/**
 * Gravity under which groups of loose cells fall as bodies that keep their shapes.
 *
 * <p>A body is held if a chain of contacts leads from it down to the floor or a fixed cell. In one
 * {@linkplain #step tick} all the others move together. So interlocked bodies do fall, but are not
 * welded to each other:
 *
 * <pre>{@code
 * AA.      ...
 * A..      AA.
 * ABB  ->  ABB   (bodies(sameValue(FOUR)), fixed(is('#')))
 * AA#      A.#
 * ...      AA.
 * }</pre>
 *
 * <p>{@link #settle} groups the cells once. Repeating {@code step} groups them again each time, so
 * bodies that brush past each other may stick; under {@link Grouping#byKey} it ends where {@code
 * settle} does, as long as {@code fixed} keeps naming the same cells.
 *
 * @param <T> the type of the values in the grid
 */
public final class RigidGravity<T> extends Gravity<T> {
  private final @Nullable CellPredicate<T> fixed;
  private final Grouping<? super T> bodies;

  private RigidGravity(
      T empty, Direction direction, @Nullable CellPredicate<T> fixed, Grouping<? super T> bodies) {
    super(empty, direction);
    this.fixed = fixed;
    this.bodies = bodies;
  }

  /** Returns the rule that pulls bodies down through cells equal to {@code empty}. */
  public static <T> RigidGravity<T> withEmpty(T empty) {
    return new RigidGravity<>(empty, DOWN, null, Grouping.touching(FOUR));
  }

  @Override
  public RigidGravity<T> toward(Direction direction) {
    return new RigidGravity<>(empty, direction, fixed, bodies);
  }

  /**
   * Returns this rule with cells that never move, and stop what falls on them. They may be empty
   * cells, belong to no body, and are judged at the start of each call.
   */
  public RigidGravity<T> fixed(CellPredicate<T> cells) {
    return new RigidGravity<>(empty, direction, checkNotNull(cells, "cells is null"), bodies);
  }

  /**
   * Returns this rule with another way to form bodies. It is {@code touching(FOUR)} unless told.
   */
  public RigidGravity<T> bodies(Grouping<? super T> grouping) {
    return new RigidGravity<>(empty, direction, fixed, checkNotNull(grouping, "grouping is null"));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return BodyFalls.fall(scene(grid), bodies, Integer.MAX_VALUE);
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return BodyFalls.fall(scene(grid), bodies, 1);
  }

  /**
   * Moves the non-empty cells of one region by its {@link #clearance}, and nothing else, in about
   * one pass.
   *
   * <pre>{@code
   * XX.      ...
   * ..B  ->  XXB   (the body is the two X)
   * C..      C..
   * }</pre>
   */
  public Fall<T> drop(Grid<T> grid, Region body) {
    return new BodyDrop<>(scene(grid), body).drop();
  }

  /**
   * Returns how far a region, connected or not, can move before one of its cells would leave the
   * grid or enter a cell outside it that is fixed or not empty. It takes about one pass.
   *
   * <p>The answer is 0 for an empty region, and for one that holds a fixed cell. The region need
   * not be drawn on the grid, so this places a ghost piece. It is no collision test: for that use
   * {@link Region#intersects}.
   */
  public int clearance(Grid<T> grid, Region body) {
    return new BodyDrop<>(scene(grid), body).clearance();
  }

  private Scene<T> scene(Grid<T> grid) {
    return new Scene<>(this, PackedGrid.from(grid), fixed, null);
  }

  @Override
  public String toString() {
    return describe("RigidGravity").add("fixed", fixed).add("bodies", bodies).toString();
  }
}
