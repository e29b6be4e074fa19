package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Trip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the library says about a floor: where the truck can drive, and how it gets a container. */
final class WarehouseSurvey {
  private static final int SLOW_COST = 4;

  final WarehouseFloor floor;

  /** The cells that the truck can drive to, and come back from. */
  final Region drivable;

  final Region fetchable;
  private final Remover<Character> remover;

  WarehouseSurvey(WarehouseFloor floor) {
    this.floor = floor;
    Grid<Character> stock = floor.stock();
    FloodFill<Character> access =
        FloodFill.through(is('.'))
            .fromDoors(floor.isDoorOpen() ? at(WarehouseFloor.DOOR) : none())
            .topology(floor.topology())
            .costs(stock.map(value -> 1).with(floor.slow(), SLOW_COST));
    remover = Remover.withEmpty('.').access(access).bodies(WarehouseFloor.CONTAINERS);
    drivable = access.run(stock).reached().intersection(access.reversed(true).run(stock).reached());
    fetchable = remover.remove(stock, all(), forklift()).removed();
  }

  /**
   * What to draw for a container, and the sentence that says the same.
   *
   * @param trip the drive that fetches it, if it can be fetched now
   * @param plan a cell of each container to take, in order, with its own last. It is empty if no
   *     plan would help.
   */
  record Report(Optional<Trip> trip, List<Cell> plan, String text) {}

  Optional<Trip> trip(Cell load) {
    return remover.trip(floor.stock(), load);
  }

  Report report(Cell load) {
    Optional<Trip> trip = trip(load);
    List<Cell> plan = new ArrayList<>();
    remover
        .digOut(floor.stock(), load, forklift())
        .ifPresent(
            removal -> {
              for (int step = 0; step < removal.steps(); step++) {
                plan.add(removal.removedCells(step).get(0));
              }
            });
    return new Report(
        trip,
        plan,
        floor.name(load) + trip.map(WarehouseSurvey::describe).orElseGet(() -> explain(plan)));
  }

  private static String describe(Trip trip) {
    if (trip.in().isEmpty()) {
      return " can be fetched from the doorway.";
    }
    int steps = trip.in().size() + trip.out().size() - 2;
    long slow = trip.cost() - steps - 2;
    return " can be fetched. The trip costs "
        + trip.cost()
        + ": "
        + Words.count(steps, "step")
        + ", plus 2 for the door in and out"
        + (slow == 0 ? "." : ", plus " + slow + " for slow cells.");
  }

  private String explain(List<Cell> plan) {
    if (!floor.isDoorOpen()) {
      return " cannot be fetched. A rack or an arrow at the door stops the truck.";
    }
    if (plan.isEmpty()) {
      return " is cut off. Racks or one-way cells leave no way in and out.";
    }
    return plan.subList(0, plan.size() - 1).stream()
        .map(floor::name)
        .collect(Collectors.joining(", then ", " is blocked. First take ", "."));
  }
}
