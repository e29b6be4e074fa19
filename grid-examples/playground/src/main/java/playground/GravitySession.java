package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A scene to draw in and let fall. Its status is worked out from the scene, so it cannot go stale.
 */
final class GravitySession implements Controls {
  private static final Map<Character, String> NAMES =
      Map.of('#', "wall", 'o', "sand", 'B', "box", 'X', "meteor");

  private final History<Step> history = new History<>();
  private GravityRule rule = GravityRule.BODIES;
  private Direction down = DOWN;
  private char brush = 'o';
  private boolean playing;
  private State state = new State(Scene.of(rule.drawing()), false);
  private @Nullable State beforeStroke;
  private int painted;
  private boolean strokeHasPainted;

  /** The fall that is under way. Any change to the scene, the rule or the pull drops it. */
  private @Nullable Playback playback;

  /** {@code drawn} is true if the scene is the player's own, and not just a rule's. */
  private record State(Scene scene, boolean drawn) {}

  /** What Undo brings back. It has a pull only if the action changed the pull. */
  private record Step(State state, Optional<Direction> pull) {}

  @Override
  public Grid<Character> board() {
    return scene().map(Piece::kind);
  }

  Grid<Piece> scene() {
    return state.scene.pieces();
  }

  private void set(State next) {
    state = next;
    playback = null;
  }

  /** Chooses a rule, and loads its scene unless that would wipe out a drawing. */
  void setRule(GravityRule next) {
    rule = next;
    if (state.drawn) {
      set(new State(state.scene.withBodiesNumbered(), true));
    } else {
      set(new State(Scene.of(rule.drawing()), false));
      down = DOWN;
      playing = false;
    }
  }

  GravityRule rule() {
    return rule;
  }

  /** Keeps the player's drawing as it was before it fell. */
  @Override
  public Map<String, String> save() {
    return ImmutableMap.of(
        "scene",
        state.drawn ? state.scene.drawing().toString() : "",
        "rule",
        rule.name(),
        "pull",
        down.name());
  }

  @Override
  public void open(Map<String, String> fields) {
    GravityRule next = Address.readChoice(fields, "rule", List.of(GravityRule.values()));
    Direction pull = Address.readChoice(fields, "pull", List.of(Direction.values()));
    boolean drawn = !"".equals(fields.get("scene"));
    Grid<Character> drawing =
        drawn
            ? Address.readGrid(fields, "scene", scene().rows(), scene().columns(), ".#oBX")
            : next.drawing();
    rule = next;
    load(new State(Scene.of(drawing), drawn), pull);
    history.clear();
  }

  /** Returns whether cells fall as bodies, and so should be drawn as bodies. */
  boolean hasBodies() {
    return rule == GravityRule.BODIES;
  }

  Direction down() {
    return down;
  }

  void setDown(Direction direction) {
    down = direction;
    playback = null;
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
    load(new State(Scene.of(rule.drawing()), false), DOWN);
  }

  void clear() {
    load(new State(Scene.of(scene().map(piece -> '.')), true), down);
  }

  /** Puts everything back where it was before it fell. */
  void rewind() {
    if (canRewind()) {
      load(new State(Scene.of(state.scene.drawing()), state.drawn), down);
    }
  }

  boolean canRewind() {
    return !board().equals(state.scene.drawing());
  }

  private void load(State next, Direction pull) {
    history.record(
        new Step(state, Optional.of(down).filter(old -> old != pull)),
        new Step(next, Optional.empty()));
    down = pull;
    set(next);
    playing = false;
  }

  @Override
  public boolean canUndo() {
    return history.canUndo();
  }

  @Override
  public void undo() {
    history
        .undo()
        .ifPresent(
            step -> {
              set(step.state);
              down = step.pull.orElse(down);
            });
  }

  private Playback playback() {
    if (playback == null || playback.hasEnded()) {
      playback = new Playback(rule.fall(scene(), down));
    }
    return playback;
  }

  /**
   * Plays one tick, and returns where each cell that moved went. Time stands still while a body is
   * being drawn, to keep it whole.
   */
  Map<Cell, Cell> tick() {
    Playback fall = playback();
    if (isDrawingBody() || fall.hasEnded()) {
      return Map.of();
    }
    Map<Cell, Cell> steps = fall.advance();
    state = new State(state.scene.after(steps, fall.frame()), state.drawn);
    return steps;
  }

  private boolean isDrawingBody() {
    return beforeStroke != null && Piece.of(brush).formsBodies();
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
      char old = scene().get(cell).kind();
      if (old != brush && (old == '.' || brush == '#' || brush == '.')) {
        set(new State(state.scene.with(cell, Piece.of(brush)), true));
        strokeHasPainted = true;
      }
    }
  }

  @Override
  public void finish(Stroke stroke) {
    // Each key is a stroke of its own, so only the player knows when the body is finished.
    playing &= !(isDrawingBody() && stroke.source == Stroke.Source.KEYS);
    if (beforeStroke != null && strokeHasPainted) {
      set(new State(state.scene.withBodiesNumbered(), true));
      history.record(new Step(beforeStroke, Optional.empty()), new Step(state, Optional.empty()));
    }
    beforeStroke = null;
  }

  @Override
  public void cancel() {
    set(beforeStroke == null ? state : beforeStroke);
    beforeStroke = null;
  }

  @Override
  public String describe(Cell cell) {
    return NAMES.getOrDefault(scene().get(cell).kind(), "empty");
  }

  String explanation() {
    return rule.explanation(down) + (state.drawn ? " Reset loads this rule's own scene." : "");
  }

  String status(boolean animating) {
    if (scene().count(not(is(Piece.EMPTY))) == 0) {
      return "The board is empty. Draw something.";
    }
    if (!playback().hasEnded()) {
      return !playing
          ? "Paused. Press Play to let things fall."
          : isDrawingBody() ? "Waiting for you to finish drawing." : "Falling.";
    }
    if (animating && playing) {
      return "Falling.";
    }
    return (rule == GravityRule.LINES
            ? "No empty line is left to close up."
            : "Everything is at rest.")
        + (state.drawn && canRewind() ? " Rewind to try your drawing under another rule." : "");
  }
}
