package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import io.github.gridphysics.gravity.internal.GravityOptions;
import java.util.List;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The result of a chain reaction, from {@link Gravity#cascade} or {@link Refiller#cascade}.
 *
 * @param <T> the type of the values in the grid
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Cascade<T> extends Unsaved {
  private static final Logger LOGGER = LoggerFactory.getLogger(Cascade.class);

  private final Fall<T> opening;
  private final ImmutableList<Round<T>> rounds;

  private final boolean finished;

  private Cascade(Fall<T> opening, ImmutableList<Round<T>> rounds, boolean finished) {
    this.finished = finished;
    this.opening = opening;
    this.rounds = rounds;
  }

  /** Plays and logs a cascade. The logger is in this class so that other methods never load it. */
  static <T> Cascade<T> play(
      Object rule,
      GravityOptions<T> options,
      Function<Grid<T>, Fall<T>> settle,
      Grid<T> grid,
      CellPredicate<T> matches,
      int maxRounds) {
    CellPredicate<T> pattern = PlanePredicate.unwrap(checkNotNull(matches, "matches is null"));
    Fall<T> opening = settle.apply(grid);

    PackedGrid<T> before = PackedGrid.from(opening.grid());
    long[] cleared = options.clearable(before, before.bits(pattern));
    ImmutableList.Builder<Round<T>> rounds = cleared == null ? null : ImmutableList.builder();
    for (int round = 0; rounds != null && cleared != null && round < maxRounds; round++) {
      Fall<T> fall = settle.apply(before.overwrite(cleared, options.empty()));
      rounds.add(new Round<>(before, before.region(cleared), fall));
      before = PackedGrid.from(fall.grid());
      cleared = options.clearable(before, before.bits(pattern));
    }
    Cascade<T> cascade =
        new Cascade<>(
            opening, rounds == null ? ImmutableList.of() : rounds.build(), cleared == null);
    LOGGER.debug("{} gave {}", rule, cascade);
    return cascade;
  }

  /** Returns the settled grid at the end. It has no match left if {@link #finished} is true. */
  public Grid<T> grid() {
    return (rounds.isEmpty() ? opening : rounds.get(rounds.size() - 1).fall()).grid();
  }

  /**
   * Returns false only if the limit on rounds stopped this cascade while a match was left.
   *
   * @since 1.1
   */
  public boolean finished() {
    return finished;
  }

  /** Returns the fall that came before the first round. */
  public Fall<T> opening() {
    return opening;
  }

  /** Returns the rounds in order. Their number is the length of the chain. */
  public List<Round<T>> rounds() {
    return rounds;
  }

  @Override
  public String toString() {
    return "Cascade{rounds=" + rounds.size() + ", grid=" + PackedGrid.from(grid()).layout() + "}";
  }

  /**
   * One round of a cascade: the matches are cleared, and then the cells fall.
   *
   * @param <T> the type of the values in the grid
   */
  public static final class Round<T> extends Unsaved {
    private final Grid<T> before;
    private final Region cleared;
    private final Fall<T> fall;

    Round(Grid<T> before, Region cleared, Fall<T> fall) {
      this.before = before;
      this.cleared = cleared;
      this.fall = fall;
    }

    /** Returns the grid in which the matches were found, with their values still in it. */
    public Grid<T> before() {
      return before;
    }

    /** Returns the cells that were cleared. There is at least one. */
    public Region cleared() {
      return cleared;
    }

    /** Returns the fall after the cells were cleared. */
    public Fall<T> fall() {
      return fall;
    }

    @Override
    public String toString() {
      return "Round{cleared=" + cleared.size() + ", fall=" + fall + "}";
    }
  }
}
