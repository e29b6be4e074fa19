package io.github.gridphysics.core;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.Comparators;
import io.github.gridphysics.testing.Boards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Plain squares and wild cells: looks for the lines and squares of each key in turn, and tries
 * every swap.
 */
record PlainShapes(Grid<Integer> keys, Neighborhood along, int length, boolean squares) {
  static final int NONE = -1;
  static final int WILD = -2;

  private record Part(int key, boolean square, List<Cell> cells) {}

  private boolean fits(Cell cell, int key) {
    return keys.contains(cell) && (keys.get(cell) == key || keys.get(cell) == WILD);
  }

  private Stream<Part> partsThrough(Cell cell) {
    List<Part> parts = new ArrayList<>();
    int ways = along.around(cell).size();
    for (int key : keys.get(cell) == WILD ? keys.values().elementSet() : Set.of(keys.get(cell))) {
      for (int way = 0; way < ways / 2; way++) {
        Set<Cell> run = new TreeSet<>();
        for (int k : new int[] {way, ways - 1 - way}) {
          Stream.iterate(cell, next -> fits(next, key), next -> along.around(next).get(k))
              .forEach(run::add);
        }
        parts.add(new Part(key, false, run.size() < length ? List.of() : List.copyOf(run)));
      }
      for (Cell top :
          squares
              ? List.of(cell, cell.step(UP), cell.step(LEFT), cell.step(UP).step(LEFT))
              : List.<Cell>of()) {
        parts.add(
            new Part(
                key,
                true,
                List.of(top, top.step(RIGHT), top.step(DOWN), top.step(DOWN).step(RIGHT))));
      }
    }
    return parts.stream()
        .filter(
            part ->
                part.key >= 0
                    && part.cells.stream().allMatch(at -> fits(at, part.key))
                    && part.cells.stream().anyMatch(at -> keys.get(at) != WILD));
  }

  /** Returns each match as its cells, lines, squares and crossings. */
  List<List<List<?>>> matches() {
    Comparator<Iterable<Cell>> order = Comparators.lexicographical(Comparator.<Cell>naturalOrder());
    List<Part> rest =
        new ArrayList<>(
            Boards.cells(keys).stream()
                .flatMap(this::partsThrough)
                .distinct()
                .sorted(Comparator.comparing(Part::cells, order))
                .toList());
    Map<List<Cell>, List<List<?>>> matches = new TreeMap<>(order);
    while (!rest.isEmpty()) {
      int key = rest.get(0).key;
      Set<Cell> cells = new TreeSet<>(rest.get(0).cells);
      Predicate<Part> joins =
          part -> part.key == key && part.cells.stream().anyMatch(cells::contains);
      for (int known = 0; known < cells.size(); ) {
        known = cells.size();
        rest.stream().filter(joins).forEach(part -> cells.addAll(part.cells));
      }
      List<List<Cell>> lines =
          rest.stream().filter(joins).filter(part -> !part.square).map(Part::cells).toList();
      matches.put(
          List.copyOf(cells),
          List.of(
              List.copyOf(cells),
              lines,
              rest.stream()
                  .filter(joins)
                  .filter(Part::square)
                  .map(part -> part.cells.get(0))
                  .toList(),
              cells.stream()
                  .filter(cell -> lines.stream().filter(line -> line.contains(cell)).count() > 1)
                  .toList()));
      rest.removeIf(joins);
    }
    return List.copyOf(matches.values());
  }

  Region matched() {
    return Boards.cellsWhere(keys, cell -> partsThrough(cell).findAny().isPresent());
  }

  List<CellSwap> swaps(Region movable, BiPredicate<Cell, Cell> open) {
    List<CellSwap> swaps = new ArrayList<>();
    for (Cell first : movable) {
      for (Cell second : Boards.sidesOf(along).around(first)) {
        if (first.compareTo(second) < 0
            && movable.contains(second)
            && !keys.get(first).equals(keys.get(second))
            && open.test(first, second)
            && open.test(second, first)) {
          PlainShapes after = new PlainShapes(keys.swap(first, second), along, length, squares);
          Stream.of(first, second)
              .flatMap(after::partsThrough)
              .findAny()
              .ifPresent(part -> swaps.add(CellSwap.of(first, second)));
        }
      }
    }
    return swaps;
  }
}
