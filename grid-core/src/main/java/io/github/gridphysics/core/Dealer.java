package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.deals.MatchBreaker;
import io.github.gridphysics.core.internal.deals.SplitMix;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Deals and shuffles match-3 boards, so that they have no match and at least one legal swap. A
 * dealer is immutable.
 *
 * <pre>{@code
 * ....      BAAC
 * .#..  ->  A#BC     (deal of A, B and C; lines of 3)
 * ....      CBBA
 * }</pre>
 *
 * <p>A seed gives the same board on every platform, and in every later release.
 *
 * <h2>When the result is empty</h2>
 *
 * <p>Both methods start from a random board, and break up its matches one cell at a time. They try
 * again if the board has no legal swap. After work in proportion to the size of the grid, they give
 * up and return an empty {@code Optional}.
 *
 * <p>They do not fail, and favour no kind or corner, if all of these hold:
 *
 * <ul>
 *   <li>Matches are lines of 3 along {@code FOUR}, with or without squares.
 *   <li>There are three to six kinds, in similar numbers.
 *   <li>The board is at least 5x5, and only a few of its cells are blocked.
 * </ul>
 *
 * @param <T> the type of the values in the grid
 * @since 1.2
 */
public final class Dealer<T> {
  // Seeds are a stored format, so none of these may change.
  private static final int MOST_TRIES = 128;
  private static final int FEWEST_TRIES = 16;
  private static final int CELLS_IN_ALL_TRIES = 1 << 15;

  /**
   * How many times a board is repaired before a new one is drawn. Predicates that select by
   * position need more than one repair.
   */
  private static final int REPAIRS = 4;

  private final LineMatcher<T> matcher;
  private final CellPredicate<T> movable;

  private Dealer(LineMatcher<T> matcher, CellPredicate<T> movable) {
    this.matcher = checkNotNull(matcher, "matcher is null");
    this.movable = checkNotNull(movable, "movable is null");
  }

  /**
   * Returns a dealer of boards on which {@code matcher} finds no match, and finds at least one swap
   * of {@code movable} cells.
   */
  public static <T> Dealer<T> of(LineMatcher<T> matcher, CellPredicate<T> movable) {
    return new Dealer<>(matcher, movable);
  }

  /**
   * Puts a random one of {@code kinds} in each cell of {@code places}. Other cells do not change. A
   * kind that is listed twice is more likely.
   *
   * @throws IllegalArgumentException if {@code kinds} is empty, or {@code places} has another size
   *     than the grid
   */
  public Optional<Grid<T>> deal(Grid<T> grid, Region places, List<? extends T> kinds, long seed) {
    for (T kind : checkNotNull(kinds, "kinds is null")) {
      checkNotNull(kind, "one of the kinds is null");
    }
    checkArgument(!kinds.isEmpty(), "kinds is empty, but must have at least 1 kind");
    Attempts attempts = new Attempts(grid, places, seed);
    return attempts.play(ImmutableList.copyOf(kinds), /* exchanges= */ false)
        ? Optional.of(attempts.board)
        : Optional.empty();
  }

  /**
   * Rearranges the values in {@code places}, for a board that has no legal swap left. Other cells
   * do not change.
   *
   * @throws IllegalArgumentException if {@code places} has another size than the grid
   */
  public Optional<Shuffle<T>> shuffle(Grid<T> grid, Region places, long seed) {
    Attempts attempts = new Attempts(grid, places, seed);
    List<T> values = new ArrayList<>();
    places.forEach(cell -> values.add(grid.get(cell)));
    if (!attempts.play(values, /* exchanges= */ true)) {
      return Optional.empty();
    }
    boolean moved =
        IntStream.range(0, values.size()).anyMatch(place -> attempts.valueIndexes[place] != place);
    return Optional.of(
        new Shuffle<>(moved ? attempts.board : grid, attempts.indexes, attempts.valueIndexes));
  }

  @Override
  public String toString() {
    return "Dealer{matcher=" + matcher + ", movable=" + movable + "}";
  }

  /** The state of one call to {@code deal} or {@code shuffle}. */
  private final class Attempts {
    final Region places;
    final int[] indexes;
    final SplitMix random;
    Grid<T> board;

    /** For each place, the index of its value in the list of values. */
    int[] valueIndexes = {};

    Attempts(Grid<T> grid, Region places, long seed) {
      long[] cells = PackedRegion.bitsOf("places", places, PackedGrid.from(grid).layout());
      this.places = places;
      IntList list = new IntList();
      Bits.forEach(cells, list::add);
      indexes = list.toArray();
      random = new SplitMix(seed);
      board = grid;
    }

    /** Tries layouts until the board is playable. Returns false if it gives up. */
    boolean play(List<T> values, boolean exchanges) {
      int tries =
          Ints.constrainToRange(
              CELLS_IN_ALL_TRIES / (board.rows() * board.columns()), FEWEST_TRIES, MOST_TRIES);
      for (int repairs = 0; tries > 0; tries--) {
        if (repairs == 0) {
          lay(values, exchanges ? random.permutation(indexes.length) : draw(values.size()));
        }
        int[] sources =
            MatchBreaker.sources(
                matcher.options.rule(),
                matcher.options.evaluate(PackedGrid.from(board)),
                indexes,
                exchanges,
                random);
        Arrays.setAll(sources, place -> valueIndexes[sources[place]]);
        lay(values, sources);
        boolean matches = board.count(matcher) > 0;
        if (!matches && !matcher.swaps(board, movable).isEmpty()) {
          return true;
        }
        repairs = matches ? (repairs + 1) % REPAIRS : 0;
      }
      return false;
    }

    private int[] draw(int kinds) {
      int[] drawn = new int[indexes.length];
      Arrays.setAll(drawn, place -> random.below(kinds));
      return drawn;
    }

    private void lay(List<T> values, int[] numbers) {
      int[] next = {0};
      valueIndexes = numbers;
      board = board.fill(places, (row, column) -> values.get(numbers[next[0]++]));
    }
  }
}
