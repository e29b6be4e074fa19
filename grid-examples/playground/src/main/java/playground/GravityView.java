package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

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
    onChange("rewind", "click", session::rewind);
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
    Grid<Piece> before = session.scene();
    Map<Cell, Cell> steps = session.tick();
    if (steps.isEmpty()) {
      return false;
    }
    tab.timeline.show(TICK, part -> draw(before, steps, part));
    tab.redraw();
    return true;
  }

  @Override
  public void draw() {
    draw(session.scene(), Map.of(), 0);
  }

  /** Draws a scene in which some cells are {@code part} of the way through a step. */
  private void draw(Grid<Piece> scene, Map<Cell, Cell> steps, double part) {
    Painter painter = tab.painter;
    scene
        .select(all())
        .forEach(cell -> painter.tile(cell.row(), cell.column(), 0.92, Painter.FLOOR));
    Map<Piece, Set<Cell>> bodies = new HashMap<>();
    for (Cell cell : scene.select(not(is(Piece.EMPTY)))) {
      Piece piece = scene.get(cell);
      if (session.hasBodies() && piece.formsBodies()) {
        bodies.computeIfAbsent(piece, unused -> new HashSet<>()).add(cell);
      } else {
        draw(piece, Set.of(cell), steps, part);
      }
    }
    bodies.forEach((piece, cells) -> draw(piece, cells, steps, part));
  }

  private void draw(Piece piece, Set<Cell> cells, Map<Cell, Cell> steps, double part) {
    Painter painter = tab.painter;
    Cell from = cells.iterator().next();
    Cell to = steps.getOrDefault(from, from);
    Point shift = new Point(part * (to.row() - from.row()), part * (to.column() - from.column()));
    double row = from.row() + shift.row();
    double column = from.column() + shift.column();
    switch (piece.kind()) {
      case '#' -> painter.tile(row, column, 1, "#6b7699");
      case 'o' -> painter.disc(row, column, 0.42, "#f2d388");
      case 'X' -> painter.body(cells, shift, 0.05, "#d95d2b", "#ffc2a3");
      default -> painter.body(cells, shift, 0.05, "#2b6cb8", "#a8d2ff");
    }
  }

  @Override
  public void report(boolean animating) {
    tab.say("status", session.status(animating));
    tab.say("rule", session.explanation());
    tab.say("play", session.isPlaying() ? "Pause" : "Play");
    tab.enable("rewind", session.canRewind());
    Page.choose("rule", session.rule().name());
    Page.choose("down", session.down().name());
  }
}
