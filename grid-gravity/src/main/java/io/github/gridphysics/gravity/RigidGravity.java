package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.bodies.BodyDrop;
import io.github.gridphysics.gravity.internal.bodies.BodyFalls;

/**
 * Gravity in which groups of cells fall as rigid bodies that keep their shapes.
 *
 * <p>A body is supported if it rests on the floor, on a fixed cell, or on a supported body. In one
 * {@linkplain #step tick}, all the other bodies move together. So bodies that interlock do fall,
 * but are not welded to each other:
 *
 * <pre>{@code
 * AA.      ...
 * A..      AA.
 * ABB  ->  ABB   (fixed(is('#')))
 * AA#      A.#
 * ...      AA.
 * }</pre>
 *
 * <p>Each call groups the cells of the grid that it is given. So to show a fall, draw the
 * {@linkplain Fall#frames frames} of one {@link #settle}, in which bodies stay apart as they brush
 * past each other.
 *
 * <p>A body of hexagons would change its shape if it moved by a row. With a hexagonal grouping,
 * {@code settle} and {@code step} throw {@link IllegalArgumentException} unless gravity is toward
 * {@code LEFT} or {@code RIGHT}.
 *
 * <p>While they run, {@code settle} and {@code step} take memory in proportion to the loose cells.
 * They need the most if every body is a single cell.
 *
 * @param <T> the type of the values in the grid
 */
public final class RigidGravity<T> extends Gravity<T> {

  private final Grouping<? super T> bodies;

  private RigidGravity(GravityOptions<T> options, Grouping<? super T> bodies) {
    super(options);
    this.bodies = bodies;
  }

  /** Returns gravity that pulls bodies down. Cells equal to {@code empty} are free space. */
  public static <T> RigidGravity<T> withEmpty(T empty) {
    return new RigidGravity<>(GravityOptions.withEmpty(empty), Grouping.sameValue(FOUR));
  }

  @Override
  public RigidGravity<T> toward(Direction direction) {
    return new RigidGravity<>(options.withDirection(direction), bodies);
  }

  /**
   * Returns this rule with fixed cells, which never move and stop what falls on them. A fixed cell
   * belongs to no body, and may be empty. The predicate is evaluated at the start of each call.
   */
  public RigidGravity<T> fixed(CellPredicate<T> cells) {
    return new RigidGravity<>(options.withFixed(cells), bodies);
  }

  /**
   * Returns this rule with a grouping that forms bodies. The default is {@code sameValue(FOUR)}:
   * cells that touch and have the same value. To weld together all that touches, use {@code
   * touching(FOUR)}.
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
    Board<T> board = options.evaluate(grid);
    GroupingRule<? super T> rule = Bodies.movingToward(bodies, options.toward());
    rule.checkFits(board.layout());
    long[] loose = board.loose();
    return new Fall<>(
        grid,
        options.empty(),
        BodyFalls.hasGap(board, loose)
            ? BodyFalls.fall(board, rule.joinAll(PackedGrid.from(grid), loose), limit)
            : board.still());
  }

  /**
   * Drops one body as far as it can go, and moves nothing else. The non-empty cells of the region
   * move by its {@link #clearance}. It costs about one pass.
   *
   * <pre>{@code
   * XX.      ...
   * ..B  ->  XXB   (the body is the two X)
   * C..      C..
   * }</pre>
   */
  public Fall<T> drop(Grid<T> grid, Region body) {
    Board<T> board = options.evaluate(grid);
    return new Fall<>(
        grid,
        options.empty(),
        BodyDrop.drop(board, PackedRegion.bitsOf("body", body, board.layout())));
  }

  /**
   * Returns how far a region can fall, for example to place a ghost piece. The region need not be
   * connected, and need not be drawn on the grid.
   *
   * <p>The region stops before any of its cells would leave the grid, or hit a fixed or non-empty
   * cell outside the region. The answer is 0 if the region is empty or contains a fixed cell. To
   * test for a collision, use {@link Region#fits} instead.
   *
   * <p>It costs about one pass.
   */
  public int clearance(Grid<T> grid, Region body) {
    Board<T> board = options.evaluate(grid);
    return BodyDrop.clearance(board, PackedRegion.bitsOf("body", body, board.layout()));
  }

  @Override
  public String toString() {
    return options.describe("RigidGravity").add("bodies", bodies).toString();
  }
}
