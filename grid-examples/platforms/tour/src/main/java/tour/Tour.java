package tour;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.inColumns;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.onBorder;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_EVEN_ROWS;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Gravity;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.MergeResult;
import io.github.gridphysics.gravity.Merger;
import io.github.gridphysics.gravity.Move;
import io.github.gridphysics.gravity.PushResult;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Uses every rule of the library and prints the results, so that platforms can be compared. */
public final class Tour {
  private static final String SYMBOLS = "......AAABBBCC#_";
  private static final CellPredicate<Character> GEMS = anyOf('A', 'B', 'C');

  /** The state of a generator that is the same on every platform. */
  private static int seed = 1;

  private Tour() {}

  /**
   * Tours a board of one word, one of several rows to a word, and one of several words to a row.
   * With any argument, it times a match-3 turn instead.
   */
  public static void main(String[] args) {
    if (args.length > 0) {
      TurnTiming.run();
      return;
    }
    for (int[] size : new int[][] {{4, 4}, {9, 9}, {12, 70}}) {
      Grid<Character> board = Grid.generate(size[0], size[1], (row, column) -> anyOfThese(SYMBOLS));
      grids(board);
      text(board);
      for (Neighborhood around : Arrays.asList(FOUR, EIGHT, HEX_ODD_ROWS, HEX_EVEN_ROWS)) {
        patterns(board, around);
        reach(board, around);
      }
      for (Direction toward : Direction.values()) {
        falls(board, toward);
        rules(board, toward);
      }
      LevelTour.run(board);
      YardTour.run(board);
    }
    say("end");
  }

  static char anyOfThese(String symbols) {
    seed = seed * 75 % 65_537;
    return symbols.charAt(seed % symbols.length());
  }

  static void say(Object... parts) {
    System.out.println(Arrays.asList(parts));
  }

  private static void grids(Grid<Character> board) {
    Region gems = board.select(GEMS);
    Cell corner = new Cell(0, 0);
    say(board, board.values(), board.row(1), board.column(1), board.hashCode(), gems.hashCode());
    say(
        board.transpose(),
        board.rotateClockwise(),
        board.rotateCounterclockwise(),
        board.flipHorizontally(),
        board.flipVertically());
    say(
        board.with(corner, 'x').swap(corner, new Cell(3, 3)),
        board.with(gems, 'y'),
        board.fill(gems, (row, column) -> anyOfThese("pq")));
    say(
        board.paste(1, 1, board.crop(0, 0, 2, 3)),
        board.paste(0, -1, Grid.of(".z"), is('z')),
        board.toBuilder().set(1, 1, 'w').build());
    say(
        gems.translate(1, -2),
        gems.complement().intersection(board.select(onBorder())),
        gems.rays(board.select(is('.')), LEFT, DOWN));
    say(
        board.count(not(is('.')).and(inRows(1, 3).or(inColumns(0, 2)))),
        board.count(whereAt((row, column, value) -> row == column)),
        GEMS);
    say(
        board.select(
            Matches.fullRows(not(is('#'))).or(Matches.fullColumns(where(value -> value != '_')))));
  }

  private static void text(Grid<Character> board) {
    Grid<Integer> numbers = board.map(value -> value - '.');
    say(
        Grid.parse(board.toString()).equals(board),
        Grid.copyOf(Grids.toChars(board)).equals(board),
        Grid.copyOf(Grids.toInts(numbers)).equals(numbers));
    say(
        Grids.toLists(Grid.parseTokens(Grids.toTokens(numbers), Integer::valueOf)),
        Grid.copyOf(Grids.toBooleans(numbers.map(value -> value > 0))));
    try {
      say(Grid.parse("AB\nC"));
    } catch (GridFormatException e) {
      say(e.getMessage());
    }
  }

  private static void patterns(Grid<Character> board, Neighborhood around) {
    LineMatcher<Character> lines = LineMatcher.of(GEMS, around, 3);
    say(
        around.around(new Cell(1, 1)),
        board.select(GEMS).neighbors(around, 2),
        board.select(lines),
        lines.find(board),
        lines.swaps(board, GEMS));
    List<Grouping<Character>> groupings =
        Arrays.asList(
            Grouping.touching(around),
            Grouping.sameValue(around),
            Grouping.sameKey(around, value -> value / 2),
            Grouping.byKey(value -> value),
            Grouping.linked((value, way, next) -> value < next));
    for (Grouping<Character> grouping : groupings) {
      Groups groups = grouping.split(board, GEMS);
      say(
          groups.count(),
          groups.size(0),
          groups.cells(0),
          groups.region(0),
          board.count(Matches.groups(GEMS, grouping, 4)));
    }
  }

  private static void falls(Grid<Character> board, Direction toward) {
    RigidGravity<Character> rigid = RigidGravity.withEmpty('.').toward(toward);
    List<Gravity<Character>> rules =
        Arrays.asList(
            CellGravity.withEmpty('.'),
            CellGravity.withEmpty('.').fixed(is('#')).holes(is('_')),
            rigid,
            LineGravity.withEmpty('.'),
            SlideGravity.withEmpty('.')
                .fixed(is('#'))
                .mirrored(true)
                .slidesIf((value, below, beside) -> below != 'B'));
    Grid<Character> sparse = board.with(board.select(inRows(2, 3).or(inColumns(2, 3))), '.');
    for (Gravity<Character> rule : rules) {
      tell(rule.toward(toward).settle(sparse));
      tell(rule.toward(toward).step(sparse));
      say(rule.toward(toward).cascade(board, Matches.lines(GEMS, FOUR, 3)).grid());
    }
    tell(
        CellGravity.withEmpty('.')
            .toward(toward)
            .settle(board.map(value -> value == '.' ? '.' : 'A')));
    tell(rigid.drop(sparse, sparse.select(at(1, 1))));
    say(rigid.clearance(sparse, sparse.select(inRows(2, 3))));
  }

  private static void rules(Grid<Character> board, Direction toward) {
    CellGravity<Character> cells = CellGravity.withEmpty('.').fixed(is('#')).toward(toward);
    SlideGravity<Character> slides =
        SlideGravity.withEmpty('.').fixed(is('#')).holes(is('_')).toward(toward);
    CellFunction<Character> source = (row, column) -> anyOfThese("ABC");
    for (Refiller<Character> refiller :
        Arrays.asList(Refiller.of(cells).spawners(all()), Refiller.of(slides))) {
      tell(refiller.refill(board, source));
      Cascade<Character> chain = refiller.cascade(board, Matches.lines(GEMS, FOUR, 3), source, 3);
      say(chain.grid(), chain.finished(), chain.rounds());
    }
    Merger<Character> merger =
        Merger.of(cells, Character::equals, (front, back) -> (char) (front + 1));
    for (MergeResult<Character> merge : Arrays.asList(merger.settle(board), merger.step(board))) {
      say(merge.grid(), merge.merged(), merge.moves());
    }
    PushResult<Character> push =
        Pusher.withEmpty('.')
            .bodies(Grouping.sameValue(FOUR))
            .limit(3)
            .push(board.with(2, 2, 'P'), new Cell(2, 2), toward);
    say(push.grid(), push.pushed(), push.moves());
  }

  static void tell(Fall<Character> fall) {
    say(fall.grid(), fall.totalDistance(), fall.longestDistance(), fall.moves(), fall.arrivals());
    for (List<Move> moves : Arrays.asList(fall.moves(), fall.arrivals())) {
      if (!moves.isEmpty()) {
        say(moves.get(moves.size() - 1).path(), moves.get(moves.size() - 1).entersAt());
      }
    }
  }

  private static void reach(Grid<Character> board, Neighborhood around) {
    FloodFill<Character> fill = FloodFill.through(is('.')).neighborhood(around);
    Cell target = new Cell(2, 2);
    for (FloodFill<Character> start :
        Arrays.asList(
            fill,
            fill.fromSides(UP).within(3),
            fill.from(at(1, 1)),
            fill.fromDoors(inColumns(0, 1)))) {
      Reach reach = start.run(board);
      say(
          reach.reached(),
          reach.enclosed(),
          reach.exposed(2),
          reach.perimeter(),
          Grid.generate(board.rows(), board.columns(), reach::distance));
      say(
          reach.route(target),
          reach.blockers(target, board.select(GEMS)).orElse(null),
          reach.chokepoints(board.select(GEMS)));
      Remover<Character> remover = Remover.withEmpty('.').access(start);
      say(
          remover.remove(board, GEMS, straightLane()).removed(),
          remover.remove(board, GEMS, exposedOn(2).nearest(3)).removedCells(0));
      say(remover.removeUntilStable(board, GEMS, forklift()).grid());
      for (RemovalPolicy policy : Arrays.asList(crane(), forklift())) {
        say(
            remover
                .removeInOrder(board, Collections.nCopies(20, Request.of(is('A'), policy)))
                .grid());
      }
    }
  }
}
