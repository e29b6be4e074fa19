package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.gravity.SlideGravity;

/** The rules of the gravity tab. Each has an explanation, and a scene that shows what it does. */
enum GravityRule {
  BODIES,
  SLIDES,
  CELLS,
  LINES;

  /** The test stops sand from slipping between two solid cells that touch only at a corner. */
  private static final SlideGravity<Piece> SAND =
      SlideGravity.withEmpty(Piece.EMPTY)
          .fixed(is(Piece.WALL))
          .slidesIf(
              (piece, below, beside) ->
                  piece.equals(Piece.SAND) && !(below.isSolid() && beside.isSolid()));

  private static final RigidGravity<Piece> RIGID =
      RigidGravity.withEmpty(Piece.EMPTY).fixed(is(Piece.WALL)).bodies(Piece.BODIES);
  private static final CellGravity<Piece> CELL_BY_CELL =
      CellGravity.withEmpty(Piece.EMPTY).fixed(is(Piece.WALL));
  private static final LineGravity<Piece> LINE_BY_LINE = LineGravity.withEmpty(Piece.EMPTY);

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

  String explanation(Direction down) {
    String line = down == LEFT || down == RIGHT ? "column" : "row";
    return switch (this) {
      case BODIES ->
          "Bodies: boxes and meteors keep their shapes, and fall in one piece. Sand slides into heaps once they have landed.";
      case SLIDES ->
          "Slides: each cell falls on its own, and sand also slides diagonally into heaps.";
      case CELLS ->
          "Cells: each cell falls straight, on its own. Shapes break up, and sand does not slide.";
      case LINES ->
          "Lines: a whole "
              + line
              + " moves into a completely empty one, as in Tetris. Gaps inside a "
              + line
              + " stay, and walls move with it.";
    };
  }

  Grid<Character> drawing() {
    Grid<Character> sky = Grid.filled(16, 20, '.');
    return switch (this) {
      case BODIES -> sky.paste(0, 0, METEOR).paste(12, 0, GROUND);
      case SLIDES ->
          sky.paste(1, 4, FUNNEL).paste(0, 6, Grid.of("oooooooo")).paste(9, 9, Grid.of("##"));
      case CELLS -> sky.paste(1, 0, SHAPES);
      case LINES -> sky.paste(3, 0, ROWS);
    };
  }

  /** Returns what happens next. If that is a fall, more may follow it. */
  Fall<Piece> fall(Grid<Piece> scene, Direction down) {
    return switch (this) {
      case BODIES -> bodiesOrSand(scene, down);
      case SLIDES -> SAND.toward(down).settle(scene);
      case CELLS -> CELL_BY_CELL.toward(down).settle(scene);
      case LINES -> LINE_BY_LINE.toward(down).settle(scene);
    };
  }

  /** Sand slides by one tick at a time, since each tick may take the ground from under a body. */
  private static Fall<Piece> bodiesOrSand(Grid<Piece> scene, Direction down) {
    Fall<Piece> fall = RIGID.toward(down).settle(scene);
    return fall.moves().stream().anyMatch(move -> scene.get(move.from()).formsBodies())
        ? fall
        : SAND.fixed(where(Piece::isSolid)).toward(down).step(scene);
  }
}
