package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.PlainGroups;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchesTest {
  private static final CellPredicate<Character> TILES = not(is('.'));

  @Test
  void crossingLinesAreBothFound() {
    assertEquals(
        region("###./.#../.#.."), board("AAAB/BABB/BACC").select(Matches.lines(TILES, FOUR, 3)));
  }

  @Test
  void aLineDoesNotWrapToTheNextRow() {
    assertEquals(0, board("..AA/A...").count(Matches.lines(TILES, EIGHT, 3)));
  }

  @Test
  void aMinimumThatIsTooLargeSelectsNothing() {
    assertEquals(0, board("AAA").count(Matches.lines(TILES, EIGHT, Integer.MAX_VALUE)));
    assertEquals(
        0, board("AAA").count(Matches.groups(TILES, Grouping.touching(FOUR), Integer.MAX_VALUE)));
  }

  @Test
  void predicatesPrintAsTheyWereWritten() {
    assertEquals(
        "lines(not(is(.)).and(inRows(1, 3)), FOUR, 3)",
        Matches.lines(TILES.and(inRows(1, 3)), FOUR, 3).toString());
  }

  @Property(seed = "11", tries = 600)
  void groupsAgreeWithASearch(@ForAll long seed, @ForAll PlainGroups kind) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.oneOf(".A", ".ABC", ".ABCDEFGHI"));
    int minSize = random.oneOf(1, 2, 3, 4, 4, 5, 30);
    List<Cell> expected =
        kind.split(grid, grid.select(TILES)).stream()
            .filter(group -> group.size() >= minSize)
            .flatMap(List::stream)
            .toList();
    assertEquals(
        Region.of(grid.rows(), grid.columns(), expected),
        grid.select(Matches.groups(TILES, kind.grouping(), minSize)));
  }

  @Property(seed = "12")
  void linesAgreeWithWalkingThem(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.anyGrid();
    Neighborhood along = random.neighborhood();
    int length = random.oneOf(1, 2, 3, 4, 5, 7, 65);
    assertEquals(
        plainLines(grid, along, length, v -> v), grid.select(Matches.lines(TILES, along, length)));
    assertEquals(
        plainLines(grid, along, length, v -> v / 2),
        grid.select(Matches.lines(TILES, along, length, v -> v / 2)));
  }

  @Property(seed = "13")
  void fullLinesHaveNoGap(@ForAll long seed) {
    Grid<Character> grid = new Seeded(seed).grid(".AB");
    assertEquals(
        Boards.cellsWhere(grid, cell -> !grid.row(cell.row()).contains('.')),
        grid.select(Matches.fullRows(TILES)));
    assertEquals(
        Boards.cellsWhere(grid, cell -> !grid.column(cell.column()).contains('.')),
        grid.select(Matches.fullColumns(TILES)));
  }

  private static Region plainLines(
      Grid<Character> grid, Neighborhood along, int length, Function<Character, Object> key) {
    List<Cell> found = new ArrayList<>();
    for (Cell first : grid.select(TILES)) {
      Object wanted = key.apply(grid.get(first));
      for (int k = 0; k < along.around(first).size(); k++) {
        int way = k;
        List<Cell> line =
            Stream.iterate(first, cell -> along.around(cell).get(way))
                .limit(length)
                .takeWhile(
                    cell ->
                        grid.contains(cell)
                            && grid.get(cell) != '.'
                            && key.apply(grid.get(cell)).equals(wanted))
                .toList();
        found.addAll(line.size() == length ? line : List.of());
      }
    }
    return Region.of(grid.rows(), grid.columns(), found);
  }
}
