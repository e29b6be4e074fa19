package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Trip;
import java.util.Map;
import java.util.Optional;

/**
 * A container yard with a gate and one-way lanes. One remover answers a planner's questions: what
 * can be fetched now, by which trip, and what must be moved first.
 *
 * <p>Each container has its own letter, in all the cells that it covers. A real yard would use
 * numbers. Walls are {@code #}, and free ground is {@code .}.
 */
public final class ContainerYard {
  private static final Map<Character, Direction> ARROWS =
      Map.of('^', UP, 'v', DOWN, '<', LEFT, '>', RIGHT);
  private static final CellPredicate<Character> CONTAINERS = where(Character::isLetter);

  private final FloodFill<Character> wayIn;
  private final FloodFill<Character> wayOut;
  private final Remover<Character> remover;

  /** Sets up a yard. In {@code paint}, {@code ^ v < >} are one-way lanes, and {@code ~} is slow. */
  public ContainerYard(Cell gate, Grid<Character> paint) {
    Topology.Builder lanes = Topology.builder(paint.rows(), paint.columns());
    ARROWS.forEach(
        (arrow, way) -> {
          // No step out of an arrow's cell, or into it, may go against the arrow.
          Region marked = paint.select(is(arrow));
          marked
              .union(marked.translate(way.rowStep(), way.columnStep()))
              .forEach(cell -> lanes.forbid(cell, way.opposite()));
        });
    wayIn =
        FloodFill.through(is('.'))
            .fromDoors(at(gate))
            .topology(lanes.build())
            .costs(paint.map(mark -> mark == '~' ? 4 : 1));
    wayOut = wayIn.reversed(true);
    remover = Remover.withEmpty('.').access(wayIn).fixed(is('#')).bodies(Grouping.sameValue(FOUR));
  }

  /** Returns the containers that the truck can bring out now. */
  public Region fetchable(Grid<Character> stock) {
    return remover.remove(stock, all(), forklift()).removed();
  }

  /** Returns the drive in to the container on a cell, and out again, if it can be fetched now. */
  public Optional<Trip> trip(Grid<Character> stock, Cell container) {
    return remover.trip(stock, container);
  }

  /** Takes what is in the way, a container in each step, and then the container on a cell. */
  public Optional<Removal<Character>> digOut(Grid<Character> stock, Cell container) {
    return remover.digOut(stock, container, forklift());
  }

  /** Returns the cells where a small container cuts off no other, on the way in or the way out. */
  public Region freeSpots(Grid<Character> stock) {
    Reach in = wayIn.run(stock);
    Reach out = wayOut.run(stock);
    Region floor = in.reached().intersection(out.reached());
    Region stops = floor.intersection(stock.select(CONTAINERS).neighbors(FOUR));
    return floor
        .difference(stops)
        .difference(in.chokepoints(stops))
        .difference(out.chokepoints(stops));
  }

  /** Digs out the container T. */
  public static void main(String[] args) {
    Grid<Character> paint = Grid.of(".>>>>.", "......", "......", "......", ".<<<<.");
    Grid<Character> stock = Grid.of("......", ".AAAA.", ".BTTC.", ".DD#C.", "......");
    Removal<Character> plan =
        new ContainerYard(new Cell(0, 0), paint).digOut(stock, new Cell(2, 2)).orElseThrow();
    System.out.println(
        "Before:\n" + stock + "\n\nAfter " + plan.steps() + " steps:\n" + plan.grid());
  }
}
