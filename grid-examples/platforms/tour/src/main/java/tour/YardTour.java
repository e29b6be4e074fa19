package tour;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.inColumns;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The part of the tour for things of several cells. */
final class YardTour {
  private YardTour() {}

  static void run(Grid<Character> board) {
    Cell load = new Cell(2, 2);
    Grid<Character> yard = board.with(load, 'T').with(0, 0, '.').with(0, 1, '.');
    Topology lanes =
        Topology.builder(yard.rows(), yard.columns())
            .forbid(new Cell(0, 1), Direction.LEFT)
            .build();
    FloodFill<Character> open = FloodFill.through(is('.'));
    for (FloodFill<Character> access :
        Arrays.asList(open, open.topology(lanes), open.fromDoors(inColumns(0, 1)))) {
      Remover<Character> remover =
          Remover.withEmpty('.').fixed(is('#')).bodies(Grouping.sameValue(FOUR)).access(access);
      Tour.say(
          remover.trip(yard, load).orElse(null),
          remover.remove(yard, all(), straightLane().nearest(2)).grid());
      for (RemovalPolicy policy : Arrays.asList(forklift(), straightLane())) {
        Tour.say(remover.digOut(yard, load, policy).map(Removal::grid).orElse(null));
      }
      Tour.say(
          remover
              .removeInOrder(
                  yard,
                  Collections.nCopies(20, Request.of(where(value -> value < 'C'), forklift())))
              .grid());
    }
    Region free = yard.select(not(is('#')));
    Region shape = Region.all(2, 2);
    Tour.say(free.fits(shape, 1, -1), free.placements(shape).stamp(shape));
    Tour.say(RigidGravity.withEmpty('.').settle(yard).frames());
    Tour.say(LineMatcher.<Character>of(not(inRows(0, 1)), FOUR, 3).swaps(yard, all()));
    Topology others =
        Topology.builder(3, 3)
            .wall(new Cell(0, 0), Direction.UP)
            .wrap(Direction.RIGHT)
            .portal(new Cell(2, 0), Direction.DOWN, new Cell(0, 2))
            .link(new Cell(0, 0), new Cell(1, 1), 300)
            .build();
    for (Topology topology : List.of(lanes, others)) {
      Tour.say(topology.equals(Topology.parse(topology.toText())), topology.hashCode());
    }
    try {
      Tour.say(Grid.parseTokens("1\u200B", word -> Direction.valueOf(word)));
    } catch (GridFormatException e) {
      Tour.say(e.getMessage().substring(0, 30));
    }
  }
}
