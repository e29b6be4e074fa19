package playground;

import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.where;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.Region;

/**
 * What a cell of the gravity tab holds: a wall ({@code #}), sand ({@code o}), a box ({@code B}) or
 * a meteor ({@code X}).
 *
 * <p>Boxes and meteors have a body number. Without one, two bodies that brush past each other would
 * stick together.
 */
record Piece(char kind, int body) {
  /** The body of a cell that has just been drawn. It joins any body of its kind that it touches. */
  static final int NEW = -1;

  static final Piece EMPTY = of('.');
  static final Piece WALL = of('#');
  static final Piece SAND = of('o');

  static final Grouping<Piece> BODIES =
      Grouping.linked(
          (piece, toward, next) ->
              piece.formsBodies()
                  && piece.kind == next.kind
                  && (piece.body == next.body || piece.body == NEW));

  static Piece of(char kind) {
    return new Piece(kind, NEW);
  }

  /** Gives each body in a scene a number of its own. */
  static Grid<Piece> numberBodies(Grid<Piece> scene) {
    Region solids = scene.select(where(Piece::formsBodies));
    Groups bodies = BODIES.split(scene, in(solids));
    return scene.fill(
        solids,
        (row, column) -> new Piece(scene.get(row, column).kind, bodies.indexAt(row, column)));
  }

  boolean formsBodies() {
    return kind == 'B' || kind == 'X';
  }

  boolean isSolid() {
    return formsBodies() || kind == '#';
  }
}
