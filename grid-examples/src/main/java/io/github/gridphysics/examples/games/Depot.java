package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Remover;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A warehouse with aisles and a door. One flood fill answers a planner's questions: what can be
 * fetched, by which route, what must be moved first, and where a pallet may be put down.
 *
 * <p>Each load is a record stored in the grid, which is simple, and fine for a few hundred distinct
 * loads. A grid gets slower with more distinct values: among 70,000, one edit takes about 300 times
 * as long as on a grid of kinds. For a large warehouse, store only the kind of each cell in the
 * grid, keep the loads in an array beside it, and select them with {@code whereAt}.
 */
public final class Depot {
  private static final CellPredicate<Spot> AISLES = is(Fixture.AISLE);
  private static final CellPredicate<Spot> LOADS = loads(load -> true);

  private final FloodFill<Spot> wayIn;
  private final Remover<Spot> remover;

  private Depot(FloodFill<Spot> wayIn) {
    this.wayIn = wayIn;
    this.remover = Remover.<Spot>withEmpty(Fixture.AISLE).access(wayIn);
  }

  /**
   * Sets up a depot whose forklift waits outside {@code door}. It can take a load that stands
   * there, but not pass one.
   */
  public static Depot withDoor(Cell door) {
    return new Depot(FloodFill.through(AISLES).fromDoors(at(door)));
  }

  /**
   * Fetches every wanted load that the forklift can get to. Each step takes what is exposed, which
   * may open the way for the next step.
   */
  public Removal<Spot> fetch(Grid<Spot> floor, Predicate<Load> wanted) {
    return remover.removeUntilStable(floor, loads(wanted), forklift());
  }

  /** Fetches the {@code count} nearest of the wanted loads that the forklift can get to now. */
  public Removal<Spot> fetchNearest(Grid<Spot> floor, Predicate<Load> wanted, int count) {
    return remover.remove(floor, loads(wanted), forklift().nearest(count));
  }

  /** Returns the route from the door to a load, or an empty list if there is none. */
  public List<Cell> route(Grid<Spot> floor, Cell load) {
    return wayIn.run(floor).route(load);
  }

  /**
   * Returns the fewest loads that must be moved to get to a load, in order. The result is empty if
   * the load is walled in.
   */
  public Optional<List<Cell>> moveFirst(Grid<Spot> floor, Cell load) {
    return wayIn.run(floor).blockers(load, floor.select(LOADS));
  }

  /** Returns the cells where one more pallet can be put down without cutting off any load. */
  public Region freeSpots(Grid<Spot> floor) {
    Reach reach = wayIn.run(floor);
    return reach.reached().difference(reach.chokepoints(floor.select(LOADS)));
  }

  private static CellPredicate<Spot> loads(Predicate<Load> wanted) {
    return where(spot -> spot instanceof Load load && wanted.test(load));
  }

  /** What a cell of the floor holds. */
  public sealed interface Spot {}

  /** The parts of the building. */
  public enum Fixture implements Spot {
    AISLE,
    WALL
  }

  /** A pallet that waits to be shipped. */
  public record Load(String destination, int kilograms) implements Spot {}

  /**
   * Sets up a depot whose forklift starts on {@code door}, as long as nothing stands there.
   *
   * @deprecated Use {@link #withDoor}, whose forklift can clear the doorway from outside.
   */
  @Deprecated
  public Depot(Cell door) {
    this(FloodFill.through(AISLES).from(AISLES.and(at(door))));
  }
}
