package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.GravityOptions;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * An immutable rule under which cells fall and merge in pairs, as in 2048 and Threes.
 *
 * <pre>{@code
 * 2 2 2 .      4 2 . .
 * 2 2 4 .  ->  4 4 . .     (settle toward LEFT; equal tiles give their sum)
 * . 8 . 8     16 . . .
 * }</pre>
 *
 * <p>Of two cells in a lane, the <i>front</i> one is nearer the floor. Cells merge across holes,
 * but not across fixed cells. No cell joins another lane at a mouth, and both verbs refuse a loose
 * cell on a ring. Each verb costs about one pass, and a call of the test for each loose cell.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class Merger<T> {
  private final GravityOptions<T> options;
  private final FallKernels<T> kernels;
  private final BiPredicate<? super T, ? super T> merges;
  private final BiFunction<? super T, ? super T, ? extends T> result;

  private Merger(
      GravityOptions<T> options,
      BiPredicate<? super T, ? super T> merges,
      BiFunction<? super T, ? super T, ? extends T> result) {
    this.options = options;
    this.kernels = new FallKernels<>(options, /* slides= */ null);
    this.merges = checkNotNull(merges, "merges is null");
    this.result = checkNotNull(result, "result is null");
  }

  /**
   * Returns the rule with the empty value, direction or flow, topology, fixed cells and holes of
   * {@code gravity}. Both functions take the front value and then the back. {@code merges} must be
   * pure. {@code result} is called once for each merge, in the reading order of {@link
   * MergeResult#merged}; if it returns the empty value, the verb throws {@link
   * IllegalArgumentException}.
   */
  public static <T> Merger<T> of(
      CellGravity<T> gravity,
      BiPredicate<? super T, ? super T> merges,
      BiFunction<? super T, ? super T, ? extends T> result) {
    return new Merger<>(checkNotNull(gravity, "gravity is null").options, merges, result);
  }

  /** Returns this rule pulling in another direction, in place of any flow. */
  public Merger<T> toward(Direction direction) {
    return new Merger<>(options.withDirection(direction), merges, result);
  }

  /**
   * Lets the cells fall, and pairs them from the floor up, as in 2048. Each merges at most once.
   */
  public MergeResult<T> settle(Grid<T> grid) {
    return merge(grid, /* oneTick= */ false);
  }

  /**
   * Moves by one place, as in Threes. In each segment, the lowest cell that has an empty place
   * below it, or merges with the cell there, moves, and so does everything above it.
   */
  public MergeResult<T> step(Grid<T> grid) {
    return merge(grid, /* oneTick= */ true);
  }

  private MergeResult<T> merge(Grid<T> grid, boolean oneTick) {
    return new MergeResult<>(grid, kernels.merge(grid, oneTick, merges, this::combine));
  }

  private T combine(T front, T back) {
    T value =
        checkNotNull(result.apply(front, back), "result returned null for %s and %s", front, back);
    checkArgument(
        !value.equals(options.empty()),
        "result returned %s for %s and %s, but must not return the empty value",
        value,
        front,
        back);
    return value;
  }

  @Override
  public String toString() {
    return options.describe("Merger").add("merges", merges).add("result", result).toString();
  }
}
