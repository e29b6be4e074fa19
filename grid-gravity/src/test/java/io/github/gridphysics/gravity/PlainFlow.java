package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plain ticks on {@link PlainLanes}: follows each cell, and asks every question afresh in every
 * tick.
 */
final class PlainFlow {
  private final Grid<Character> start;
  private final PlainLanes lanes;
  private final boolean mirrored;
  private final SlideGravity.Test<Character> test;
  private final List<Piece> pieces = new ArrayList<>();
  private final Map<Cell, List<Integer>> entries = new TreeMap<>();
  private Map<Cell, Piece> board = new TreeMap<>();

  private static final class Piece {
    final char value;
    final int entersAt;
    final List<Cell> path;
    final Set<Cell> slidInto = new HashSet<>();
    final List<Integer> teleports = new ArrayList<>();
    int distance;
    int lastTick;

    Piece(char value, int entersAt, List<Cell> path) {
      this.value = value;
      this.entersAt = entersAt;
      this.path = new ArrayList<>(path);
      lastTick = entersAt;
    }
  }

  /** A test that allows nothing makes this cell gravity. */
  PlainFlow(
      Grid<Character> grid,
      PlainLanes lanes,
      boolean mirrored,
      SlideGravity.Test<Character> test,
      Region spawners) {
    this.start = grid;
    this.lanes = lanes;
    this.mirrored = mirrored;
    this.test = test;
    grid.select(not(is('.'))).stream()
        .filter(lanes::isPlace)
        .forEach(cell -> add(cell, new Piece(grid.get(cell), 0, List.of(cell))));
    spawners.stream()
        .filter(lanes::isPlace)
        .filter(
            cell ->
                lanes.isOnRing(cell) || lanes.above(cell).stream().noneMatch(spawners::contains))
        .forEach(cell -> entries.put(cell, new ArrayList<>()));
  }

  private void add(Cell cell, Piece piece) {
    pieces.add(piece);
    board.put(cell, piece);
  }

  private char valueAt(Cell cell) {
    return board.containsKey(cell)
        ? board.get(cell).value
        : lanes.isPlace(cell) ? '.' : start.get(cell);
  }

  private boolean isGap(Cell cell) {
    return lanes.isPlace(cell)
        && Stream.concat(Stream.of(cell), lanes.above(cell).stream())
            .noneMatch(other -> board.containsKey(other) || entries.containsKey(other));
  }

  /**
   * Returns the gap that a cell at rest may join, for 0, or slide into on its first side or its
   * second.
   */
  private Optional<Cell> gap(Cell cell, int option) {
    if (option == 0) {
      return Optional.of(cell)
          .filter(lanes::isMouth)
          .map(mouth -> lanes.targets.get(mouth).to())
          .filter(this::isGap);
    }
    Direction way = lanes.ways.get(cell);
    Direction left = Map.of(DOWN, LEFT, LEFT, UP, UP, RIGHT, RIGHT, DOWN).get(way);
    Direction side = (option == 1) != mirrored ? left : left.opposite();
    Cell gap = cell.step(way).step(side);
    if (!isGap(gap) || lanes.ways.get(gap) != way || board.get(cell).slidInto.contains(gap)) {
      return Optional.empty();
    }
    boolean under = lanes.isPlain(cell, way) && lanes.isPlain(cell.step(way), side);
    boolean over = lanes.isPlain(cell, side) && lanes.isPlain(cell.step(side), way);
    boolean open =
        (under && over)
            || (under && !lanes.fixed.contains(cell.step(way)))
            || (over && !lanes.fixed.contains(cell.step(side)));
    return Optional.of(gap)
        .filter(
            unused ->
                open
                    && test.test(valueAt(cell), valueAt(cell.step(way)), valueAt(cell.step(side))));
  }

  private boolean mayLeave(Cell cell) {
    return IntStream.range(0, 3).anyMatch(option -> gap(cell, option).isPresent());
  }

  private int move(int tick) {
    Map<Cell, PlainLanes.Hop> targets = new HashMap<>();
    List<Cell> chosen = new ArrayList<>();
    for (Cell cell : board.keySet()) {
      if (lanes.isOnRing(cell) || !lanes.below(cell).stream().allMatch(board::containsKey)) {
        targets.put(cell, lanes.targets.get(cell));
      } else if (mayLeave(cell) && lanes.below(cell).stream().noneMatch(this::mayLeave)) {
        chosen.add(cell);
      }
    }
    Set<Cell> claimed = new HashSet<>();
    for (int option = 0; option < 3; option++) {
      for (Cell cell : chosen) {
        Optional<Cell> gap = gap(cell, option);
        if (!targets.containsKey(cell) && gap.isPresent() && claimed.add(gap.get())) {
          targets.put(
              cell,
              option == 0 ? lanes.targets.get(cell) : new PlainLanes.Hop(gap.get(), 1, false));
          board.get(cell).slidInto.addAll(option == 0 ? List.of() : List.of(gap.get()));
        }
      }
    }
    Map<Cell, Piece> next = new TreeMap<>();
    board.forEach(
        (cell, piece) -> {
          PlainLanes.Hop hop = targets.getOrDefault(cell, new PlainLanes.Hop(cell, 0, false));
          piece.path.add(hop.to());
          piece.distance += hop.steps();
          piece.lastTick = hop.steps() > 0 ? tick : piece.lastTick;
          piece.teleports.addAll(hop.teleports() ? List.of(tick) : List.of());
          assertEquals(null, next.put(hop.to(), piece), "two paths meet");
        });
    board = next;
    return targets.size();
  }

  private int spawn(int tick) {
    List<Cell> ready =
        entries.keySet().stream()
            .filter(
                cell ->
                    !board.containsKey(cell)
                        && lanes.above(cell).stream().noneMatch(board::containsKey))
            .toList();
    for (Cell spawner : ready) {
      List<Integer> ticks = entries.get(spawner);
      ticks.add(tick);
      Direction way = lanes.ways.get(spawner);
      List<Cell> path =
          IntStream.rangeClosed(0, tick)
              .map(now -> (int) ticks.stream().filter(entry -> entry > now).count())
              .mapToObj(
                  behind ->
                      new Cell(
                          spawner.row() - behind * way.rowStep(),
                          spawner.column() - behind * way.columnStep()))
              .toList();
      Piece piece =
          new Piece(
              PlainSlides.gem((int) pieces.stream().filter(other -> other.entersAt > 0).count()),
              tick,
              path);
      piece.distance = ticks.size();
      add(spawner, piece);
    }
    return ready.size();
  }

  /** Plays the ticks, and checks all that a call reports; or that it refuses a ring. */
  void assertMatches(boolean oneTick, Direction floor, Supplier<Fall<Character>> call) {
    for (int tick = 1, changes = 1; changes > 0 && (tick == 1 || !oneTick); tick++) {
      if (!oneTick
          && Stream.concat(board.keySet().stream(), entries.keySet().stream())
              .anyMatch(lanes::isOnRing)) {
        assertTrue(
            assertThrows(IllegalArgumentException.class, call::get)
                .getMessage()
                .contains("on a ring"));
        return;
      }
      changes = move(tick) + spawn(tick);
    }
    Fall<Character> fall = call.get();
    assertEquals(
        Grid.generate(
            start.rows(), start.columns(), (row, column) -> valueAt(new Cell(row, column))),
        fall.grid());
    List<Piece> moved = pieces.stream().filter(piece -> piece.distance > 0).toList();
    assertJourneys(
        moved.stream()
            .filter(piece -> piece.entersAt == 0)
            .sorted(Comparator.comparing(piece -> piece.path.get(0), Ticks.floorFirst(floor))),
        fall.moves());
    assertJourneys(moved.stream().filter(piece -> piece.entersAt > 0), fall.arrivals());
    assertEquals(moved.isEmpty(), start == fall.grid());
    assertEquals(moved.stream().mapToLong(piece -> piece.distance).sum(), fall.totalDistance());
  }

  private static void assertJourneys(Stream<Piece> expected, List<Move> moves) {
    assertEquals(
        expected
            .map(
                piece ->
                    List.of(
                        piece.path.get(0),
                        Iterables.getLast(piece.path),
                        piece.distance,
                        piece.entersAt,
                        piece.path.subList(0, piece.lastTick + 1),
                        piece.teleports))
            .toList(),
        Lists.transform(
            moves,
            move ->
                List.of(
                    move.from(),
                    move.to(),
                    move.distance(),
                    move.entersAt(),
                    move.path(),
                    IntStream.rangeClosed(-1, move.path().size())
                        .filter(move::teleportsAt)
                        .boxed()
                        .toList())));
  }
}
