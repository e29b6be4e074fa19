package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.SlideOptions;
import org.jspecify.annotations.Nullable;

/**
 * Gravity under which cells fall, and at rest slide diagonally into gaps: sand, boulders, and the
 * gems of a match-3 board with blockers.
 *
 * <pre>{@code
 * .A.      ...      A.B      A..
 * .#.  ->  .#.      #.#  ->  #B#     (fixed(is('#')))
 * ...      A..
 * }</pre>
 *
 * <p>A <i>segment</i> is a stretch of a lane between fixed cells or edges. A tick is judged wholly
 * on the grid as it stands before that tick, so no order of scanning shows:
 *
 * <ol>
 *   <li>Cells that are not at rest in their lanes move as under {@link CellGravity#step}.
 *   <li>A <i>gap</i> is an empty place that nothing will fall into: its segment has no loose cell
 *       above it, and no {@linkplain Refiller spawner} at or above it. A cell at rest <i>may
 *       slide</i> into a gap that is one step down and one step to either side.
 *   <li>In each segment, only the lowest cell that may slide does so. Those cells slide to the
 *       first side if they may. The rest of them take the other side, if that gap remains.
 * </ol>
 *
 * <p>So a straight fall always beats a slide. Nothing slides into a hole, or reaches the cell under
 * the middle of a blocker that is three wide. A cell does slip between two fixed cells that touch
 * at a corner, unless {@link #slidesIf} forbids it. "Down" and "left" turn with the direction of
 * gravity. Under a {@link #flow} they are those of the cell that slides, and its gap must have the
 * same direction.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class SlideGravity<T> extends Gravity<T> {
  final FallKernels<T> kernels;
  private final boolean mirrored;
  private final @Nullable Test<? super T> test;

  private SlideGravity(
      GravityOptions<T> options, boolean mirrored, @Nullable Test<? super T> test) {
    super(options);
    this.mirrored = mirrored;
    this.test = test;
    kernels =
        new FallKernels<>(options, new SlideOptions<>(mirrored, test == null ? null : test::test));
  }

  /** Returns the rule that pulls cells down through those equal to {@code empty}. */
  public static <T> SlideGravity<T> withEmpty(T empty) {
    return new SlideGravity<>(GravityOptions.withEmpty(empty), /* mirrored= */ false, null);
  }

  @Override
  public SlideGravity<T> toward(Direction direction) {
    return new SlideGravity<>(options.withDirection(direction), mirrored, test);
  }

  /** Returns this rule with cells that never move, as {@link CellGravity#fixed} does. */
  public SlideGravity<T> fixed(CellPredicate<T> cells) {
    return new SlideGravity<>(options.withFixed(cells), mirrored, test);
  }

  /** Returns this rule with cells that are passed over, as {@link CellGravity#holes} does. */
  public SlideGravity<T> holes(CellPredicate<T> cells) {
    return new SlideGravity<>(options.withHoles(cells), mirrored, test);
  }

  /**
   * Returns this rule with lanes that follow a topology: they end at a thin wall, and go on through
   * a portal or across a seam. Links are ignored. See the {@linkplain io.github.gridphysics.gravity
   * package documentation} for lanes that join or close on themselves, and for the cost.
   *
   * <p>A slide needs both ways round its corner to be plain steps, or one whose corner is not
   * fixed. So a cell slides off a thin floor, or in under a thin roof, but not through a long wall,
   * nor between a wall and a fixed cell. {@link #slidesIf} sees the neighbours on the plain
   * lattice.
   *
   * <pre>{@code
   * A.      ..
   * ..  ->  .A     (a portal leads from under B to the top right)
   * B.      .B
   * }</pre>
   *
   * @since 1.2
   */
  public SlideGravity<T> topology(Topology topology) {
    return new SlideGravity<>(options.withTopology(topology), mirrored, test);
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
  public SlideGravity<T> flow(Grid<Direction> directions) {
    return new SlideGravity<>(options.withFlow(directions), mirrored, test);
  }

  /** Returns this rule with the side that cells try first: left, or if mirrored, right. */
  public SlideGravity<T> mirrored(boolean mirrored) {
    return new SlideGravity<>(options, mirrored, test);
  }

  /**
   * Returns this rule with a test that can forbid a slide. Every slide is allowed unless told.
   * Boulders are {@code (value, below, beside) -> isRound(below) && beside.equals(EMPTY)}.
   */
  public SlideGravity<T> slidesIf(Test<? super T> test) {
    return new SlideGravity<>(options, mirrored, checkNotNull(test, "test is null"));
  }

  /**
   * Repeats the tick until nothing moves, with {@code fixed} and {@code holes} judged once. On the
   * plain lattice it costs a few passes, and for each tick, word-wide work on the rows in which
   * something changes.
   *
   * <p>The result keeps the grid as it was, and no grid for each tick. Its first {@link Fall#moves}
   * plays the ticks again, cell by cell, with 4 bytes for each cell of the grid while it does. So
   * does the first {@link Move#path}, which then keeps about 100 bytes for each cell that moved,
   * and 8 to 12 for each slide and each wait.
   */
  @Override
  public Fall<T> settle(Grid<T> grid) {
    return new Fall<>(grid, kernels.settle(grid));
  }

  /** Plays one tick, in a few passes. */
  @Override
  public Fall<T> step(Grid<T> grid) {
    return new Fall<>(grid, kernels.step(grid));
  }

  @Override
  public String toString() {
    return options
        .describe("SlideGravity")
        .add("mirrored", mirrored)
        .add("slidesIf", test)
        .toString();
  }

  /**
   * Says whether a cell may slide, for {@link SlideGravity#slidesIf}.
   *
   * @param <T> the type of the values in the grid
   * @since 1.1
   */
  @FunctionalInterface
  public interface Test<T> {
    /**
     * Returns whether {@code value} may slide off the cell one step {@code below} it, past the cell
     * {@code beside} it on that side. Those two may be fixed or holes.
     */
    boolean test(T value, T below, T beside);
  }
}
