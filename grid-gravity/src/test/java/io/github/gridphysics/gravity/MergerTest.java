package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergerTest {
  private static final CellGravity<Character> CELLS = CellGravity.withEmpty('.').fixed(is('#'));
  private static final Merger<Character> DOUBLING =
      Merger.of(
          CELLS.holes(is('_')), Character::equals, (front, back) -> (char) (front + back - '0'));
  private static final BiPredicate<Character, Character> MERGES =
      (front, back) -> front.equals(back) || front + 1 == back;

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a tile merges once, LEFT, 224., 44.., #...",
    "of three the front pair merges, RIGHT, 444., ..48, ...#",
    "four make two pairs, LEFT, 2222, 44.., ##..",
    "tiles merge across a hole, LEFT, 2_.2, 4_.., #...",
    "but not across a wall, LEFT, 2#.2, 2#2., ....",
  })
  void settle(String rule, Direction toward, String before, String after, String merged) {
    MergeResult<Character> result = DOUBLING.toward(toward).settle(board(before));
    assertEquals(List.of(board(after), region(merged)), List.of(result.grid(), result.merged()));
  }

  @Test
  void aStepMovesByOnePlaceAndMergesOnePair() {
    assertEquals(
        board("422./2.2./.22."), DOUBLING.toward(LEFT).step(board("2222/2..2/..22")).grid());
  }

  @Test
  void aBadResultLeavesEverythingAsItWas() {
    Grid<Character> grid = board("A/A/.");
    assertEquals(
        "result returned . for A and A, but must not return the empty value",
        assertThrows(
                IllegalArgumentException.class,
                () -> Merger.of(CELLS, MERGES, (a, b) -> '.').settle(grid))
            .getMessage());
    assertThrows(
        NullPointerException.class, () -> Merger.of(CELLS, MERGES, (a, b) -> null).settle(grid));
    assertThrows(
        ArithmeticException.class,
        () -> Merger.of(CELLS, (a, b) -> a / (a - b) > 0, (a, b) -> a).step(board("A/A")));
    assertEquals(board("A/A/."), grid);
  }

  @Property(seed = "53", tries = 1000)
  void mergesAgreeWithWalkingEachSegment(
      @ForAll long seed, @ForAll Direction toward, @ForAll boolean oneTick) {
    Seeded random = new Seeded(seed);
    String symbols = random.oneOf("AB", ".AB", ".ABC#", ".ABCD#_", ".ABCDEFGHIJKLMNOPQ");
    Grid<Character> grid = random.oneOf(random.grid(4, 4, symbols), random.smallGrid(symbols));
    List<String> calls = new ArrayList<>();
    Merger<Character> rule =
        Merger.of(
                symbols.contains("_") ? CELLS.holes(is('_')) : CELLS,
                MERGES,
                (front, back) -> {
                  calls.add("" + front + back);
                  return (char) ('a' + calls.size() % 40);
                })
            .toward(toward);
    MergeResult<Character> result = oneTick ? rule.step(grid) : rule.settle(grid);

    Map<Cell, List<Cell>> sources = new TreeMap<>();
    for (Cell cell : grid.select(not(is('#')))) {
      if (!grid.contains(cell.step(toward)) || grid.get(cell.step(toward)) == '#') {
        walk(grid, cell, toward, oneTick, sources);
      }
    }
    Grid.Builder<Character> expected =
        grid.with(grid.select(not(anyOf('#', '_'))), '.').toBuilder();
    List<String> pairs = new ArrayList<>();
    Set<List<Cell>> moves = new HashSet<>();
    sources.forEach(
        (to, from) -> {
          if (from.size() == 2) {
            pairs.add("" + grid.get(from.get(0)) + grid.get(from.get(1)));
          }
          expected.set(
              to.row(),
              to.column(),
              from.size() == 2 ? (char) ('a' + pairs.size() % 40) : grid.get(from.get(0)));
          from.stream()
              .filter(cell -> !cell.equals(to))
              .forEach(cell -> moves.add(List.of(cell, to)));
        });
    assertEquals(pairs, calls);
    assertEquals(expected.build(), result.grid());
    assertEquals(
        Boards.cellsWhere(grid, cell -> sources.getOrDefault(cell, List.of()).size() == 2),
        result.merged());
    assertEquals(
        moves.stream()
            .sorted(Comparator.comparing(move -> move.get(0), Ticks.floorFirst(toward)))
            .toList(),
        Lists.transform(result.moves(), move -> List.of(move.from(), move.to())));
    assertEquals(!moves.isEmpty(), result.moved());
    assertEquals(moves.isEmpty(), grid == result.grid());
  }

  /**
   * Notes, for each place of the segment that ends at {@code floor}, the cells that end up in it.
   */
  private static void walk(
      Grid<Character> grid,
      Cell floor,
      Direction toward,
      boolean oneTick,
      Map<Cell, List<Cell>> sources) {
    List<Cell> places =
        Stream.iterate(
                floor,
                cell -> grid.contains(cell) && grid.get(cell) != '#',
                cell -> cell.step(toward.opposite()))
            .filter(cell -> grid.get(cell) != '_')
            .toList();
    int used = 0;
    boolean moving = false;
    for (int i = 0; i < places.size(); i++) {
      Cell cell = places.get(i);
      if (grid.get(cell) == '.') {
        moving = true;
        continue;
      }
      List<Cell> front = used == 0 ? List.of() : sources.get(places.get(used - 1));
      if (front.size() == 1
          && !(oneTick && moving)
          && MERGES.test(grid.get(front.get(0)), grid.get(cell))) {
        front.add(cell);
        moving = true;
      } else {
        used = !oneTick ? used + 1 : moving ? i : i + 1;
        sources.put(places.get(used - 1), new ArrayList<>(List.of(cell)));
      }
    }
  }

  @Test
  void cellsMergeThroughAPortal() {
    Topology chute = Topology.builder(2, 2).portal(new Cell(1, 0), DOWN, new Cell(0, 1)).build();
    MergeResult<Character> result =
        Merger.of(CellGravity.withEmpty('.').topology(chute), Character::equals, (a, b) -> 'B')
            .settle(board("A./.A"));
    assertEquals(board("../.B"), result.grid());
    assertEquals(
        List.of(3, true),
        List.of(result.moves().get(0).distance(), result.moves().get(0).teleportsAt(2)));
  }

  @Test
  void aLooseCellOnARingIsNamed() {
    Topology ring = Topology.builder(3, 1).wrap(DOWN).build();
    Merger<Character> merger =
        Merger.of(CellGravity.withEmpty('.').topology(ring), Character::equals, (a, b) -> a);
    for (Runnable call :
        List.<Runnable>of(() -> merger.settle(board("./A/A")), () -> merger.step(board("./A/A")))) {
      assertTrue(
          assertThrows(IllegalArgumentException.class, call::run)
              .getMessage()
              .startsWith("row 1, column 0 is a loose cell on a ring"));
    }
  }

  @Test
  void aMergerThatIsTurnedAtEachMoveKeepsItsTables() {
    Merger<Character> merger =
        Merger.of(CellGravity.withEmpty('.'), Character::equals, (a, b) -> a);
    assertSame(merger.toward(Direction.LEFT), merger.toward(Direction.UP).toward(Direction.LEFT));
  }

  @Test
  void theFrontPieceOfAMergeStays() {
    String[][] pieces = {{null, "a", "b", "c"}, {"d", null, "e", null}};
    Merger.of(CellGravity.withEmpty('.'), Character::equals, (a, b) -> 'X')
        .toward(Direction.LEFT)
        .settle(board(".AAB/A.A."))
        .applyTo(pieces);
    assertEquals("[[a, c, null, null], [d, null, null, null]]", Arrays.deepToString(pieces));
  }
}
