package tour;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Dealer;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Shuffle;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Merger;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import java.util.Arrays;
import java.util.function.Consumer;

/** The part of the tour that uses topologies, flows, costs and deals. */
final class LevelTour {
  private static final CellPredicate<Character> GEMS = anyOf('A', 'B', 'C');

  private LevelTour() {}

  static void run(Grid<Character> board) {
    int last = board.rows() - 1;
    Cell corner = new Cell(0, 0);
    Topology topology =
        Topology.builder(board.rows(), board.columns())
            .wall(new Cell(1, 1), DOWN)
            .wall(corner, UP)
            .forbid(new Cell(2, 2), LEFT)
            .portal(new Cell(last, 0), DOWN, new Cell(0, 3))
            .link(corner, new Cell(last, 3), 2)
            .wrap(LEFT)
            .build();
    Tour.say(
        topology,
        topology.step(corner, LEFT).orElse(null),
        topology.links(corner),
        Topology.parse(topology.toText()).toBuilder().forbid(corner, DOWN).build().toText(),
        Grid.parsePadded("AB\n\nC", '-'),
        board.select(GEMS).with(corner).without(new Cell(1, 1)));
    matches(board, topology);
    flows(board, topology);
    floors(board, topology);
  }

  private static void matches(Grid<Character> board, Topology topology) {
    LineMatcher<Character> matcher =
        LineMatcher.of(GEMS, FOUR, 3).squares(true).wild(is('_')).topology(topology);
    Tour.say(board.select(matcher), matcher.find(board), matcher.swaps(board, not(is('#'))));
    Dealer<Character> dealer = Dealer.of(matcher, GEMS);
    Region places = board.select(not(is('#')));
    for (long seed : new long[] {1, Long.MIN_VALUE}) {
      Grid<Character> dealt = dealer.deal(board, places, Arrays.asList('A', 'B', 'C'), seed).get();
      Shuffle<Character> shuffle = dealer.shuffle(dealt, places, seed).get();
      Tour.say(dealt, shuffle.grid(), shuffle.destinations(), pieces(board, shuffle::applyTo));
    }
  }

  private static void flows(Grid<Character> board, Topology topology) {
    Grid<Direction> flow =
        Grid.generate(
            board.rows(), board.columns(), (row, column) -> row == 1 && column < 2 ? RIGHT : DOWN);
    CellGravity<Character> cells =
        CellGravity.withEmpty('.').fixed(is('#')).holes(is('_')).topology(topology);
    SlideGravity<Character> slides =
        SlideGravity.withEmpty('.').fixed(is('#')).topology(topology).flow(flow);
    CellFunction<Character> source = (row, column) -> Tour.anyOfThese("ABC");
    for (Fall<Character> fall :
        Arrays.asList(
            cells.settle(board),
            cells.toward(RIGHT).step(board),
            cells.flow(flow).settle(board),
            slides.settle(board),
            Refiller.of(cells).refill(board, source),
            Refiller.of(slides).refill(board, source))) {
      Tour.tell(fall);
      Tour.say(
          fall.moves().stream().filter(move -> move.teleportsAt(1)).count(),
          pieces(board, fall::applyTo));
    }
    Tour.say(
        Merger.of(cells.flow(flow), Character::equals, (front, back) -> 'M').settle(board).grid(),
        Pusher.withEmpty('.')
            .topology(topology)
            .push(board.with(0, 0, 'P'), new Cell(0, 0), LEFT)
            .moves(),
        pieces(
            board,
            Pusher.withEmpty('.')
                    .topology(topology)
                    .push(board.with(0, 0, 'P'), new Cell(0, 0), LEFT)
                ::applyTo));
    try {
      Tour.say(cells.toward(RIGHT).settle(board.map(value -> 'A')));
    } catch (IllegalArgumentException e) {
      Tour.say(e.getMessage());
    }
  }

  private static void floors(Grid<Character> board, Topology topology) {
    FloodFill<Character> fill =
        FloodFill.through(not(anyOf('#', 'B'))).fromSides(UP).topology(topology);
    for (FloodFill<Character> rule :
        Arrays.asList(
            fill,
            fill.costs(board.map(value -> value == 'A' ? 5 : 1)),
            fill.diagonals(70, 99).within(400),
            fill.reversed(true),
            fill.from(at(0, 3)).diagonals(2, 3).reversed(true))) {
      Reach reach = rule.run(board);
      Tour.say(
          Grid.generate(board.rows(), board.columns(), reach::distance),
          reach.route(new Cell(3, 3)),
          reach.straightRoute(new Cell(3, 3)),
          reach.towardStart(new Cell(3, 3)).orElse(null),
          reach.nearest(board.select(is('B'))).orElse(null),
          reach.exposed(2),
          reach.perimeter(),
          reach.blockerCounts(board.select(is('B'))),
          reach.chokepoints(board.select(GEMS)));
    }
  }

  /** Returns where a result puts pieces that are numbered in reading order. */
  private static String pieces(Grid<?> board, Consumer<Integer[][]> result) {
    Integer[][] pieces = new Integer[board.rows()][board.columns()];
    for (int k = 0; k < board.rows() * board.columns(); k++) {
      pieces[k / board.columns()][k % board.columns()] = k;
    }
    result.accept(pieces);
    return Arrays.deepToString(pieces);
  }
}
