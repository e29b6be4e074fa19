package io.github.gridphysics.core;

import io.github.gridphysics.testing.Boards;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plain lines: walks from each cell along each axis, and tries every swap. */
final class PlainLines {
  private final Grid<Integer> keys;
  private final Neighborhood along;
  private final int length;

  /** A key of -1 marks a cell that cannot be in a line. */
  PlainLines(Grid<Integer> keys, Neighborhood along, int length) {
    this.keys = keys;
    this.along = along;
    this.length = length;
  }

  /** Returns the longest run through a cell, toward its k-th neighbour and away from it. */
  private List<Cell> run(Function<Cell, Integer> keyAt, Cell cell, int k) {
    List<Cell> run = new ArrayList<>(List.of(cell));
    for (int way : new int[] {k, along.around(cell).size() - 1 - k}) {
      Cell next = along.around(cell).get(way);
      while (keys.contains(next) && keyAt.apply(next).equals(keyAt.apply(cell))) {
        run.add(next);
        next = along.around(next).get(way);
      }
    }
    return run.stream().sorted().toList();
  }

  private Stream<List<Cell>> linesThrough(Function<Cell, Integer> keyAt, Cell cell) {
    int neighbors = along.around(cell).size();
    return IntStream.range(neighbors / 2, keyAt.apply(cell) < 0 ? 0 : neighbors)
        .mapToObj(k -> run(keyAt, cell, k))
        .filter(run -> run.size() >= length);
  }

  List<List<Cell>> lines() {
    return Boards.cells(keys).stream()
        .flatMap(cell -> linesThrough(keys::get, cell).filter(line -> line.get(0).equals(cell)))
        .toList();
  }

  /** Returns the lines of each match. */
  List<List<List<Cell>>> matches() {
    List<List<List<Cell>>> matches = new ArrayList<>();
    List<List<Cell>> rest = new ArrayList<>(lines());
    while (!rest.isEmpty()) {
      Set<Cell> cells = new HashSet<>(rest.get(0));
      for (int known = 0; known < cells.size(); ) {
        known = cells.size();
        rest.stream()
            .filter(line -> line.stream().anyMatch(cells::contains))
            .forEach(cells::addAll);
      }
      matches.add(rest.stream().filter(cells::containsAll).toList());
      rest.removeIf(cells::containsAll);
    }
    return matches;
  }

  List<CellSwap> swaps(Region movable) {
    List<CellSwap> swaps = new ArrayList<>();
    for (Cell first : movable) {
      for (Cell second : Boards.sidesOf(along).around(first)) {
        if (first.compareTo(second) < 0
            && movable.contains(second)
            && !keys.get(first).equals(keys.get(second))) {
          Function<Cell, Integer> swapped =
              cell -> keys.get(cell.equals(first) ? second : cell.equals(second) ? first : cell);
          if (Stream.concat(linesThrough(swapped, first), linesThrough(swapped, second))
              .findAny()
              .isPresent()) {
            swaps.add(CellSwap.of(second, first));
          }
        }
      }
    }
    return swaps;
  }
}
