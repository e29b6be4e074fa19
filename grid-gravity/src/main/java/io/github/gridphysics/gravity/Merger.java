package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.GravityOptions;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * An immutable rule in which cells fall and merge in pairs, as in 2048 and Threes.
 *
 * <pre>{@code
 * 2 2 2 .      4 2 . .
 * 2 2 4 .  ->  4 4 . .     (settle toward LEFT; equal tiles give their sum)
 * . 8 . 8     16 . . .
 * }</pre>
 *
 * <p>Of two cells in a lane, the <i>front</i> cell is the one nearer the floor. Cells merge across
 * holes, but not across fixed cells.
 *
 * <p>Under a topology or a flow, a cell never joins another lane. Both methods throw {@link
 * IllegalArgumentException} if a loose cell is on a ring.
 *
 * <p>Each method costs about one pass, plus a call of the test for each loose cell.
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
   * Returns a merger.
   *
   * @param gravity supplies the empty value, the direction or flow, the topology, the fixed cells
   *     and the holes
   * @param merges says whether two cells merge. It takes the front value and then the back value,
   *     and may be called any number of times.
   * @param result takes the same two values, and returns the merged value. It is called once for
   *     each merge, in the reading order of {@link MergeResult#merged}. If it returns the empty
   *     value, {@code settle} or {@code step} throws {@link IllegalArgumentException}.
   */
  public static <T> Merger<T> of(
      CellGravity<T> gravity,
      BiPredicate<? super T, ? super T> merges,
      BiFunction<? super T, ? super T, ? extends T> result) {
    return new Merger<>(checkNotNull(gravity, "gravity is null").options, merges, result);
  }

  /** Returns this rule pulling in another direction. This replaces any flow. */
  public Merger<T> toward(Direction direction) {
    return new Merger<>(options.withDirection(direction), merges, result);
  }

  /**
   * Lets the cells fall, and merges pairs from the floor up, as in 2048. Each cell merges at most
   * once.
   */
  public MergeResult<T> settle(Grid<T> grid) {
    return merge(grid, /* oneTick= */ false);
  }

  /**
   * Moves cells by one place, as in Threes. In each segment, it finds the lowest cell that has an
   * empty place below it, or that merges with the cell below it. That cell moves, and so does
   * everything above it.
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
