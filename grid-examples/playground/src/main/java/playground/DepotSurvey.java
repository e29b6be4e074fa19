package playground;

import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where the forklift can drive on a floor, and what it can fetch. */
final class DepotSurvey {
  final DepotFloor floor;

  private final Topology topology;
  private final Reach wayIn;
  private final Reach wayOut;
  private final FloodFill<Character> roundTrip;
  private final Reach fetchable;
  private final Grid<Integer> depths;

  DepotSurvey(DepotFloor floor) {
    this.floor = floor;
    topology = floor.topology();
    wayIn = fill(is('.')).run(floor.stock());
    wayOut = fill(is('.')).reversed(true).run(floor.stock());
    roundTrip = fill(in(wayIn.reached().intersection(wayOut.reached())));
    fetchable = roundTrip.run(floor.stock());
    depths = wayIn.blockerCounts(loads());
  }

  private FloodFill<Character> fill(CellPredicate<Character> passable) {
    return FloodFill.through(passable)
        .fromSides(LEFT)
        .topology(topology)
        .costs(floor.paint().map(mark -> mark == '~' ? DepotFloor.SLOW_COST : 1));
  }

  Region loads() {
    return floor.stock().select(not(is('.')));
  }

  boolean canEnter(Cell cell) {
    return wayIn.reached().contains(cell);
  }

  /** Returns whether the forklift can drive up to a load, and get out again. */
  boolean canFetch(Cell load) {
    return fetchable.distance(load) >= 0;
  }

  /** Returns how many loads are in the way of a load, or -1 if moving loads would not help. */
  int depth(Cell load) {
    return depths.get(load);
  }

  Removal<Character> fetch(char letter, RemovalPolicy policy) {
    return Remover.withEmpty('.').access(roundTrip).remove(floor.stock(), is(letter), policy);
  }

  /**
   * What to draw for a load, and the sentence that says the same.
   *
   * @param wayIn the route from the door to the load
   * @param wayOut the route to the door, from where the forklift stops
   * @param blockers the loads to move first
   */
  record Report(List<Cell> wayIn, List<Cell> wayOut, List<Cell> blockers, String text) {}

  Report report(Cell load) {
    String name = name(load);
    if (canFetch(load)) {
      List<Cell> route = fetchable.route(load);
      Optional<Cell> stop = fetchable.towardStart(load);
      return new Report(
          route,
          stop.map(wayOut::route).orElse(List.of()),
          List.of(),
          name
              + " can be fetched. The way in costs "
              + fetchable.distance(load)
              + stop.map(cell -> ", and the way out " + wayOut.distance(cell) + ".").orElse("."));
    }
    if (depth(load) == 0) {
      return new Report(
          wayIn.route(load),
          List.of(),
          List.of(),
          name
              + " cannot be fetched. The forklift could drive up to it, but would have no way out.");
    }
    List<Cell> blockers = wayIn.blockers(load, loads()).orElse(List.of());
    String reason =
        blockers.isEmpty()
            ? " is cut off by racks or one-way cells."
            : " is buried. First move "
                + blockers.stream().map(this::name).collect(Collectors.joining(" and "))
                + ".";
    String arrow =
        floor
            .arrowAt(load)
            .map(direction -> " Its cell is one-way, " + Words.name(direction) + ".")
            .orElse("");
    return new Report(List.of(), List.of(), blockers, name + reason + arrow);
  }

  private String name(Cell load) {
    return floor.stock().get(load) + " at " + Words.name(load);
  }
}
