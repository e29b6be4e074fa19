package playground;

import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.games.LevelGame;
import io.github.gridphysics.examples.games.MatchLevel;
import io.github.gridphysics.gravity.Move;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A level, and a goal that makes the player use what the level is there to show. */
enum MatchGoal {
  PORTALS(12, "send 12 gems through the portals"),
  STREAM(30, "send 30 gems round the bend"),
  CONVEYOR(1, "bring the orange ring down to the bottom row");

  final int target;
  final String text;

  MatchGoal(int target, String text) {
    this.target = target;
    this.text = text;
  }

  MatchLevel level() {
    return switch (this) {
      case PORTALS -> MatchLevel.portals();
      case STREAM -> MatchLevel.stream();
      case CONVEYOR -> MatchLevel.conveyor();
    };
  }

  /** Returns how much a turn counts toward the target. */
  int progress(MatchLevel level, LevelGame.Turn turn) {
    int progress = 0;
    for (LevelGame.Beat beat : turn.beats()) {
      List<Move> moves =
          Stream.concat(beat.fall().moves().stream(), beat.fall().arrivals().stream()).toList();
      progress +=
          (int)
              switch (this) {
                case PORTALS -> moves.stream().filter(MatchGoal::teleports).count();
                case STREAM -> moves.stream().filter(move -> turns(level, move)).count();
                case CONVEYOR -> beat.before().count(is('@').and(in(beat.cleared())));
              };
    }
    return progress;
  }

  /** A new gem starts off the board, where there is no flow. */
  private static boolean turns(MatchLevel level, Move move) {
    return move.path().stream()
            .filter(level.flow()::contains)
            .map(level.flow()::get)
            .distinct()
            .count()
        > 1;
  }

  private static boolean teleports(Move move) {
    return IntStream.range(1, move.path().size()).anyMatch(move::teleportsAt);
  }

  /**
   * Rates a turn for a hint: first by whether it makes progress, and then by how well it prepares
   * the next turn.
   */
  int rate(MatchLevel level, LevelGame.Turn turn, LevelGame after) {
    int progress = progress(level, turn);
    return 1_000_000 * Integer.signum(progress)
        + switch (this) {
          case PORTALS -> 30 * progress + rateChambers(after.hints());
          case STREAM -> progress;
          case CONVEYOR -> rateRing(turn, after.board());
        };
  }

  /** Only a match in the right chamber pulls gems through the portals. */
  boolean cannotProgressBy(List<CellSwap> swaps) {
    return this == PORTALS && swaps.stream().noneMatch(MatchGoal::isInRightChamber);
  }

  private static boolean isInRightChamber(CellSwap swap) {
    return swap.first().column() > 4;
  }

  /** If the right chamber is stuck, using up the swaps on the left brings on a shuffle. */
  private static int rateChambers(List<CellSwap> swaps) {
    return swaps.stream().mapToInt(swap -> isInRightChamber(swap) ? 100 : -1).sum();
  }

  /**
   * A lower ring is better. So are matches near the cells under it, which change the gems there.
   */
  private static int rateRing(LevelGame.Turn turn, Grid<Character> after) {
    int rating = 0;
    for (Cell ring : after.select(is('@'))) {
      rating += 1000 * ring.row();
      for (LevelGame.Beat beat : turn.beats()) {
        rating +=
            (int)
                beat.cleared().stream()
                    .filter(
                        cell ->
                            cell.row() >= ring.row()
                                && Math.abs(cell.column() - ring.column()) <= 2)
                    .count();
      }
    }
    return rating;
  }
}
