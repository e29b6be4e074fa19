package playground;

import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Grid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns taps and drags into swaps. A drag always wins over a selection. */
final class MatchControls implements Controls {
  private static final Map<Character, String> NAMES =
      Map.of(
          'A',
          "red circle",
          'B',
          "blue square",
          'C',
          "green triangle",
          'D',
          "yellow diamond",
          'E',
          "purple hexagon",
          '*',
          "wild star",
          '@',
          "orange ring",
          '#',
          "blocker",
          '_',
          "no board");

  private final Timeline timeline;
  private final Consumer<MatchStage> show;
  private MatchSession session;
  private @Nullable Stroke stroke;
  private double pressedAt;
  private @Nullable Cell selected;
  private double selectedAt;

  /** {@code show} must add one scene to the timeline. */
  MatchControls(MatchSession session, Timeline timeline, Consumer<MatchStage> show) {
    this.session = session;
    this.timeline = timeline;
    this.show = show;
  }

  MatchSession session() {
    return session;
  }

  /** Starts a new game at once, and forgets all input for the old one. */
  void start(MatchSession next) {
    session = next;
    timeline.clear();
    stroke = null;
    selected = null;
  }

  @Override
  public Map<String, String> save() {
    return ImmutableMap.of("level", session.goal.name(), "seed", Long.toString(session.seed));
  }

  @Override
  public void open(Map<String, String> fields) {
    Long seed = Longs.tryParse(fields.getOrDefault("seed", ""));
    if (seed == null) {
      throw new IllegalArgumentException("seed: it must be a whole number");
    }
    start(new MatchSession(Address.readChoice(fields, "level", List.of(MatchGoal.values())), seed));
  }

  @Override
  public Grid<Character> board() {
    return session.board();
  }

  @Override
  public boolean canUndo() {
    return session.canUndo();
  }

  @Override
  public void undo() {
    start(session.undone());
  }

  @Override
  public void update(Stroke current) {
    if (stroke == null) {
      pressedAt = session.stageCount() - timeline.scenesLeft();
    }
    stroke = current;
  }

  @Override
  public void finish(Stroke finished) {
    Cell cell = finished.start().cell();
    Cell chosen = selected;
    // While an animation plays, the gems do not follow the pointer.
    double dragged = timeline.isBusy() ? 0 : drag().map(Drag::part).orElse(0.0);
    stroke = null;
    selected = null;
    if (!board().contains(cell)) {
      return;
    }
    if (!finished.isTap()) {
      finished
          .direction()
          .ifPresent(direction -> request(cell, cell.step(direction), pressedAt, dragged));
    } else if (chosen != null && FOUR.around(chosen).contains(cell)) {
      request(chosen, cell, selectedAt, 0);
    } else if (!cell.equals(chosen) && session.holdsGem(cell)) {
      selected = cell;
      if (!timeline.isBusy()) {
        session.forgetMessage();
      }
      selectedAt = pressedAt;
    }
  }

  /** The swap's animation starts with the gems {@code dragged} of the way to their new cells. */
  private void request(Cell first, Cell second, double seenAt, double dragged) {
    enqueue(
        () -> {
          session.play(CellSwap.of(first, second), seenAt).forEach(show);
          timeline.skip(dragged * MatchStage.SWAP_TICK);
        });
  }

  void hint() {
    selected = null;
    enqueue(session::findHint);
  }

  private void enqueue(Runnable action) {
    boolean waits = timeline.isBusy();
    timeline.then(
        () -> {
          session.beginAction(waits);
          action.run();
        });
  }

  @Override
  public void cancel() {
    stroke = null;
  }

  @Override
  public void escape() {
    selected = null;
  }

  /** Call it when no animation is playing. It drops the selection if that gem has moved. */
  void atRest() {
    if (selected != null && !session.isUnchangedSince(selectedAt, selected)) {
      selected = null;
    }
  }

  Optional<Cell> selected() {
    return Optional.ofNullable(selected);
  }

  /**
   * Returns the two gems of the drag in progress, and how far they have moved toward each other.
   */
  Optional<Drag> drag() {
    if (stroke == null || stroke.isTap()) {
      return Optional.empty();
    }
    Cell cell = stroke.start().cell();
    Cell other = cell.step(stroke.start().directionTo(stroke.end()));
    return session.holdsGem(cell)
            && session.holdsGem(other)
            && session.areJoined(CellSwap.of(cell, other))
        ? Optional.of(
            new Drag(cell, other, Math.min(0.3, stroke.start().distanceTo(stroke.end()) / 2)))
        : Optional.empty();
  }

  record Drag(Cell cell, Cell other, double part) {}

  String status() {
    boolean animating = timeline.scenesLeft() > 0;
    return selected == null || animating
        ? session.status(animating)
        : "The "
            + nameAt(selected)
            + " at "
            + Words.name(selected)
            + " is selected. Now choose a neighbour.";
  }

  @Override
  public String describe(Cell cell) {
    return nameAt(cell) + (cell.equals(selected) ? ", selected" : "");
  }

  private String nameAt(Cell cell) {
    return NAMES.getOrDefault(board().get(cell), "empty");
  }
}
