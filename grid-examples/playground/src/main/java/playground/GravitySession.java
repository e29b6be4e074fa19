package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Fall;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene to draw in and let fall. Its status is worked out from the scene, so it cannot go stale.
 */
final class GravitySession implements Controls {
  private static final Map<Character, String> NAMES =
      Map.of('#', "wall", 'o', "sand", 'B', "box", 'X', "meteor");

  private final History<State> history = new History<>();
  private GravityRule rule = GravityRule.BODIES;
  private Direction down = DOWN;
  private char brush = 'o';
  private boolean playing;
  private boolean keptDrawing;
  private State state = new State(rule.scene(), false);
  private @Nullable State beforeStroke;
  private int painted;
  private boolean strokeHasPainted;

  /** {@code drawn} says whether the scene is the player's own, and not just a rule's. */
  private record State(Grid<Piece> scene, boolean drawn) {}

  @Override
  public Grid<Character> board() {
    return state.scene.map(Piece::kind);
  }

  /** Chooses a rule, and loads its scene unless that would wipe out a drawing. */
  void setRule(GravityRule next) {
    rule = next;
    keptDrawing = state.drawn;
    if (keptDrawing) {
      state = new State(Piece.numberBodies(state.scene), true);
    } else {
      state = new State(rule.scene(), false);
      down = DOWN;
      playing = false;
    }
  }

  Direction down() {
    return down;
  }

  void setDown(Direction direction) {
    down = direction;
  }

  void setBrush(char kind) {
    brush = kind;
  }

  boolean isPlaying() {
    return playing;
  }

  void setPlaying(boolean now) {
    playing = now;
  }

  /** Loads the rule's scene, with the direction that it was made for. */
  void reset() {
    load(new State(rule.scene(), false));
    down = DOWN;
  }

  void clear() {
    load(new State(state.scene.map(piece -> Piece.EMPTY), false));
  }

  private void load(State next) {
    history.record(state, next);
    state = next;
    playing = false;
    keptDrawing = false;
  }

  boolean canUndo() {
    return history.canUndo();
  }

  @Override
  public void undo() {
    state = history.undo().orElse(state);
  }

  /**
   * Plays one tick, and returns its tweens. Time stands still while a body is being drawn, to keep
   * it whole.
   */
  List<Tween> tick() {
    if (isDrawingBody()) {
      return List.of();
    }
    Fall<Piece> fall = rule.step(state.scene, down);
    state = new State(fall.grid(), state.drawn);
    return fall.moved() ? Tween.of(fall, board(), cell -> down) : List.of();
  }

  private boolean isDrawingBody() {
    return beforeStroke != null && Piece.of(brush).formsBodies();
  }

  @Override
  public boolean takesDragFrom(Point point) {
    return state.scene.contains(point.cell());
  }

  /** Only the wall brush and the eraser paint over other things. */
  @Override
  public void update(Stroke stroke) {
    if (beforeStroke == null) {
      beforeStroke = state;
      painted = 0;
      strokeHasPainted = false;
    }
    for (; painted < stroke.cells().size(); painted++) {
      Cell cell = stroke.cells().get(painted).place();
      char old = state.scene.get(cell).kind();
      if (old != brush && (old == '.' || brush == '#' || brush == '.')) {
        state = new State(state.scene.with(cell, Piece.of(brush)), true);
        strokeHasPainted = true;
      }
    }
  }

  @Override
  public void finish(Stroke stroke) {
    if (beforeStroke != null && strokeHasPainted) {
      state = new State(Piece.numberBodies(state.scene), true);
      history.record(beforeStroke, state);
    }
    beforeStroke = null;
  }

  @Override
  public void cancel() {
    state = beforeStroke == null ? state : beforeStroke;
    beforeStroke = null;
  }

  @Override
  public String describe(Cell cell) {
    return NAMES.getOrDefault(state.scene.get(cell).kind(), "empty");
  }

  String explanation() {
    return rule.explanation + (keptDrawing ? " Reset loads this rule's own scene." : "");
  }

  String status(boolean animating) {
    if (state.scene.count(not(is(Piece.EMPTY))) == 0) {
      return "The board is empty. Draw something.";
    }
    if (rule.step(state.scene, down).moved()) {
      return !playing
          ? "Paused. Press Play to let things fall."
          : isDrawingBody() ? "Waiting for you to finish drawing." : "Falling.";
    }
    if (animating && playing) {
      return "Falling.";
    }
    return rule == GravityRule.LINES
        ? "No empty line is left to close up."
        : "Everything is at rest.";
  }
}
