package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.bodies.BodyDrop;
import io.github.gridphysics.gravity.internal.bodies.BodyFalls;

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
 * <p>Bodies move by rows and columns, so on a hex grid one that falls by an odd number of rows does
 * not keep its shape.
 *
 * <p>While it works, either verb takes up to 20 bytes for each loose cell. It needs that much only
 * if every body is a single cell: 170 MB for a checkerboard of 4096 by 4096.
 *
 * @param <T> the type of the values in the grid
 */
public final class RigidGravity<T> extends Gravity<T> {

  private final Grouping<? super T> bodies;

  private RigidGravity(GravityOptions<T> options, Grouping<? super T> bodies) {
    super(options);
    this.bodies = bodies;
  }

  /** Returns the rule that pulls bodies down through cells equal to {@code empty}. */
  public static <T> RigidGravity<T> withEmpty(T empty) {
    return new RigidGravity<>(GravityOptions.withEmpty(empty), Grouping.touching(FOUR));
  }

  @Override
  public RigidGravity<T> toward(Direction direction) {
    return new RigidGravity<>(options.withDirection(direction), bodies);
  }

  /**
   * Returns this rule with cells that never move, and stop what falls on them. They may be empty
   * cells, belong to no body, and are judged at the start of each call.
   */
  public RigidGravity<T> fixed(CellPredicate<T> cells) {
    return new RigidGravity<>(options.withFixed(cells), bodies);
  }

  /**
   * Returns this rule with another way to form bodies. It is {@code touching(FOUR)} unless told.
   */
  public RigidGravity<T> bodies(Grouping<? super T> grouping) {
    return new RigidGravity<>(options, checkNotNull(grouping, "grouping is null"));
  }

  @Override
  public Fall<T> settle(Grid<T> grid) {
    return fall(grid, Integer.MAX_VALUE);
  }

  @Override
  public Fall<T> step(Grid<T> grid) {
    return fall(grid, 1);
  }

  private Fall<T> fall(Grid<T> grid, int limit) {
    Board<T> board = options.judge(grid);
    JoinedCells joined = GroupingRule.<T>of(bodies).join(PackedGrid.from(grid), board.loose());
    return new Fall<>(grid, BodyFalls.fall(board, joined, limit));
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
    Board<T> board = options.judge(grid);
    return new Fall<>(grid, BodyDrop.drop(board, PackedRegion.bitsOf("body", body, board.shape())));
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
    Board<T> board = options.judge(grid);
    return BodyDrop.clearance(board, PackedRegion.bitsOf("body", body, board.shape()));
  }

  @Override
  public String toString() {
    return options.describe("RigidGravity").add("bodies", bodies).toString();
  }
}
