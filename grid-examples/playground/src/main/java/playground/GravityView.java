package playground;

import static io.github.gridphysics.core.CellPredicate.all;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.util.List;

/** Connects the gravity tab's buttons and canvas to its scene. */
final class GravityView implements Tab.View {
  private static final double TICK = 70;

  private final Tab tab;
  private final GravitySession session = new GravitySession();

  GravityView(Tab tab) {
    this.tab = tab;
    tab.on("play", "click", () -> session.setPlaying(!session.isPlaying()));
    onChange(
        "step",
        "click",
        () -> {
          session.setPlaying(false);
          tick();
        });
    onChange("undo", "click", session::undo);
    onChange("reset", "click", session::reset);
    onChange("clear", "click", session::clear);
    onChange("rules", "change", () -> session.setRule(GravityRule.valueOf(Page.choice("rule"))));
    tab.on("brushes", "change", () -> session.setBrush(Page.choice("brush").charAt(0)));
    tab.on("pull", "change", () -> session.setDown(Direction.valueOf(Page.choice("down"))));
  }

  /** Listens to a control that changes the scene, and so ends the animation of the old scene. */
  private void onChange(String control, String event, Runnable action) {
    tab.on(
        control,
        event,
        () -> {
          tab.timeline.clear();
          action.run();
        });
  }

  @Override
  public Controls controls() {
    return session;
  }

  @Override
  public void idle(boolean motion) {
    // With reduced motion, all the ticks are played in one frame.
    boolean goesOn = session.isPlaying();
    while (goesOn) {
      goesOn = tick() && !motion;
    }
  }

  /** Returns whether anything moved. */
  private boolean tick() {
    Grid<Character> before = session.board();
    List<Tween> tweens = session.tick();
    if (tweens.isEmpty()) {
      return false;
    }
    Grid<Character> still = Tween.lift(before, tweens);
    tab.timeline.show(
        TICK,
        part -> {
          draw(still);
          tweens.forEach(tween -> tween.draw(part, this::draw));
        });
    tab.redraw();
    return true;
  }

  @Override
  public void draw() {
    draw(session.board());
  }

  private void draw(Grid<Character> board) {
    for (Cell cell : board.select(all())) {
      tab.painter.tile(cell.row(), cell.column(), 0.92, Painter.FLOOR);
      draw(board.get(cell), cell.row(), cell.column());
    }
  }

  private void draw(char kind, double row, double column) {
    Painter painter = tab.painter;
    switch (kind) {
      case '#' -> painter.tile(row, column, 1, "#6b7699");
      case 'o' -> painter.disc(row, column, 0.42, "#f2d388");
      case 'X' -> painter.shape(row, column, 0.48, 8, 0, "#ff7a45");
      case 'B' -> {
        painter.tile(row, column, 0.94, "#4da3ff");
        painter.tile(row, column, 0.5, "#2b6cb8");
      }
      default -> {}
    }
  }

  @Override
  public void report(boolean animating) {
    tab.say("status", session.status(animating));
    tab.say("rule", session.explanation());
    tab.say("play", session.isPlaying() ? "Pause" : "Play");
    tab.enable("undo", session.canUndo());
    Page.choose("down", session.down().name());
  }
}
