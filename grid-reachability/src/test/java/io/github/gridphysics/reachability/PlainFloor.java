package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Boards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plain floors: lists every move, relaxes totals until none falls, and asks the definitions of each
 * cell.
 */
final class PlainFloor {
  /** Where the outside stands, as the start of a move. It comes last in reading order. */
  private static final Cell OUTSIDE = new Cell(Integer.MAX_VALUE, 0);

  private final Grid<Character> grid;
  private final PlainReach.Start start;
  private final boolean reversed;
  private final List<Way> ways = new ArrayList<>();
  private final Map<Cell, Long> reached;
  private final Map<Cell, Long> connected;

  private record Way(Cell from, Cell to, long cost, boolean diagonal) {}

  /**
   * With no diagonals, {@code corner} is 0. {@code sealed} says where the edge cannot be crossed.
   */
  PlainFloor(
      Grid<Character> grid,
      PlainReach.Start start,
      Topology topology,
      BiPredicate<Cell, Direction> sealed,
      Grid<Integer> costs,
      int side,
      int corner,
      long limit,
      boolean reversed) {
    this.grid = grid;
    this.reversed = reversed;
    this.start = start;
    for (Cell cell : Boards.cells(grid)) {
      long fromOutside = (long) side * (reversed ? 1 : costs.get(cell));
      for (Direction way : Direction.values()) {
        topology
            .step(cell, way)
            .ifPresent(to -> ways.add(new Way(cell, to, (long) side * costs.get(to), false)));
        if (start.sides().contains(way)
            && !grid.contains(cell.step(way))
            && !sealed.test(cell, way)) {
          ways.add(new Way(OUTSIDE, cell, fromOutside, false));
        }
      }
      topology
          .links(cell)
          .forEach((to, cost) -> ways.add(new Way(cell, to, (long) side * cost, false)));
      if (start.doors().contains(cell) || start.seeds().contains(cell)) {
        ways.add(new Way(OUTSIDE, cell, start.seeds().contains(cell) ? 0 : fromOutside, false));
      }
      for (List<Direction> turn :
          Lists.cartesianProduct(
              List.of(UP, DOWN), corner == 0 ? List.of() : List.of(LEFT, RIGHT))) {
        Optional<Cell> one = round(topology, cell, turn.get(0), turn.get(1));
        if (one.isPresent() && one.equals(round(topology, cell, turn.get(1), turn.get(0)))) {
          ways.add(new Way(cell, one.get(), (long) corner * costs.get(one.get()), true));
        }
      }
    }
    ways.replaceAll(
        way ->
            reversed && !way.from.equals(OUTSIDE)
                ? new Way(way.to, way.from, way.cost, way.diagonal)
                : way);
    ways.sort(Comparator.comparing(Way::from));
    reached = totals(way -> isFree(way.to), Way::cost, limit);
    connected = totals(way -> isFree(way.to), Way::cost, Long.MAX_VALUE);
  }

  /** Reads from a topology's text where its edges cannot be crossed. */
  static BiPredicate<Cell, Direction> closedEdges(Topology topology, boolean outward) {
    String text = topology.toText();
    return (cell, side) -> {
      String step = " " + cell.row() + " " + cell.column() + " " + side;
      return text.contains("wall" + step)
          || text.contains("wrap " + side)
          || text.contains("wrap " + side.opposite())
          || (outward && (text.contains("forbid" + step) || text.contains("portal" + step)));
    };
  }

  private Optional<Cell> round(Topology topology, Cell cell, Direction first, Direction second) {
    return topology
        .step(cell, first)
        .filter(at -> grid.get(at) == '.')
        .flatMap(at -> topology.step(at, second))
        .filter(at -> grid.get(at) == '.');
  }

  private boolean isFree(Cell cell) {
    return grid.get(cell) == '.' || start.seeds().contains(cell);
  }

  private Map<Cell, Long> totals(Predicate<Way> usable, Function<Way, Long> cost, long limit) {
    Map<Cell, Long> totals = new HashMap<>(Map.of(OUTSIDE, 0L));
    for (boolean fell = true; fell; ) {
      fell = false;
      for (Way way : ways) {
        long total =
            totals.containsKey(way.from) && usable.test(way)
                ? totals.get(way.from) + cost.apply(way)
                : Long.MAX_VALUE;
        if (total <= limit && total < totals.getOrDefault(way.to, Long.MAX_VALUE)) {
          totals.put(way.to, total);
          fell = true;
        }
      }
    }
    return totals;
  }

  private Stream<Way> into(Cell cell, Map<Cell, Long> known) {
    return ways.stream().filter(way -> way.to.equals(cell) && known.containsKey(way.from));
  }

  Region reached() {
    return Boards.cellsWhere(grid, reached::containsKey);
  }

  long contacts(Cell cell) {
    return reached.containsKey(cell) ? 0 : into(cell, reached).filter(way -> !way.diagonal).count();
  }

  boolean isExposed(Cell cell, int contacts) {
    return !isFree(cell) && contacts(cell) >= contacts;
  }

  int distance(Cell cell) {
    return reached.containsKey(cell) || isExposed(cell, 1)
        ? (int)
            into(cell, reached)
                .mapToLong(way -> reached.get(way.from) + way.cost)
                .min()
                .orElseThrow()
        : -1;
  }

  List<Cell> route(Cell target) {
    return route(target, cell -> 0);
  }

  List<Cell> straightRoute(Cell target) {
    List<Cell> route = route(target);
    if (route.size() < 2) {
      return route;
    }
    Cell a = route.get(0);
    Cell b = route.get(route.size() - 1);
    return route(
        target,
        cell ->
            Math.abs(
                (cell.row() - a.row()) * (b.column() - a.column())
                    - (cell.column() - a.column()) * (b.row() - a.row())));
  }

  private List<Cell> route(Cell target, ToIntFunction<Cell> offLine) {
    List<Cell> route = new ArrayList<>();
    for (Cell cell = target; distance(target) >= 0 && !cell.equals(OUTSIDE); ) {
      route.add(reversed ? route.size() : 0, cell);
      int total = distance(cell);
      cell =
          into(cell, reached)
              .filter(way -> reached.get(way.from) + way.cost == total)
              .map(Way::from)
              .sorted(
                  Comparator.comparingInt(
                      from -> from.equals(OUTSIDE) ? Integer.MAX_VALUE : offLine.applyAsInt(from)))
              .findFirst()
              .orElseThrow();
    }
    return route;
  }

  Optional<Cell> nearest(Region targets) {
    return targets.stream()
        .filter(cell -> distance(cell) >= 0)
        .sorted(Comparator.comparingInt(this::distance))
        .findFirst();
  }

  /** A cell to clear costs more than any route. */
  Optional<List<Cell>> blockers(Cell target, Region movable) {
    Predicate<Cell> free = cell -> cell.equals(target) || isFree(cell);
    Function<Way, Long> cost = way -> way.cost + (free.test(way.to) ? 0 : 1L << 40);
    Map<Cell, Long> totals =
        totals(
            way -> !way.diagonal && (free.test(way.to) || movable.contains(way.to)),
            cost,
            Long.MAX_VALUE);
    List<Cell> blockers = new ArrayList<>();
    for (Cell cell = target; totals.containsKey(target) && !cell.equals(OUTSIDE); ) {
      blockers.addAll(0, free.test(cell) ? List.of() : List.of(cell));
      cell =
          into(cell, totals)
              .filter(
                  way ->
                      !way.diagonal && totals.get(way.from) + cost.apply(way) == totals.get(way.to))
              .findFirst()
              .orElseThrow()
              .from;
    }
    return Optional.of(blockers).filter(unused -> totals.containsKey(target));
  }

  /** Blocks each reached cell in turn. */
  Region chokepoints(Region targets) {
    Set<Cell> served = servedWithout(null);
    return Boards.cellsWhere(
        grid,
        cell ->
            connected.containsKey(cell)
                && !start.seeds().contains(cell)
                && Sets.difference(served, servedWithout(cell)).stream()
                    .anyMatch(target -> !target.equals(cell) && targets.contains(target)));
  }

  private Set<Cell> servedWithout(Cell blocked) {
    Map<Cell, Long> open =
        totals(
            way -> !way.diagonal && connected.containsKey(way.to) && !way.to.equals(blocked),
            way -> 0L,
            0);
    return ways.stream()
        .filter(way -> !way.diagonal && open.containsKey(way.from))
        .map(Way::to)
        .collect(Collectors.toSet());
  }
}
