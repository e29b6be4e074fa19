package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.flow.FlowMerging;
import io.github.gridphysics.gravity.internal.flow.LaneCache;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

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
 * <p>Each method costs about one pass, cell by cell, plus a call of the test for each loose cell. A
 * merger keeps tables, as large as the grid, for each direction that it has been used in, so create
 * it once.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class Merger<T> {
  private final GravityOptions<T> options;
  private final LaneCache cache;

  /**
   * This rule toward each direction, shared with those rules, so that a game which turns its merger
   * at each move keeps its tables. Threads may race to fill it, since they make equal rules.
   */
  private final @Nullable Merger<T>[] turned;

  private final BiPredicate<? super T, ? super T> merges;
  private final BiFunction<? super T, ? super T, ? extends T> result;

  private Merger(
      GravityOptions<T> options,
      @Nullable Merger<T>[] turned,
      BiPredicate<? super T, ? super T> merges,
      BiFunction<? super T, ? super T, ? extends T> result) {
    this.options = options;
    this.cache = new LaneCache(options);
    this.turned = turned;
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
    @SuppressWarnings("unchecked") // The array is private, and holds only mergers of this type.
    Merger<T>[] turned = (Merger<T>[]) new Merger<?>[4];
    return new Merger<>(checkNotNull(gravity, "gravity is null").options, turned, merges, result);
  }

  /** Returns this rule pulling in another direction. This replaces any flow. */
  @SuppressWarnings("EnumOrdinal") // Any order of the directions will do.
  public Merger<T> toward(Direction direction) {
    Merger<T> known = turned[checkNotNull(direction, "direction is null").ordinal()];
    if (known == null) {
      known = new Merger<>(options.withDirection(direction), turned, merges, result);
      turned[direction.ordinal()] = known;
    }
    return known;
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
    return new MergeResult<>(
        grid,
        options.empty(),
        FlowMerging.merge(
            options.evaluate(grid), cache, options.empty(), oneTick, merges, this::combine));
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
