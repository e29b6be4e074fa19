package io.github.gridphysics.gravity;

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
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Plain lanes that may bend: what each cell flows into, by the words of the definitions. */
final class PlainLanes {
  final Topology topology;
  final Grid<Direction> ways;
  final Region fixed;
  final Region holes;
  final Map<Cell, Hop> targets = new TreeMap<>();
  private final Map<Cell, Cell> upstream = new HashMap<>();

  record Hop(Cell to, int steps, boolean teleports) {}

  PlainLanes(Topology topology, Grid<Direction> ways, Region fixed, Region holes) {
    this.topology = topology;
    this.ways = ways;
    this.fixed = fixed;
    this.holes = holes;
    holes.complement().forEach(cell -> hop(cell).ifPresent(hop -> targets.put(cell, hop)));
    targets
        .keySet()
        .removeAll(
            targets.keySet().stream()
                .filter(
                    cell ->
                        cell.equals(into(into(cell)))
                            && ways.get(into(cell)) == ways.get(cell).opposite())
                .toList());
    targets.keySet().stream()
        .sorted(Comparator.comparingInt(this::rank))
        .forEach(cell -> upstream.putIfAbsent(into(cell), cell));
  }

  private Optional<Hop> hop(Cell from) {
    Direction way = ways.get(from);
    boolean teleports = false;
    Cell cell = from;
    for (int steps = 1;
        steps <= holes.size() + 1 && topology.step(cell, way).isPresent();
        steps++) {
      teleports |= !isPlain(cell, way);
      cell = topology.step(cell, way).get();
      if (!holes.contains(cell)) {
        return steps == 1 || ways.get(cell) == way
            ? Optional.of(new Hop(cell, steps, teleports))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  boolean isPlain(Cell cell, Direction way) {
    return topology.step(cell, way).equals(Optional.of(cell.step(way)));
  }

  private Cell into(Cell cell) {
    return cell != null && targets.containsKey(cell) ? targets.get(cell).to() : null;
  }

  private int rank(Cell cell) {
    boolean loops =
        Stream.iterate(into(cell), Objects::nonNull, this::into)
            .limit(targets.size())
            .anyMatch(cell::equals);
    return loops
        ? 0
        : targets.get(cell).teleports() ? 1 : ways.get(cell) == ways.get(into(cell)) ? 2 : 3;
  }

  boolean isPlace(Cell cell) {
    return cell != null && ways.contains(cell) && !fixed.contains(cell) && !holes.contains(cell);
  }

  boolean isMouth(Cell cell) {
    return into(cell) != null && !cell.equals(upstream.get(into(cell)));
  }

  boolean isOnRing(Cell cell) {
    return above(cell).contains(cell);
  }

  /**
   * Returns the places of a cell's segment before it, the nearest first. On a ring that is all of
   * them.
   */
  List<Cell> above(Cell cell) {
    return walk(cell, upstream::get);
  }

  List<Cell> below(Cell cell) {
    return walk(cell, at -> isMouth(at) ? null : into(at));
  }

  private List<Cell> walk(Cell cell, UnaryOperator<Cell> next) {
    List<Cell> places = new ArrayList<>();
    for (Cell at = next.apply(cell); isPlace(at); at = at.equals(cell) ? null : next.apply(at)) {
      places.add(at);
    }
    return places;
  }

  Region defaultSpawners() {
    PlainLanes plain =
        new PlainLanes(Topology.builder(ways.rows(), ways.columns()).build(), ways, fixed, holes);
    return Boards.cellsWhere(
        ways, cell -> !upstream.containsKey(cell) && !plain.upstream.containsKey(cell));
  }
}
