package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Boards;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plain gravity: follows each loose cell, one tick at a time, by the words of the definitions. */
final class Ticks {
  private final Grid<Character> grid;
  private final Direction toward;
  private final Region fixed;
  private final Region holes;

  /** Where each loose cell started, by where it is now. */
  private Map<Cell, Cell> origins = new HashMap<>();

  Ticks(Grid<Character> grid, Direction toward, Region fixed, Region holes) {
    this.grid = grid;
    this.toward = toward;
    this.fixed = fixed;
    this.holes = holes.difference(fixed);
    grid.select(not(is('.')))
        .difference(fixed)
        .difference(holes)
        .forEach(cell -> origins.put(cell, cell));
  }

  Region loose() {
    return Region.of(grid.rows(), grid.columns(), origins.keySet());
  }

  /**
   * Runs at most {@code limit} ticks. Cells with the same {@code body}, which is given their
   * starting place, move together; a body is held if one of its cells rests on something that is.
   */
  Ticks run(int limit, Function<Cell, Object> body) {
    for (int tick = 0; tick < limit; tick++) {
      Set<Object> held = new HashSet<>();
      List<Cell> cells = origins.keySet().stream().sorted(floorFirst()).toList();
      for (int known = -1; known < held.size(); ) {
        known = held.size();
        for (Cell cell : cells) {
          Cell next = next(cell);
          if (isSolid(next)
              || origins.containsKey(next) && held.contains(body.apply(origins.get(next)))) {
            held.add(body.apply(origins.get(cell)));
          }
        }
      }
      if (!advance(cell -> !held.contains(body.apply(origins.get(cell))))) {
        break;
      }
    }
    return this;
  }

  /** Runs at most {@code limit} ticks, in which a line moves if any line below it is empty. */
  Ticks runLines(int limit) {
    int floor = Boards.cells(grid).stream().mapToInt(this::depth).max().orElseThrow();
    for (int tick = 0; tick < limit; tick++) {
      Set<Integer> lines = origins.keySet().stream().map(this::depth).collect(Collectors.toSet());
      if (!advance(cell -> !IntStream.rangeClosed(depth(cell), floor).allMatch(lines::contains))) {
        break;
      }
    }
    return this;
  }

  private boolean advance(Predicate<Cell> moves) {
    Map<Cell, Cell> after = new HashMap<>();
    origins.forEach((cell, origin) -> after.put(moves.test(cell) ? next(cell) : cell, origin));
    boolean changed = !after.equals(origins);
    origins = after;
    return changed;
  }

  private boolean isSolid(Cell cell) {
    return !grid.contains(cell) || fixed.contains(cell);
  }

  private Cell next(Cell cell) {
    Cell next = cell.step(toward);
    while (holes.contains(next)) {
      next = next.step(toward);
    }
    return next;
  }

  private int depth(Cell cell) {
    return cell.row() * toward.rowStep() + cell.column() * toward.columnStep();
  }

  private Comparator<Cell> floorFirst() {
    return floorFirst(toward);
  }

  /** Returns the order in which moves are listed, by where they start. */
  static Comparator<Cell> floorFirst(Direction toward) {
    return Comparator.<Cell>comparingInt(
            cell -> -cell.row() * toward.rowStep() - cell.column() * toward.columnStep())
        .thenComparing(Comparator.naturalOrder());
  }

  Grid<Character> grid() {
    Grid.Builder<Character> now = grid.toBuilder();
    origins.values().forEach(cell -> now.set(cell.row(), cell.column(), '.'));
    origins.forEach((cell, origin) -> now.set(cell.row(), cell.column(), grid.get(origin)));
    return now.build();
  }

  /** Checks everything that a fall reports against what happened here. */
  void assertMatches(Fall<Character> fall) {

    List<Cell> movers =
        origins.keySet().stream()
            .filter(cell -> !cell.equals(origins.get(cell)))
            .sorted(Comparator.comparing(origins::get, floorFirst()))
            .toList();
    List<Move> moves = fall.moves();
    assertEquals(grid(), fall.grid());
    assertEquals(
        movers.stream()
            .map(to -> List.of(origins.get(to), to, depth(to) - depth(origins.get(to))))
            .toList(),
        moves.stream().map(move -> List.of(move.from(), move.to(), move.distance())).toList());
    assertEquals(!moves.isEmpty(), fall.moved());
    assertEquals(List.of(), fall.arrivals());
    for (Move move : moves) {
      List<Cell> path = move.path();
      assertEquals(Stream.iterate(move.from(), this::next).limit(path.size()).toList(), path);
      assertEquals(List.of(move.to(), 0), List.of(Iterables.getLast(path), move.entersAt()));
    }
    assertEquals(moves.stream().mapToLong(Move::distance).sum(), fall.totalDistance());
    assertEquals(moves.stream().mapToInt(Move::distance).max().orElse(0), fall.longestDistance());
  }
}
