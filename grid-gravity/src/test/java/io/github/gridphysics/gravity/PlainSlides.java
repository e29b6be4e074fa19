package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Boards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plain slides and refills: follows each cell, one tick at a time, by the words of the definitions.
 */
final class PlainSlides {
  private final Grid<Character> start;
  private final Direction down;
  private final Direction firstSide;
  private final SlideGravity.Test<Character> test;
  private final Region fixed;
  private final Region holes;
  private final List<Piece> pieces = new ArrayList<>();
  private final Map<Cell, List<Integer>> entries = new TreeMap<>();
  private Map<Cell, Piece> board = new HashMap<>();

  /** The positions that the source was told. */
  final List<Cell> asked = new ArrayList<>();

  private record Piece(char value, int entersAt, List<Cell> path) {
    Cell cell() {
      return Iterables.getLast(path);
    }
  }

  /** A test that allows nothing makes this plain cell gravity. */
  PlainSlides(
      Grid<Character> grid,
      Direction down,
      boolean mirrored,
      SlideGravity.Test<Character> test,
      Region fixed,
      Region holes) {
    this.start = grid;
    this.down = down;
    Direction left = Map.of(DOWN, LEFT, LEFT, UP, UP, RIGHT, RIGHT, DOWN).get(down);
    this.firstSide = mirrored ? left.opposite() : left;
    this.test = test;
    this.fixed = fixed;
    this.holes = holes.difference(fixed);
    for (Cell cell : grid.select(not(is('.'))).difference(fixed).difference(holes)) {
      add(new Piece(grid.get(cell), 0, new ArrayList<>(List.of(cell))));
    }
  }

  /**
   * Returns the value that the n-th call of a source gives. There are enough to need more planes.
   */
  static char gem(int n) {
    return (char) ('a' + n % 23);
  }

  private void add(Piece piece) {
    pieces.add(piece);
    board.put(piece.cell(), piece);
  }

  Region defaultSpawners() {
    return Boards.cellsWhere(
        start,
        cell ->
            !holes.contains(cell)
                && Stream.iterate(
                        cell.step(down.opposite()),
                        start::contains,
                        next -> next.step(down.opposite()))
                    .allMatch(holes::contains));
  }

  PlainSlides spawners(Region cells) {
    Region able = cells.difference(fixed).difference(holes);
    able.stream()
        .filter(cell -> places(cell, down.opposite()).noneMatch(able::contains))
        .forEach(cell -> entries.put(cell, new ArrayList<>()));
    return this;
  }

  /** Returns the places of a cell's segment that lie one way from it. */
  private Stream<Cell> places(Cell cell, Direction way) {
    return Stream.iterate(
            cell.step(way),
            next -> start.contains(next) && !fixed.contains(next),
            next -> next.step(way))
        .filter(next -> !holes.contains(next));
  }

  private boolean isGap(Cell cell) {
    return start.contains(cell)
        && !fixed.contains(cell)
        && !holes.contains(cell)
        && Stream.concat(Stream.of(cell), places(cell, down.opposite()))
            .noneMatch(other -> board.containsKey(other) || entries.containsKey(other));
  }

  private char valueAt(Cell cell) {
    return board.containsKey(cell)
        ? board.get(cell).value()
        : fixed.contains(cell) || holes.contains(cell) ? start.get(cell) : '.';
  }

  private boolean maySlide(Cell cell, Direction side) {
    return isGap(cell.step(down).step(side))
        && test.test(valueAt(cell), valueAt(cell.step(down)), valueAt(cell.step(side)));
  }

  private boolean maySlide(Cell cell) {
    return maySlide(cell, firstSide) || maySlide(cell, firstSide.opposite());
  }

  PlainSlides run(int maxTicks) {
    for (int tick = 1, changes = 1; tick <= maxTicks && changes > 0; tick++) {
      changes = move() + spawn(tick);
    }
    return this;
  }

  private int move() {
    Map<Cell, Cell> targets = new HashMap<>();
    List<Cell> second = new ArrayList<>();
    for (Cell cell : board.keySet()) {
      if (!places(cell, down).allMatch(board::containsKey)) {
        targets.put(cell, places(cell, down).findFirst().orElseThrow());
      } else if (maySlide(cell) && places(cell, down).noneMatch(this::maySlide)) {
        if (maySlide(cell, firstSide)) {
          targets.put(cell, cell.step(down).step(firstSide));
        } else {
          second.add(cell);
        }
      }
    }
    for (Cell cell : second) {
      Cell gap = cell.step(down).step(firstSide.opposite());
      if (!targets.containsValue(gap)) {
        targets.put(cell, gap);
      }
    }
    pieces.forEach(piece -> piece.path().add(targets.getOrDefault(piece.cell(), piece.cell())));
    board = pieces.stream().collect(Collectors.toMap(Piece::cell, piece -> piece));
    return targets.size();
  }

  private int spawn(int tick) {
    int before = asked.size();
    entries.forEach(
        (spawner, ticks) -> {
          if (!board.containsKey(spawner)
              && places(spawner, down.opposite()).noneMatch(board::containsKey)) {
            ticks.add(tick);
            List<Cell> path = new ArrayList<>();
            for (int t = 0; t <= tick; t++) {
              int now = t;
              int behind = (int) ticks.stream().filter(entry -> entry > now).count();
              path.add(
                  new Cell(
                      spawner.row() - behind * down.rowStep(),
                      spawner.column() - behind * down.columnStep()));
            }
            add(new Piece(gem(asked.size()), tick, path));
            asked.add(spawner);
          }
        });
    return asked.size() - before;
  }

  Grid<Character> grid() {
    return Grid.generate(
        start.rows(), start.columns(), (row, column) -> valueAt(new Cell(row, column)));
  }

  /** Checks everything that a fall reports against what happened here. */
  void assertMatches(Fall<Character> fall) {
    assertEquals(grid(), fall.grid());
    List<Piece> moved = pieces.stream().filter(piece -> distance(piece) > 0).toList();
    Comparator<Piece> floorFirst = Comparator.comparingInt(piece -> -depth(piece.path().get(0)));
    assertJourneys(
        moved.stream().filter(piece -> piece.entersAt() == 0).sorted(floorFirst).toList(),
        fall.moves());
    assertJourneys(moved.stream().filter(piece -> piece.entersAt() > 0).toList(), fall.arrivals());
    assertEquals(!moved.isEmpty(), fall.moved());
    assertEquals(moved.isEmpty(), start == fall.grid());
    assertEquals(moved.stream().mapToLong(this::distance).sum(), fall.totalDistance());
    assertEquals(moved.stream().mapToInt(this::distance).max().orElse(0), fall.longestDistance());
  }

  private void assertJourneys(List<Piece> expected, List<Move> moves) {
    assertEquals(
        Lists.transform(
            expected,
            piece ->
                List.of(
                    piece.path().get(0),
                    piece.cell(),
                    distance(piece),
                    piece.entersAt(),
                    piece.path().subList(0, piece.path().indexOf(piece.cell()) + 1))),
        Lists.transform(
            moves,
            move ->
                List.of(move.from(), move.to(), move.distance(), move.entersAt(), move.path())));
  }

  private int distance(Piece piece) {
    return depth(piece.cell()) - depth(piece.path().get(0));
  }

  private int depth(Cell cell) {
    return cell.row() * down.rowStep() + cell.column() * down.columnStep();
  }
}
