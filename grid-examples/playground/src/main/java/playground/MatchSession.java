package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.games.LevelGame;
import io.github.gridphysics.examples.games.MatchLevel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One match-3 game, with its goal, hints and status.
 *
 * <p>A turn is played at once, and animated afterwards. So the player may pick two gems on the
 * screen that have already been cleared. To notice that, time is counted in stages of the
 * animation, and each cell remembers when its gem came to rest.
 */
final class MatchSession {
  private static final String INVITATION = "Swap two gems to make a line of three, or a square.";
  private static final String NO_SWAP = "No swap is left. Press Restart.";

  final MatchGoal goal;
  final MatchLevel level;
  final long seed;

  private final List<CellSwap> played = new ArrayList<>();
  private final Map<Cell, Double> landedAt = new HashMap<>();
  private final LevelGame game;
  private int stageCount;
  private int progress;
  private int reachedAfter;
  private @Nullable CellSwap hint;
  private String message;
  private String activity = "";
  private boolean refused;

  /** The refusals that the latest action would have hidden, because it was waiting behind them. */
  private String earlier = "";

  MatchSession(MatchGoal goal, long seed) {
    this.goal = goal;
    this.seed = seed;
    level = goal.level();
    game = new LevelGame(level, seed);
    message = "Dealt from seed " + seed + ". " + INVITATION;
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

  /** Returns whether the gem that is in a cell was already there at a time. */
  boolean isUnchangedSince(double time, Cell cell) {
    return holdsGem(cell) && landedAt.getOrDefault(cell, 0.0) <= time;
  }

  /** Returns whether two cells that are side by side have no wall between them. */
  boolean areJoined(CellSwap swap) {
    Direction direction = swap.first().row() == swap.second().row() ? RIGHT : DOWN;
    return level.topology().step(swap.first(), direction).equals(Optional.of(swap.second()));
  }

  /** Is called before a swap or a hint. One that has {@code waited} hides no refusal. */
  void beginAction(boolean waited) {
    earlier = waited && refused ? earlier + message + " " : "";
    refused = false;
  }

  /**
   * Plays a swap of the gems that the player saw at the time {@code seenAt}, and returns the stages
   * to show.
   */
  List<MatchStage> play(CellSwap swap, double seenAt) {
    String cells = Words.name(swap.first()) + " and " + Words.name(swap.second());
    if (!holdsGem(swap.first()) || !holdsGem(swap.second())) {
      return reject("Only two gems can be swapped.");
    }
    if (!isUnchangedSince(seenAt, swap.first()) || !isUnchangedSince(seenAt, swap.second())) {
      return reject(
          "The gems at "
              + cells
              + " moved before they could be swapped. That swap was not played.");
    }
    if (!areJoined(swap)) {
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
      refused = true;
    }
    for (MatchStage stage : stages) {
      stage.landings().forEach((cell, part) -> landedAt.put(cell, stageCount + part));
      stageCount++;
    }
    return stages;
  }

  boolean canUndo() {
    return !played.isEmpty();
  }

  /** Returns this game without its last swap. */
  MatchSession undone() {
    MatchSession replay = new MatchSession(goal, seed);
    played.subList(0, played.size() - 1).forEach(swap -> replay.play(swap, replay.stageCount));
    replay.message = "Swap " + played.size() + " was taken back.";
    return replay;
  }

  /** Drops what was said about the last action, so that it does not come back later. */
  void forgetMessage() {
    beginAction(/* waited= */ false);
    message = game.hints().isEmpty() ? NO_SWAP : INVITATION;
  }

  private List<MatchStage> reject(String reason) {
    message = reason;
    refused = true;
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
    return game.hints().isEmpty() ? text + " " + NO_SWAP : text;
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
      message = NO_SWAP;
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
    return earlier + (animating ? activity : message);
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
