package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.examples.games.LevelGame;
import io.github.gridphysics.examples.games.MatchLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One match-3 game, with its goal, hints and status.
 *
 * <p>A turn is played at once, and animated afterwards. So the player may pick two gems on the
 * screen that have already been cleared. To notice that, the stages of the animation are numbered,
 * and each cell remembers the last stage that changed it.
 */
final class MatchSession {
  final MatchGoal goal;
  final MatchLevel level;
  final long seed;

  private final LevelGame game;
  private final List<CellSwap> played = new ArrayList<>();
  private Grid<Integer> changedIn;
  private int stageCount;
  private int progress;
  private int reachedAfter;
  private @Nullable CellSwap hint;
  private String message = "Swap two gems to make a line of three, or a square.";
  private String activity = "";

  MatchSession(MatchGoal goal, long seed) {
    this.goal = goal;
    this.seed = seed;
    level = goal.level();
    game = new LevelGame(level, seed);
    changedIn = level.layout().map(value -> -1);
  }

  Grid<Character> board() {
    return game.board();
  }

  boolean holdsGem(Cell cell) {
    return board().contains(cell) && "#_.".indexOf(board().get(cell)) < 0;
  }

  /** Returns the number of stages so far, which is also the number of the next. */
  int stageCount() {
    return stageCount;
  }

  /** Returns whether the gem that was in a cell at the start of a stage is still there. */
  boolean isUnchangedSince(int stage, Cell cell) {
    return changedIn.get(cell) < stage;
  }

  /**
   * Plays a swap of the gems that the player saw during the stage {@code seenIn}, and returns the
   * stages to show.
   */
  List<MatchStage> play(CellSwap swap, int seenIn) {
    String cells = Words.name(swap.first()) + " and " + Words.name(swap.second());
    if (!holdsGem(swap.first()) || !holdsGem(swap.second())) {
      return reject("Only two gems can be swapped.");
    }
    if (!isUnchangedSince(seenIn, swap.first()) || !isUnchangedSince(seenIn, swap.second())) {
      return reject(
          "The gems at "
              + cells
              + " moved before they could be swapped. That swap was not played.");
    }
    Direction direction = swap.first().row() == swap.second().row() ? RIGHT : DOWN;
    if (!level.topology().step(swap.first(), direction).equals(Optional.of(swap.second()))) {
      return reject("There is a wall between " + cells + ".");
    }
    Grid<Character> before = board();
    Optional<LevelGame.Turn> turn = game.play(swap);
    List<MatchStage> stages =
        new ArrayList<>(List.of(MatchStage.swap(before, swap, turn.isPresent())));
    if (turn.isPresent()) {
      played.add(swap);
      hint = null;
      stages.addAll(MatchStage.of(turn.get(), level));
      activity = "Swapping " + cells + ".";
      message = score(turn.get());
    } else {
      message = "Swapping " + cells + " makes no match.";
      activity = message;
    }
    for (MatchStage stage : stages) {
      changedIn =
          changedIn.with(
              Region.of(before.rows(), before.columns(), stage.changedCells()), stageCount++);
    }
    return stages;
  }

  private List<MatchStage> reject(String reason) {
    message = reason;
    return List.of();
  }

  /** Counts a turn toward the goal, and returns what to say about it. */
  private String score(LevelGame.Turn turn) {
    int cleared = turn.beats().stream().mapToInt(beat -> beat.cleared().size()).sum();
    String text = "Swap " + played.size() + " cleared " + cleared + ".";
    progress += goal.progress(level, turn);
    if (reachedAfter == 0 && progress >= goal.target) {
      reachedAfter = played.size();
      text +=
          goal == MatchGoal.CONVEYOR ? " The ring is delivered!" : " You have reached the goal!";
    }
    if (turn.shuffle().isPresent()) {
      text += " No swap was left, so the gems were shuffled.";
    }
    return game.hints().isEmpty() ? text + " No swap is left. Press Restart." : text;
  }

  /** Finds the swap that does most for the goal. Once that is reached, any swap will do. */
  void findHint() {
    List<CellSwap> swaps = game.hints();
    hint = null;
    int best = Integer.MIN_VALUE;
    for (CellSwap swap : swaps) {
      int rating = reachedAfter == 0 ? rate(swap) : 0;
      if (rating > best) {
        best = rating;
        hint = swap;
      }
    }
    if (hint == null) {
      message = "No swap is left. Press Restart.";
      return;
    }
    message = "Try " + Words.name(hint.first()) + " with " + Words.name(hint.second()) + ".";
    if (reachedAfter == 0 && goal.cannotProgressBy(swaps)) {
      message += " The right chamber is stuck. Use up the other swaps to get a shuffle.";
    }
  }

  /** Tries a swap on a replay of this game. */
  private int rate(CellSwap swap) {
    LevelGame copy = new LevelGame(level, seed);
    played.forEach(copy::play);
    LevelGame.Turn turn = copy.play(swap).orElseThrow();
    return goal.rate(level, turn, copy);
  }

  Optional<CellSwap> hint() {
    return Optional.ofNullable(hint);
  }

  /** Returns the status. The result of a turn is held back while it is being animated. */
  String status(boolean animating) {
    return animating ? activity : message;
  }

  String goalText() {
    if (reachedAfter > 0) {
      return "Goal reached in "
          + Words.count(reachedAfter, "swap")
          + ". Play on, or try another level.";
    }
    return "Goal: " + goal.text + (goal.target > 1 ? " (" + progress + " so far)." : ".");
  }
}
