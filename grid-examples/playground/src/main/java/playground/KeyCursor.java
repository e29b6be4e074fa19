package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import java.util.Map;

/** Turns keys into a cursor and strokes. Enter is a tap, and Shift with an arrow is a drag. */
final class KeyCursor {
  private static final Map<String, Direction> ARROWS =
      Map.of("ArrowUp", UP, "ArrowDown", DOWN, "ArrowLeft", LEFT, "ArrowRight", RIGHT);

  private final Controls controls;
  private Cell place = new Cell(0, 0);
  private Direction heading = RIGHT;

  KeyCursor(Controls controls) {
    this.controls = controls;
  }

  /**
   * A key press. {@code command} is Ctrl or Meta, and {@code held} means that the key is repeating.
   */
  record Key(String name, boolean shift, boolean command, boolean alt, boolean held) {
    boolean isUndo() {
      return command && !alt && !shift && name.equalsIgnoreCase("z");
    }
  }

  /** Returns false for a key that is left to the browser, such as Alt+Left. */
  boolean press(Key key) {
    if (key.alt || key.command) {
      return false;
    }
    Direction direction = ARROWS.get(key.name);
    if (direction != null) {
      move(direction, key.shift);
    } else if (key.name.equals("Enter") || key.name.equals(" ")) {
      // The tap is off centre, so that it also says which way the cursor was going.
      Point point = point().moved(heading, 0.4);
      if (!key.held) {
        draw(point, point);
      }
    } else if (key.name.equals("Escape")) {
      controls.escape();
    } else {
      return false;
    }
    return true;
  }

  private void move(Direction direction, boolean dragging) {
    Cell from = place();
    Point start = point();
    heading = direction;
    place = from.step(direction);
    if (dragging && !place().equals(from)) {
      draw(start, point());
    }
  }

  private void draw(Point from, Point to) {
    Stroke stroke = new Stroke(controls.board(), from, Stroke.Source.KEYS);
    controls.update(stroke);
    stroke.extendTo(to);
    controls.update(stroke);
    controls.finish(stroke);
  }

  void moveTo(Cell cell) {
    place = cell;
  }

  /** Returns the cursor's cell or corner. It stays on the board, even if that has changed size. */
  Cell place() {
    return onBoard(controls.usesCorners() ? 0 : -1);
  }

  private Cell onBoard(int last) {
    return new Cell(
        Ints.constrainToRange(place.row(), 0, controls.board().rows() + last),
        Ints.constrainToRange(place.column(), 0, controls.board().columns() + last));
  }

  Point point() {
    return controls.usesCorners()
        ? new Point(place().row(), place().column())
        : Point.centreOf(place());
  }

  String describe() {
    Cell cell = onBoard(-1);
    if (!controls.usesCorners()) {
      return Words.name(cell) + ": " + controls.describe(cell);
    }
    return (place().row() > cell.row() ? "Bottom" : "Top")
        + (place().column() > cell.column() ? " right" : " left")
        + " corner of "
        + Words.name(cell);
  }
}
