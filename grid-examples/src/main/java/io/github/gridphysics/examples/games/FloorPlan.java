package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A real warehouse floor, with racks as thin walls, one-way aisles, slow zones and lifts. The plan
 * describes the building. The stock is a separate grid, in which letters are loads and {@code .} is
 * free floor.
 */
public final class FloorPlan {
  /** The stock of {@link #twoStoreys}. */
  public static final Grid<Character> STOCK =
      Grid.of("......_..BC", ".ABCD._.#TA", ".EFGH._.#DE", "......_..F#");

  private static final int SLOW = 4;
  private static final CellPredicate<Character> FREE = is('.');
  private static final CellPredicate<Character> LOADS = where(Character::isLetter);
  private static final Map<Character, Direction> ARROWS =
      Map.of('^', UP, 'v', DOWN, '<', LEFT, '>', RIGHT);

  private final Cell door;
  private final Topology building;
  private final Grid<Integer> costs;

  /**
   * Sets up a floor. In {@code paint}, {@code ~} is a slow zone, and {@code ^ v < >} are one-way
   * aisles. {@code fittings} adds the racks and lifts.
   */
  public FloorPlan(Cell door, Grid<Character> paint, Consumer<Topology.Builder> fittings) {
    Topology.Builder building = Topology.builder(paint.rows(), paint.columns());
    fittings.accept(building);
    for (Cell cell : paint.select(where(ARROWS::containsKey))) {
      Direction way = Objects.requireNonNull(ARROWS.get(paint.get(cell)));
      building.forbid(cell, way.opposite());
      if (paint.contains(cell.step(way))) {
        building.forbid(cell.step(way), way.opposite());
      }
    }

    this.door = door;
    this.building = building.build();
    costs = paint.map(mark -> mark == '~' ? SLOW : 1);
  }

  private FloodFill<Character> wayIn(CellPredicate<Character> floor) {
    return FloodFill.through(floor).fromDoors(at(door)).topology(building).costs(costs);
  }

  private Reach wayOut(Grid<Character> stock) {
    return wayIn(FREE).reversed(true).run(stock);
  }

  /**
   * Returns two storeys side by side: a one-way loop round racks that stand back to back, and a
   * lift to a loft.
   */
  public static FloorPlan twoStoreys() {
    Grid<Character> paint = Grid.of(".>>>>......", ".....~.....", ".....~.....", ".<<<<......");
    return new FloorPlan(
        new Cell(0, 0),
        paint,
        building -> {
          for (int column = 1; column < 5; column++) {
            building.wall(new Cell(1, column), DOWN);
          }
          building
              .link(new Cell(0, 5), new Cell(0, 7), 10)
              .link(new Cell(0, 7), new Cell(0, 5), 10);
        });
  }

  /** Returns what can be reached from the door, at what cost, and by which route. */
  public Reach survey(Grid<Character> stock) {
    return wayIn(FREE).run(stock);
  }

  /**
   * Returns how many loads must be moved to get to each cell, or -1 for a cell that is walled in.
   */
  public Grid<Integer> depths(Grid<Character> stock) {
    return survey(stock).blockerCounts(stock.select(LOADS));
  }

  /**
   * Returns the loads that must be moved to get to a load, in order. The result is empty if the
   * load is walled in.
   */
  public Optional<List<Cell>> moveFirst(Grid<Character> stock, Cell load) {
    return survey(stock).blockers(load, stock.select(LOADS));
  }

  /** Returns the route from a cell back to the door, or an empty list if there is none. */
  public List<Cell> routeOut(Grid<Character> stock, Cell from) {
    return wayOut(stock).route(from);
  }

  /**
   * Takes the loads with one letter that the policy allows. A forklift drives only where it can get
   * in and out again.
   */
  public Removal<Character> fetch(Grid<Character> stock, char letter, RemovalPolicy policy) {
    CellPredicate<Character> roundTrip =
        grid -> survey(grid).reached().intersection(wayOut(grid).reached());
    return Remover.withEmpty('.').access(wayIn(roundTrip)).remove(stock, is(letter), policy);
  }
}
