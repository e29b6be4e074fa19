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
 * Gravity in which cells fall, and then slide diagonally into gaps. Use it for heaps that settle,
 * for boulders, and for match-3 boards with blockers.
 *
 * <pre>{@code
 * .A.      ...      A.B      A..
 * .#.  ->  .#.      #.#  ->  #B#     (fixed(is('#')))
 * ...      A..
 * }</pre>
 *
 * <p>It does not suit a sand toy. Nothing slides into a column that still has cells in the air, so
 * sand that is poured without a break stands as a pillar.
 *
 * <h2>One tick</h2>
 *
 * <p>A <i>segment</i> is the part of a column between fixed cells or edges. A <i>gap</i> is an
 * empty place that nothing will fall into: its segment has no loose cell above it, and no
 * {@linkplain Refiller spawner} at or above it.
 *
 * <p>Every decision in a tick is made on the grid as it was before that tick.
 *
 * <ol>
 *   <li>Cells that are not at rest fall one place, as in {@link CellGravity#step}.
 *   <li>A cell at rest may slide into a gap that is one step down and one step to either side.
 *   <li>In each segment, only the lowest cell that may slide does so.
 *   <li>Those cells slide left if they may. The others slide right, if that gap is still free.
 * </ol>
 *
 * <h2>What follows from that</h2>
 *
 * <ul>
 *   <li>A straight fall always beats a slide.
 *   <li>Nothing slides into a hole.
 *   <li>Nothing reaches the cell under the middle of a blocker that is three cells wide.
 *   <li>A cell slips between two fixed cells that touch at a corner, unless {@link #slidesIf}
 *       forbids it.
 * </ul>
 *
 * <p>"Down" and "left" turn with the direction of gravity. Under a {@link #flow}, they turn with
 * the direction of the cell that slides, and the gap must have that direction too.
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

  /** Returns gravity that pulls cells down. Cells equal to {@code empty} are free space. */
  public static <T> SlideGravity<T> withEmpty(T empty) {
    return new SlideGravity<>(GravityOptions.withEmpty(empty), /* mirrored= */ false, null);
  }

  @Override
  public SlideGravity<T> toward(Direction direction) {
    return new SlideGravity<>(options.withDirection(direction), mirrored, test);
  }

  /** Returns this rule with cells that never move. See {@link CellGravity#fixed}. */
  public SlideGravity<T> fixed(CellPredicate<T> cells) {
    return new SlideGravity<>(options.withFixed(cells), mirrored, test);
  }

  /** Returns this rule with cells that falling cells skip over. See {@link CellGravity#holes}. */
  public SlideGravity<T> holes(CellPredicate<T> cells) {
    return new SlideGravity<>(options.withHoles(cells), mirrored, test);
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
   * <p>A slide has two ways round its corner: down and then sideways, or sideways and then down. A
   * way is open if both its steps are ordinary steps. The slide is allowed if both ways are open,
   * or if one is open and does not pass through a fixed cell. So a cell can slide off a thin floor,
   * or in under a thin roof. It cannot slide through a long wall, or between a wall and a fixed
   * cell. {@link #slidesIf} sees the neighbours as if there were no topology.
   *
   * <p>See the {@linkplain io.github.gridphysics.gravity package documentation} for lanes that meet
   * or form a ring, and for the cost.
   *
   * @since 1.2
   */
  public SlideGravity<T> topology(Topology topology) {
    return new SlideGravity<>(options.withTopology(topology), mirrored, test);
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
  public SlideGravity<T> flow(Grid<Direction> directions) {
    return new SlideGravity<>(options.withFlow(directions), mirrored, test);
  }

  /**
   * Returns this rule with cells trying the right side first, or not. By default they try the left
   * first.
   */
  public SlideGravity<T> mirrored(boolean mirrored) {
    return new SlideGravity<>(options, mirrored, test);
  }

  /**
   * Returns this rule with a test that can forbid a slide. By default every slide is allowed. For
   * boulders, write {@code (value, below, beside) -> isRound(below) && beside.equals(EMPTY)}.
   */
  public SlideGravity<T> slidesIf(Test<? super T> test) {
    return new SlideGravity<>(options, mirrored, checkNotNull(test, "test is null"));
  }

  /**
   * Repeats the tick until nothing moves. The predicates {@code fixed} and {@code holes} are
   * evaluated once, at the start.
   *
   * <p>On a large ordinary grid, it costs a few passes. Each tick adds work on the rows in which
   * something changes, 64 cells at a time. For a topology or a flow, see the {@linkplain
   * io.github.gridphysics.gravity package documentation}.
   *
   * <p>The result keeps the original grid, but no grid for each tick. The first call of {@link
   * Fall#moves} replays the ticks. On a grid of more than 1,024 cells, so does the first call of
   * {@link Move#path}. Moves and paths take memory for each cell that moved, and more for each
   * slide and each wait.
   */
  @Override
  public Fall<T> settle(Grid<T> grid) {
    return new Fall<>(grid, options.empty(), kernels.settle(grid));
  }

  /** Plays one tick, in a few passes. */
  @Override
  public Fall<T> step(Grid<T> grid) {
    return new Fall<>(grid, options.empty(), kernels.step(grid));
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
     * Returns whether {@code value} may slide. {@code below} is the cell that it rests on, and
     * {@code beside} is the cell next to it on the side of the slide. Either may be fixed or a
     * hole.
     */
    boolean test(T value, T below, T beside);
  }
}
