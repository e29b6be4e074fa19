package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.matches.Repair;
import io.github.gridphysics.core.internal.matches.SplitMix;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An immutable rule for making boards that can be played: with no match, and at least one swap.
 *
 * <pre>{@code
 * ....      BAAC
 * .#..  ->  A#BC     (deal of A, B and C; lines of 3)
 * ....      CBBA
 * }</pre>
 *
 * <p>Both verbs start from a random board, break its matches up one cell at a time, and try again
 * if it has no swap. They stop after work in proportion to the grid, and are empty if they found
 * nothing. For lines of 3 along {@code FOUR}, with or without squares, and three to six kinds in
 * like numbers, on boards from 5x5 up that are open but for a few cells, they do not fail, and
 * favour no kind or corner.
 *
 * <p>A seed gives the same board on every platform, and in every later release.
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
   * A board is repaired this often before a new one is drawn. Predicates that go by position need
   * more than once.
   */
  private static final int REPAIRS = 4;

  private final LineMatcher<T> matcher;
  private final CellPredicate<T> movable;

  private Dealer(LineMatcher<T> matcher, CellPredicate<T> movable) {
    this.matcher = checkNotNull(matcher, "matcher is null");
    this.movable = checkNotNull(movable, "movable is null");
  }

  /**
   * Returns the rule for boards on which {@code matcher} selects nothing, and has a swap of {@code
   * movable} cells.
   */
  public static <T> Dealer<T> of(LineMatcher<T> matcher, CellPredicate<T> movable) {
    return new Dealer<>(matcher, movable);
  }

  /**
   * Gives each of {@code places} one of {@code kinds}, and leaves other cells alone. A kind that is
   * listed twice is likelier.
   *
   * @throws IllegalArgumentException if there is no kind, or {@code places} has another size than
   *     the grid
   */
  public Optional<Grid<T>> deal(Grid<T> grid, Region places, List<? extends T> kinds, long seed) {
    for (T kind : checkNotNull(kinds, "kinds is null")) {
      checkNotNull(kind, "one of the kinds is null");
    }
    checkArgument(!kinds.isEmpty(), "kinds is empty, but must have at least 1 kind");
    Table table = new Table(grid, places, seed);
    return table.play(ImmutableList.copyOf(kinds), /* exchanges= */ false)
        ? Optional.of(table.board)
        : Optional.empty();
  }

  /**
   * Rearranges the values of {@code places}, and leaves other cells alone.
   *
   * @throws IllegalArgumentException if {@code places} has another size than the grid
   */
  public Optional<Shuffle<T>> shuffle(Grid<T> grid, Region places, long seed) {
    Table table = new Table(grid, places, seed);
    List<T> values = new ArrayList<>();
    places.forEach(cell -> values.add(grid.get(cell)));
    if (!table.play(values, /* exchanges= */ true)) {
      return Optional.empty();
    }
    boolean moved = IntStream.range(0, values.size()).anyMatch(place -> table.hand[place] != place);
    return Optional.of(new Shuffle<>(moved ? table.board : grid, table.indexes, table.hand));
  }

  @Override
  public String toString() {
    return "Dealer{matcher=" + matcher + ", movable=" + movable + "}";
  }

  /** One call of a verb. */
  private final class Table {
    final Region places;
    final int[] indexes;
    final SplitMix random;
    Grid<T> board;

    /** For each place, the number of its value. */
    int[] hand = {};

    Table(Grid<T> grid, Region places, long seed) {
      long[] cells = PackedRegion.bitsOf("places", places, PackedGrid.from(grid).shape());
      this.places = places;
      IntList list = new IntList();
      Bits.forEach(cells, list::add);
      indexes = list.toArray();
      random = new SplitMix(seed);
      board = grid;
    }

    /** Lays values out until the board can be played, and returns whether it can. */
    boolean play(List<T> values, boolean exchanges) {
      int tries =
          Ints.constrainToRange(
              CELLS_IN_ALL_TRIES / (board.rows() * board.columns()), FEWEST_TRIES, MOST_TRIES);
      for (int repairs = 0; tries > 0; tries--) {
        if (repairs == 0) {
          lay(values, exchanges ? random.permutation(indexes.length) : draw(values.size()));
        }
        int[] sources =
            Repair.sources(
                matcher.rule, matcher.judge(PackedGrid.from(board)), indexes, exchanges, random);
        Arrays.setAll(sources, place -> hand[sources[place]]);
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
      hand = numbers;
      board = board.fill(places, (row, column) -> values.get(numbers[next[0]++]));
    }
  }
}
