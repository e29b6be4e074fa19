package playground;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import java.util.HashMap;
import java.util.Map;

/**
 * What is on the gravity tab's board, and where each piece was before it fell.
 *
 * @param origins for each piece that has moved, the cell in which it was drawn. No two pieces have
 *     the same origin.
 */
record Scene(Grid<Piece> pieces, Map<Cell, Cell> origins) {

  /** Returns a scene in which nothing has moved yet. */
  static Scene of(Grid<Character> drawing) {
    return new Scene(Piece.numberBodies(drawing.map(Piece::of)), Map.of());
  }

  /** Returns the drawing, with each piece at its origin. */
  Grid<Character> drawing() {
    Grid.Builder<Character> drawing = pieces.map(piece -> '.').toBuilder();
    for (Cell cell : pieces.select(not(is(Piece.EMPTY)))) {
      Cell origin = origins.getOrDefault(cell, cell);
      drawing.set(origin.row(), origin.column(), pieces.get(cell).kind());
    }
    return drawing.build();
  }

  /** Returns the scene after a tick. {@code steps} says where each piece that moved went. */
  Scene after(Map<Cell, Cell> steps, Grid<Piece> frame) {
    Map<Cell, Cell> next = new HashMap<>(origins);
    next.keySet().removeAll(steps.keySet());
    steps.forEach((from, to) -> next.put(to, origins.getOrDefault(from, from)));
    next.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    return new Scene(frame, next);
  }

  /** Draws or erases one cell. */
  Scene with(Cell cell, Piece piece) {
    Map<Cell, Cell> next = new HashMap<>(origins);
    next.remove(cell);
    if (!piece.equals(Piece.EMPTY)) {
      claim(cell, next);
    }
    return new Scene(pieces.with(cell, piece), next);
  }

  /**
   * Frees a cell to be the origin of the piece that is in it. Anything that fell from that cell can
   * no longer go back, so it starts from where it is now. A body does so as a whole.
   */
  private void claim(Cell cell, Map<Cell, Cell> next) {
    next.keySet().stream()
        .filter(other -> cell.equals(next.get(other)))
        .findAny()
        .ifPresent(
            other -> {
              Region body = bodyAt(other);
              body.forEach(next::remove);
              body.forEach(part -> claim(part, next));
            });
  }

  private Region bodyAt(Cell cell) {
    Piece piece = pieces.get(cell);
    return pieces.select(piece.formsBodies() ? is(piece) : at(cell));
  }

  /** Joins the cells that have just been drawn to the bodies that they touch. */
  Scene withBodiesNumbered() {
    return new Scene(Piece.numberBodies(pieces), origins);
  }
}
