package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.examples.games.MatchLevel;
import java.util.List;
import java.util.Optional;

/**
 * Draws a level and its gems. Each kind has a shape of its own, as well as a colour. If it is
 * {@code lettered}, it also has its letter.
 */
record MatchArt(Painter painter, MatchLevel level, boolean lettered) {
  private static final List<String> PORTALS = List.of("#c792ff", "#5ee6d0", "#ff9ecb", "#ffb86b");

  /** Draws the level, a board on it, and under the same mask whatever moves. */
  void draw(Grid<Character> board, Runnable moving) {
    Region places = level.layout().select(not(is('_')));
    for (Cell cell : places) {
      String floor =
          level.belt().contains(cell)
              ? "#3b3423"
              : level.exits().contains(cell) ? "#1d3a33" : Painter.FLOOR;
      painter.tile(cell.row(), cell.column(), 0.96, floor);
      marks(cell);
    }
    painter.within(
        places,
        () -> {
          places.forEach(cell -> gem(board.get(cell), cell.row(), cell.column(), 1));
          moving.run();
        });
    int portals = 0;
    for (Cell cell : places) {
      for (Direction side : List.of(RIGHT, DOWN)) {
        Optional<Cell> next = level.topology().step(cell, side);
        if (next.isEmpty() && places.contains(cell.step(side))) {
          painter.bar(cell, side, 1, 0.09, Painter.WALL);
        } else if (next.isPresent() && !next.get().equals(cell.step(side))) {
          String colour = PORTALS.get(portals++ % PORTALS.size());
          painter.bar(cell, side, 0.7, 0.14, colour);
          arrow(cell, side, 0.72, 0.1, colour);
          painter.bar(next.get(), side.opposite(), 0.7, 0.14, colour);
          arrow(next.get(), side, -0.75, 0.1, colour);
        }
      }
    }
  }

  /** Draws a stage of a turn, {@code part} of the way through. */
  void draw(MatchStage stage, double part) {
    double time = part * Tween.ticks(stage.tweens());
    draw(
        stage.still().with(stage.replaced(), '.'),
        () -> {
          stage
              .tweens()
              .forEach(
                  tween -> tween.draw(time, (value, row, column) -> gem(value, row, column, 1)));
          for (Cell cell : stage.replaced()) {
            gem(
                (part < 0.5 ? stage.still() : stage.next()).get(cell),
                cell.row(),
                cell.column(),
                Math.abs(1 - 2 * part));
          }
        });
  }

  /** Draws a board on which a gem follows the pointer, and its neighbour makes room. */
  void drawDragged(Grid<Character> board, MatchControls.Drag drag) {
    List<Tween> pair =
        List.of(
            new Tween(board.get(drag.other()), List.of(drag.other(), drag.cell())),
            new Tween(board.get(drag.cell()), List.of(drag.cell(), drag.other())));
    draw(
        Tween.lift(board, pair),
        () ->
            pair.forEach(
                tween ->
                    tween.draw(drag.part(), (value, row, column) -> gem(value, row, column, 1))));
  }

  void selection(Cell cell) {
    painter.tile(cell.row(), cell.column(), 0.94, Painter.SELECTED + "40");
    painter.outline(cell, Painter.SELECTED);
  }

  private void arrow(Cell cell, Direction direction, double offset, double size, String colour) {
    painter.arrow(Point.centreOf(cell).moved(direction, offset), direction, size, colour);
  }

  private void marks(Cell cell) {
    if (level.belt().contains(cell)) {
      arrow(cell, RIGHT, 0.46, 0.07, Painter.ACCENT);
      painter.bar(cell, UP, 0.5, 0.04, "#9a8140");
      painter.bar(cell, DOWN, 0.5, 0.04, "#9a8140");
    } else if (level.exits().contains(cell)) {
      arrow(cell, DOWN, 0.56, 0.08, "#5ee6a0");
    } else if (level.flow().count(is(DOWN)) < level.flow().count(all())) {
      arrow(cell, level.flow().get(cell), 0.46, 0.07, "#8f9cd0");
    }
  }

  private void gem(char value, double row, double column, double size) {
    switch (value) {
      case 'A' -> painter.disc(row, column, 0.33 * size, "#ff5d73");
      case 'B' -> painter.tile(row, column, 0.6 * size, "#4da3ff");
      case 'C' -> painter.shape(row + 0.08 * size, column, 0.35 * size, 3, 0, "#58d68d");
      case 'D' -> painter.shape(row, column, 0.33 * size, 4, 0.2, "#ffc94d");
      case 'E' -> painter.shape(row, column, 0.31 * size, 6, 0, "#b784ff");
      case '*' -> painter.shape(row + 0.02, column, 0.35 * size, 10, 0.52, "#ffffff");
      case '#' -> painter.tile(row, column, 0.92, Painter.FAINT);
      case '@' -> {
        painter.disc(row, column, 0.36 * size, "#ff9f43");
        painter.disc(row, column, 0.17 * size, Painter.INK);
      }
      default -> {}
    }
    if (lettered && Character.isLetter(value)) {
      painter.text(row, column, 0.36 * size, String.valueOf(value), Painter.INK);
    }
  }
}
