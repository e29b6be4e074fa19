package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.util.List;
import java.util.Map;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * A board on a canvas. Mouse, touch and keyboard all come down to looking at a cell, pressing it,
 * and dragging from it.
 */
abstract class Tab {
  private static final Map<String, Direction> ARROW_KEYS =
      Map.of("ArrowUp", UP, "ArrowDown", DOWN, "ArrowLeft", LEFT, "ArrowRight", RIGHT);

  final Timeline timeline = new Timeline();
  final Painter painter;
  private final String id;
  private final HTMLCanvasElement canvas;
  private Cell cursor = new Cell(0, 0);
  private Direction heading = RIGHT;
  private boolean byKeys;
  private boolean held;
  private boolean stale = true;

  Tab(String id) {
    this.id = id;
    canvas = (HTMLCanvasElement) Page.element(id + "-board");
    painter = new Painter(canvas);
    canvas.addEventListener("pointerdown", this::pointerDown);
    canvas.addEventListener("pointermove", this::pointerMove);
    for (String event : List.of("pointerup", "pointercancel")) {
      canvas.addEventListener(event, unused -> held = false);
    }
    canvas.addEventListener("keydown", event -> key((KeyboardEvent) event));
    canvas.addEventListener("keyup", event -> showCursor(true));
    canvas.addEventListener("blur", event -> showCursor(false));
  }

  /** Returns the board as it will be when the animation has ended. */
  abstract Grid<Character> board();

  /** Draws the board at rest. */
  abstract void draw();

  /**
   * {@code side} is the nearest side of the cell, or by keyboard, the way that the cursor last
   * went.
   */
  abstract void press(Cell cell, Direction side);

  abstract void drag(Cell from, Direction way);

  /** Is told where the pointer or the cursor has come to. */
  void look(Cell cell) {}

  /** May add a scene, when there is none to show and no input waits. */
  void idle() {}

  /** Draws over the board and its animations. */
  void decorate() {}

  final void say(String text) {
    Page.say(id + "-status", text);
  }

  /** Runs an action when a control is used, after what is still being shown. */
  final void control(String name, String event, Runnable action) {
    Page.on(id + "-" + name, event, () -> timeline.then(action));
  }

  final void frame(double millis) {
    stale |= timeline.isBusy();
    boolean animating = timeline.advance(millis, this::idle);
    stale |= animating;
    if (!(painter.fit(board()) || stale)) {
      return;
    }
    painter.clear();
    if (animating) {
      timeline.draw();
    } else {
      draw();
    }
    decorate();
    if (byKeys && board().contains(cursor)) {
      painter.outline(cursor, Painter.CURSOR);
    }
    // The board as text, for screen readers and for the browser check.
    Page.say(id + "-text", board().toString());
    canvas.setAttribute("aria-busy", String.valueOf(animating));
    stale = false;
  }

  private void showCursor(boolean shown) {
    byKeys = shown;
    stale = true;
  }

  private Cell cellAt(Event event) {
    int rows = board().rows();
    int columns = board().columns();
    return new Cell(
        Ints.constrainToRange((int) Painter.toCells(Page.down(canvas, event), rows), 0, rows - 1),
        Ints.constrainToRange(
            (int) Painter.toCells(Page.across(canvas, event), columns), 0, columns - 1));
  }

  private void pointerDown(Event event) {
    if (((MouseEvent) event).getButton() != MouseEvent.LEFT_BUTTON) {
      return;
    }
    Page.capture(canvas, event);
    held = true;
    showCursor(false);
    cursor = cellAt(event);
    double down = Painter.toCells(Page.down(canvas, event), board().rows()) - cursor.row() - 0.5;
    double right =
        Painter.toCells(Page.across(canvas, event), board().columns()) - cursor.column() - 0.5;
    look(cursor);
    press(cursor, toward(down, right));
  }

  /** A quick drag skips cells, so it is followed one step at a time. */
  private void pointerMove(Event event) {
    Cell target = cellAt(event);
    if (!board().contains(cursor)) {
      cursor = target;
    }
    while (!cursor.equals(target)) {
      go(toward(target.row() - cursor.row(), target.column() - cursor.column()), held);
    }
  }

  private static Direction toward(double down, double right) {
    return Math.abs(down) > Math.abs(right) ? (down < 0 ? UP : DOWN) : (right < 0 ? LEFT : RIGHT);
  }

  private void go(Direction way, boolean dragging) {
    heading = way;
    stale = true;
    if (board().contains(cursor.step(way))) {
      if (dragging) {
        drag(cursor, way);
      }
      cursor = cursor.step(way);
      look(cursor);
    }
  }

  private void key(KeyboardEvent event) {
    Direction way = ARROW_KEYS.get(event.getKey());
    if (way == null && !List.of("Enter", " ").contains(event.getKey())) {
      return;
    }
    event.preventDefault();
    showCursor(true);
    cursor = board().contains(cursor) ? cursor : new Cell(0, 0);
    if (way == null) {
      look(cursor);
      press(cursor, heading);
    } else if (event.isShiftKey()) {
      beginDrag(cursor);
      go(way, true);
    } else {
      go(way, false);
    }
  }

  /** Is told that the keyboard is about to drag from a cell, which it has not pressed. */
  void beginDrag(Cell cell) {}
}
