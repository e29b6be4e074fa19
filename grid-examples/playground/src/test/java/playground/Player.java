package playground;

/**
 * Plays a board as a person would, by pointer and keyboard. Points are given as row, column, row,
 * column...
 */
final class Player {
  final Gestures gestures;
  final KeyCursor cursor;
  private double millis;

  Player(Controls controls) {
    gestures = new Gestures(controls);
    cursor = new KeyCursor(controls);
  }

  /** Presses at the first point, and moves through the others, without releasing. */
  void hold(double... points) {
    millis += 1000;
    gestures.down(1, true, new Point(points[0], points[1]), millis);
    for (int k = 2; k < points.length; k += 2) {
      gestures.move(1, new Point(points[k], points[k + 1]));
    }
  }

  void drag(double... points) {
    hold(points);
    gestures.up(1, new Point(points[points.length - 2], points[points.length - 1]), millis);
  }

  void click(int row, int column) {
    drag(row + 0.5, column + 0.5);
  }

  void doubleClick(int row, int column) {
    click(row, column);
    millis -= 850;
    click(row, column);
  }

  /**
   * Presses keys such as {@code Enter} or {@code Shift+ArrowUp}, and returns whether the board took
   * the last.
   */
  boolean keys(String... keys) {
    boolean taken = false;
    for (String key : keys) {
      taken =
          cursor.press(
              new KeyCursor.Key(
                  key.substring(key.indexOf('+') + 1),
                  key.startsWith("Shift+"),
                  key.startsWith("Ctrl+"),
                  key.startsWith("Alt+"),
                  false));
    }
    return taken;
  }
}
