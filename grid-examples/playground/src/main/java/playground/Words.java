package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import java.util.Locale;

/** Pieces of the status texts. */
final class Words {
  private Words() {}

  /** Returns a count with its noun. */
  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Names a cell by its row and column, as the library does. */
  static String name(Cell cell) {
    return "(" + cell.row() + ", " + cell.column() + ")";
  }

  static String name(Direction direction) {
    return direction.name().toLowerCase(Locale.ROOT);
  }
}
