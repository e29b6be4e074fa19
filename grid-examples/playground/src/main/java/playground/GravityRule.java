package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.gravity.SlideGravity;

/** The rules of the gravity tab. Each has an explanation, and a scene that shows what it does. */
enum GravityRule {
  BODIES(
      "Bodies: boxes and meteors keep their shapes, so the meteor falls in one piece. Sand slides round them."),
  SLIDES("Slides: each cell falls on its own, and sand also slides diagonally into heaps."),
  CELLS("Cells: each cell falls straight, on its own. Shapes break up, and sand does not slide."),
  LINES(
      "Lines: whole rows close up the completely empty rows, as in Tetris. Gaps inside a row stay, and walls move with their row.");

  /** The test stops sand from slipping between two solid cells that touch only at a corner. */
  private static final SlideGravity<Piece> SAND =
      SlideGravity.withEmpty(Piece.EMPTY)
          .fixed(is(Piece.WALL))
          .slidesIf(
              (piece, below, beside) ->
                  piece.equals(Piece.SAND) && !(below.isSolid() && beside.isSolid()));

  private static final Grid<Character> METEOR =
      Grid.of(
          "....XXX.....XXXX....",
          "...XXXXXXXXXXXXXX...",
          "...XX.XXXXXXX..XX...",
          "....XXXX...XXXXX....",
          ".....XX.....XX......");
  private static final Grid<Character> GROUND =
      Grid.of(
          ".........#.........#",
          "#.......###.......##",
          "###....#####....####",
          "####################");
  private static final Grid<Character> FUNNEL =
      Grid.of(".#oooooooo#.", "..#oooooo#..", "...#oooo#...", "....#..#....");
  private static final Grid<Character> SHAPES =
      Grid.of(
          "..BBBB...B....BB....",
          "..B..B..BBB...BBB...",
          "..BBBB...B.....BB...",
          "....................",
          "....................",
          "....................",
          "....####.......##...");
  private static final Grid<Character> ROWS =
      Grid.of(
          ".....XX.......BBB...",
          "....................",
          "..BBBXX..XXXX..B....",
          "....................",
          "....................",
          "BB.BBBXXX.BBBB.XXBB.",
          "....................",
          "....................",
          "....................",
          "BBBB.XXXBBBB.XXXXBBB");

  final String explanation;

  GravityRule(String explanation) {
    this.explanation = explanation;
  }

  Grid<Piece> scene() {
    Grid<Character> sky = Grid.filled(16, 20, '.');
    Grid<Character> scene =
        switch (this) {
          case BODIES -> sky.paste(0, 0, METEOR).paste(12, 0, GROUND);
          case SLIDES ->
              sky.paste(1, 4, FUNNEL).paste(0, 6, Grid.of("oooooooo")).paste(9, 9, Grid.of("##"));
          case CELLS -> sky.paste(1, 0, SHAPES);
          case LINES -> sky.paste(3, 0, ROWS);
        };
    return Piece.numberBodies(scene.map(Piece::of));
  }

  /** Plays one tick. */
  Fall<Piece> step(Grid<Piece> scene, Direction down) {
    return switch (this) {
      case BODIES -> {
        Fall<Piece> bodies =
            RigidGravity.withEmpty(Piece.EMPTY)
                .fixed(is(Piece.WALL))
                .bodies(Piece.BODIES)
                .toward(down)
                .step(scene);
        yield bodies.moved() ? bodies : SAND.fixed(where(Piece::isSolid)).toward(down).step(scene);
      }
      case SLIDES -> SAND.toward(down).step(scene);
      case CELLS ->
          CellGravity.withEmpty(Piece.EMPTY).fixed(is(Piece.WALL)).toward(down).step(scene);
      case LINES -> LineGravity.withEmpty(Piece.EMPTY).toward(down).step(scene);
    };
  }
}
