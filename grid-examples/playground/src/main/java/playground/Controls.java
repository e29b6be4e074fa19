package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import java.util.Optional;

/** What a board does with the player's input. */
interface Controls extends Address.Part {
  /** Returns the board, as it will be when any animation has ended. */
  Grid<?> board();

  /** Returns whether a drag is a move or a stroke. If not, a finger or a pen scrolls the page. */
  default boolean takesDrags() {
    return true;
  }

  /** Is called when a stroke begins, and each time it grows. */
  void update(Stroke stroke);

  /** Is called when the pointer is released. */
  void finish(Stroke stroke);

  /** Takes back the unfinished stroke. */
  void cancel();

  /** Says what is in a cell, for a screen reader. */
  String describe(Cell cell);

  /** Returns whether the keyboard's cursor should move along the grid lines, and not over cells. */
  default boolean usesCorners() {
    return false;
  }

  /** Is told before each drawing where the keyboard's cursor is, if that is shown. */
  default void aim(Optional<Cell> cursor) {}

  /** Is called for the Escape key. */
  default void escape() {}

  /** Returns whether there is anything for {@link #undo} to take back. */
  boolean canUndo();

  void undo();
}
