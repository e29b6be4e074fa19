package playground;

import static io.github.gridphysics.core.CellPredicate.all;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.games.Sandbox;
import io.github.gridphysics.gravity.Fall;
import java.util.List;

/** A scene to draw in, under any of the gravities. It starts on the Meteor problem. */
final class GravityTab extends Tab {
  private static final double TICK = 70;
  private static final Grid<Character> METEOR =
      Grid.of(
          "....XXX.....XXXX....",
          "...XXXXXXXXXXXXXX...",
          "...XX.XXXXXXX..XX...",
          "....XXXX...XXXXX....",
          ".....XX.....XX......",
          "....................",
          "....................",
          "....................",
          "....................",
          "....................",
          "....................",
          "....................",
          ".........#.........#",
          "#.......###.......##",
          "###....#####....####",
          "####################");

  private Grid<Character> scene = METEOR;
  private boolean playing;

  GravityTab() {
    super("gravity");
    Page.on("gravity-play", "click", () -> setPlaying(!playing));
    control(
        "step",
        "click",
        () -> {
          setPlaying(false);
          step();
        });
    control("reset", "click", () -> load(METEOR));
    control("clear", "click", () -> load(METEOR.map(value -> '.')));
    load(METEOR);
  }

  private void load(Grid<Character> start) {
    scene = start;
    setPlaying(false);
    say(
        start == METEOR
            ? "The Meteor problem: it falls in one piece. Press Play, or draw on the board."
            : "Draw something, and press Play.");
  }

  private void setPlaying(boolean now) {
    playing = now;
    Page.say("gravity-play", playing ? "Pause" : "Play");
  }

  @Override
  void idle() {
    if (playing) {
      step();
    }
  }

  private void step() {
    Direction down = Direction.valueOf(Page.choice("down"));
    Fall<Character> fall = Sandbox.valueOf(Page.choice("rule")).step(scene, down);
    List<Tween> tweens = Tween.of(scene, fall, cell -> down);
    Grid<Character> still = Tween.lift(scene, tweens);
    scene = fall.grid();
    say(
        playing
            ? (fall.moved() ? "Falling." : "Everything is at rest.")
            : Page.count(tweens.size(), "cell") + " moved.");
    if (fall.moved()) {
      timeline.show(
          TICK,
          part -> {
            draw(still);
            tweens.forEach(tween -> tween.draw(part, this::draw));
          });
    }
  }

  @Override
  Grid<Character> board() {
    return scene;
  }

  @Override
  void draw() {
    draw(scene);
  }

  private void draw(Grid<Character> board) {
    for (Cell cell : board.select(all())) {
      painter.tile(cell.row(), cell.column(), 0.92, Painter.FLOOR);
      draw(board.get(cell), cell.row(), cell.column());
    }
  }

  private void draw(char value, double row, double column) {
    switch (value) {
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

  /** Strokes do not wait: they go into the scene from which the next tick is played. */
  @Override
  void press(Cell cell, Direction side) {
    scene = scene.with(cell, Page.choice("brush").charAt(0));
  }

  @Override
  void drag(Cell from, Direction way) {
    press(from.step(way), way);
  }
}
