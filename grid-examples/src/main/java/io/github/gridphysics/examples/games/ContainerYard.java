package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A container yard with a gate and one-way lanes. One remover answers a planner's questions: what
 * can be fetched now, by which trip, what must be moved first, and where a container may go.
 *
 * <p>Each container has its own letter, in all the cells that it covers. A real yard would use
 * numbers. Walls are {@code #}, and free ground is {@code .}.
 */
public final class ContainerYard {
  private static final Map<Character, Direction> ARROWS =
      Map.of('^', UP, 'v', DOWN, '<', LEFT, '>', RIGHT);

  /** Stands for a container that is tried out in a place. */
  private static final char TRIAL = '?';

  private final FloodFill<Character> wayIn;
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
    remover = Remover.withEmpty('.').access(wayIn).fixed(is('#')).bodies(Grouping.sameValue(FOUR));
  }

  /** One drive of the truck, which lifts a container or puts it down, and the stock afterwards. */
  public record Drive(char container, Trip trip, Grid<Character> stock) {}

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

  /**
   * Returns the cells of each safe place for a shape, the furthest from the gate first. A place is
   * safe if the new container, and all that could be fetched before, can be fetched afterwards.
   */
  public Stream<Region> safePlaces(Grid<Character> stock, Region drawing) {
    Region shape = drawing.trim();
    Region before = fetchable(stock);
    Reach reach = wayIn.run(stock);
    return stock.select(is('.')).placements(shape).stream()
        .sorted(Comparator.comparingInt(corner -> -reach.distance(corner)))
        .map(corner -> stock.select(at(corner)).stamp(shape))
        .filter(
            place -> before.union(place).difference(fetchable(stock.with(place, TRIAL))).isEmpty());
  }

  /**
   * Puts a container that arrives in a safe place.
   *
   * @throws IllegalStateException if there is no safe place
   */
  public Drive putAway(Grid<Character> stock, char container, Region shape) {
    return putDown(stock, container, shape, stock.select(none()));
  }

  private Drive putDown(Grid<Character> stock, char container, Region shape, Region keepClear) {
    Region place =
        safePlaces(stock, shape)
            .filter(cells -> !cells.intersects(keepClear))
            .findFirst()
            .orElseThrow(
                () -> new IllegalStateException("there is no safe place for " + container));
    Grid<Character> after = stock.with(place, container);
    return new Drive(container, trip(after, place.iterator().next()).orElseThrow(), after);
  }

  /**
   * Returns the drives that bring out the container on a cell. Each container that is in the way is
   * lifted, and put down where the later trips do not go.
   *
   * @throws IllegalStateException if it is walled in, or one of the others has no safe place
   */
  public List<Drive> fetch(Grid<Character> stock, Cell wanted) {
    Removal<Character> plan =
        digOut(stock, wanted)
            .orElseThrow(() -> new IllegalStateException("no route leads to " + wanted));
    List<Trip> trips = tripsOf(plan, stock);
    List<Drive> drives = new ArrayList<>();
    for (int step = 0; step < plan.steps(); step++) {
      char container = stock.get(plan.removedCells(step).get(0));
      stock = stock.with(plan.removed(step), '.');
      drives.add(new Drive(container, trips.get(step), stock));
      if (step + 1 < plan.steps()) {
        Region later = cellsOf(trips.subList(step + 1, trips.size()), stock);
        Drive down = putDown(stock, container, plan.removed(step), later);
        drives.add(down);
        stock = down.stock();
      }
    }
    return drives;
  }

  private List<Trip> tripsOf(Removal<Character> plan, Grid<Character> stock) {
    List<Trip> trips = new ArrayList<>();
    for (int step = 0; step < plan.steps(); step++) {
      trips.add(trip(stock, plan.removedCells(step).get(0)).orElseThrow());
      stock = stock.with(plan.removed(step), '.');
    }
    return trips;
  }

  private static Region cellsOf(List<Trip> trips, Grid<Character> stock) {
    List<Cell> cells = new ArrayList<>();
    trips.forEach(trip -> Iterables.addAll(cells, Iterables.concat(trip.in(), trip.out())));
    return Region.of(stock.rows(), stock.columns(), cells);
  }

  /** Runs a short day: N arrives, and T is asked for. */
  public static void main(String[] args) {
    Grid<Character> paint =
        Grid.of(".>>>>....", ".........", ".........", ".........", ".<<<<....");
    Grid<Character> stock =
        Grid.of(".........", ".AAAA....", ".BTTC....", ".DD#C....", ".........");
    ContainerYard yard = new ContainerYard(new Cell(0, 0), paint);
    List<Drive> day = new ArrayList<>(List.of(yard.putAway(stock, 'N', Region.all(1, 2))));
    day.addAll(yard.fetch(day.get(0).stock(), new Cell(2, 2)));

    System.out.println("Before:\n" + stock + "\n");
    day.forEach(
        drive ->
            System.out.println(
                "A drive for " + drive.container() + " costs " + drive.trip().cost()));
    System.out.println("\nAfter:\n" + day.get(day.size() - 1).stock());
  }
}
