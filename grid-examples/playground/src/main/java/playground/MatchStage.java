package playground;

import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.examples.games.LevelGame;
import io.github.gridphysics.examples.games.MatchLevel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One stage of a turn, as it is animated. Either gems move, or the gems in some cells are replaced.
 *
 * @param still the board without the gems that move
 * @param tweens the gems that move
 * @param replaced the cells whose gems shrink away
 * @param next the gems that then grow in those cells
 */
record MatchStage(
    double millis,
    Grid<Character> still,
    List<Tween> tweens,
    Region replaced,
    Grid<Character> next) {
  /** The milliseconds in which a swapped gem goes from one cell to the next. */
  static final double SWAP_TICK = 130;

  private static final double TICK = 95;

  private static MatchStage moving(double tickMillis, Grid<Character> board, List<Tween> tweens) {
    return new MatchStage(
        tickMillis * Tween.ticks(tweens),
        Tween.lift(board, tweens),
        tweens,
        board.select(none()),
        board);
  }

  private static MatchStage replacing(
      double millis, Grid<Character> board, Region cells, Grid<Character> next) {
    return new MatchStage(millis, board, List.of(), cells, next);
  }

  /** Shows a swap. If it is not {@code kept}, the gems go back again. */
  static MatchStage swap(Grid<Character> board, CellSwap swap, boolean kept) {
    Cell first = swap.first();
    Cell second = swap.second();
    int length = kept ? 2 : 3;
    return moving(
        SWAP_TICK,
        board,
        List.of(
            new Tween(board.get(first), List.of(first, second, first).subList(0, length)),
            new Tween(board.get(second), List.of(second, first, second).subList(0, length))));
  }

  /** Returns the stages that follow a swap. */
  static List<MatchStage> of(LevelGame.Turn turn, MatchLevel level) {
    List<MatchStage> stages = new ArrayList<>();
    for (LevelGame.Beat beat : turn.beats()) {
      boolean belt = beat.cleared().isEmpty();
      if (!belt) {
        stages.add(replacing(260, beat.before(), beat.cleared(), beat.remains()));
      }
      stages.add(
          moving(
              belt ? 3 * TICK : TICK,
              beat.remains(),
              Tween.of(beat.fall(), beat.fall().grid(), belt ? cell -> RIGHT : level.flow()::get)));
    }
    // Shuffled gems stay in their cells and change there. If they travelled, they would cross each
    // other and the holes.
    Grid<Character> last = turn.beats().get(turn.beats().size() - 1).fall().grid();
    turn.shuffle()
        .ifPresent(
            shuffle ->
                stages.add(
                    replacing(
                        900,
                        last,
                        Region.of(last.rows(), last.columns(), shuffle.destinations().keySet()),
                        shuffle.grid())));
    return stages;
  }

  /**
   * Returns the cells that get another gem, each with how far through this stage that gem is in its
   * place. One that is within half a tick of landing looks as if it had landed.
   */
  Map<Cell, Double> landings() {
    Map<Cell, Double> landings = new HashMap<>();
    replaced.forEach(cell -> landings.put(cell, 1.0));
    for (Tween tween : tweens) {
      Cell to = tween.path().get(tween.path().size() - 1);
      if (!to.equals(tween.path().get(0))) {
        landings.put(to, (tween.path().size() - 1.5) / Tween.ticks(tweens));
      }
    }
    return landings;
  }
}
