package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.PlainGroups;
import io.github.gridphysics.testing.Seeded;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A random remover beside a plain version of it, which asks the definitions of one load at a time.
 * It builds on flood fills, which have plain versions of their own.
 */
final class PlainYard {
  final Grid<Character> start;
  final Remover<Character> remover;
  final List<List<Cell>> loads;

  private final PlainReach.Start wayIn;
  private final CellPredicate<Character> passable;
  private final Topology topology;
  private final Neighborhood neighborhood;
  private final UnaryOperator<FloodFill<Character>> options;
  private final int limit;
  private final boolean reversed;

  /**
   * With {@code simple}, the floor is two-way, there is no limit, and each load is in one piece.
   */
  PlainYard(Seeded random, Grid<Character> grid, boolean simple) {
    start = grid;
    wayIn = PlainReach.Start.any(random, grid);
    passable =
        random.oneOf(
            is('.'),
            is('.'),
            anyOf('.', 'C'),
            simple ? is('.') : is('.').and(in(random.cellsOf(grid).complement())));
    Topology open = Topology.builder(grid.rows(), grid.columns()).build();
    topology =
        simple
            ? random.oneOf(open, open.toBuilder().wrap(LEFT).build())
            : random.oneOf(open, random.topology(grid), random.topology(grid));
    neighborhood = topology.equals(open) ? random.oneOf(FOUR, random.neighborhood()) : FOUR;
    Grid<Integer> costs = random.grid(grid.rows(), grid.columns(), "123").map(digit -> digit - '0');
    int extra = random.between(0, 5);
    options =
        fill -> {
          FloodFill<Character> laid =
              topology.equals(open) ? fill.neighborhood(neighborhood) : fill.topology(topology);
          return extra == 0
              ? laid.costs(costs)
              : extra == 1 && neighborhood == FOUR ? laid.diagonals(2, 3) : laid;
        };
    limit = simple ? -1 : random.oneOf(-1, -1, -1, random.between(0, 8));
    reversed = random.between(0, 5) == 0;
    PlainGroups bodies =
        simple
            ? random.oneOf(null, PlainGroups.SAME_VALUE_FOUR, PlainGroups.LINKED)
            : random.oneOf(null, PlainGroups.SAME_VALUE_FOUR, random.oneOf(PlainGroups.values()));
    Region cells = grid.select(not(anyOf('.', '#')));
    loads = bodies == null ? cells.stream().map(List::of).toList() : bodies.split(grid, cells);
    Remover<Character> single =
        Remover.withEmpty('.').fixed(is('#')).access(limited(fill(passable)).reversed(reversed));
    remover = bodies == null ? single : single.bodies(bodies.grouping());
  }

  private FloodFill<Character> fill(CellPredicate<Character> through) {
    return options.apply(wayIn.fill(through));
  }

  private FloodFill<Character> limited(FloodFill<Character> fill) {
    return limit < 0 ? fill : fill.within(limit);
  }

  private Region floor(Grid<Character> grid) {
    Region in = fill(passable).run(grid).reached();
    return grid.select(passable)
        .difference(in.difference(fill(passable).reversed(true).run(grid).reached()));
  }

  private Reach reach(Grid<Character> grid) {
    return limited(fill(reversed ? passable : in(floor(grid)))).reversed(reversed).run(grid);
  }

  /** Returns the loads that are still in a grid, and that a policy of the library would take. */
  List<List<Cell>> free(Grid<Character> grid, RemovalPolicy policy) {
    Reach reach = reach(grid);
    Region near =
        reach.reached().union(reach.exposed(policy.toString().equals("exposedOn(2)") ? 2 : 1));
    return loads.stream()
        .filter(load -> grid.get(load.get(0)) != '.')
        .filter(load -> policy == crane() || load.stream().anyMatch(near::contains))
        .filter(
            load ->
                policy != straightLane()
                    || canBePulled(load, reach.passable().union(wayIn.seeds())))
        .toList();
  }

  /** Returns the cells that one step takes. */
  Region step(Grid<Character> grid, Region requested, RemovalPolicy policy, int nearest) {
    Reach reach = reach(grid);
    return regionOf(
        free(grid, policy).stream()
            .filter(load -> load.stream().anyMatch(requested::contains))
            .sorted(
                Comparator.comparingLong(
                    load ->
                        load.stream()
                            .mapToLong(cell -> Integer.toUnsignedLong(reach.distance(cell)))
                            .min()
                            .orElseThrow()))
            .limit(nearest)
            .flatMap(List::stream)
            .toList());
  }

  Region regionOf(List<Cell> cells) {
    return Region.of(start.rows(), start.columns(), cells);
  }

  private boolean canBePulled(List<Cell> load, Region floor) {
    return Arrays.stream(Direction.values())
        .anyMatch(way -> load.stream().allMatch(cell -> getsOut(cell, way, load, floor)));
  }

  private boolean getsOut(Cell from, Direction way, List<Cell> load, Region floor) {
    for (Cell cell = from;
        !wayIn.doors().contains(cell) && !wayIn.seeds().contains(cell);
        cell = cell.step(way)) {
      Cell next = cell.step(way);
      if (!start.contains(next)) {
        return wayIn.sides().contains(way)
            && !PlainFloor.closedEdges(topology, true).test(cell, way);
      }
      if (!topology.step(cell, way).equals(Optional.of(next))
          || !(floor.contains(next) || load.contains(next))) {
        return false;
      }
    }
    return true;
  }

  /** Tries every reached cell as the stop. */
  Optional<Trip> trip(List<Cell> load) {
    FloodFill<Character> onFloor = fill(in(floor(start)));
    Reach in = limited(onFloor).run(start);
    Reach out = onFloor.reversed(true).run(start);
    if (!regionOf(load).intersects(in.reached().union(in.exposed()))) {
      return Optional.empty();
    }
    if (wayIn.seeds().isEmpty() && regionOf(load).intersects(fill(none()).run(start).exposed())) {
      return Optional.of(new Trip(List.of(), List.of(), 0));
    }
    return in.reached().stream()
        .filter(stop -> load.contains(stop) || next(stop).anyMatch(load::contains))
        .map(
            stop ->
                new Trip(in.route(stop), out.route(stop), in.distance(stop) + out.distance(stop)))
        .sorted(Comparator.comparingLong(Trip::cost))
        .findFirst();
  }

  private Stream<Cell> next(Cell cell) {
    return neighborhood != FOUR
        ? neighborhood.around(cell).stream()
        : Stream.concat(
            Arrays.stream(Direction.values()).flatMap(way -> topology.step(cell, way).stream()),
            topology.links(cell).keySet().stream());
  }

  /** Searches all plans of some loads, and returns the fewest steps that take a target, or -1. */
  int fewestSteps(List<Cell> target, RemovalPolicy policy, Region usable) {
    Set<Grid<Character>> level = Set.of(start);
    for (int steps = 1; !level.isEmpty(); steps++) {
      Set<Grid<Character>> next = new HashSet<>();
      for (Grid<Character> grid : level) {
        List<List<Cell>> free = free(grid, policy);
        if (free.contains(target)) {
          return steps;
        }
        free.stream()
            .filter(load -> usable.contains(load.get(0)))
            .forEach(load -> next.add(grid.with(regionOf(load), '.')));
      }
      level = next;
    }
    return -1;
  }
}
