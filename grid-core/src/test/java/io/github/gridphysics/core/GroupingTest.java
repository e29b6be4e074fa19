package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.PlainGroups;
import io.github.gridphysics.testing.Seeded;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GroupingTest {
  @Test
  void groupsAreNumberedByTheirFirstCells() {
    Grid<Character> grid = board("AB.A/AB..");
    assertEquals(board("00.1/00.."), numbers(Grouping.touching(FOUR), grid));
    assertEquals(board("01.2/01.."), numbers(Grouping.sameValue(FOUR), grid));
    assertEquals(board("01.0/01.."), numbers(Grouping.byKey(value -> value), grid));
  }

  @Test
  void aLinkFromEitherEndIsEnough() {
    Grouping<Character> arrows =
        Grouping.linked((value, toward, neighbor) -> toward == (value == '>' ? RIGHT : UP));
    assertEquals(board("001/001"), numbers(arrows, board(">^^/>^^")));
  }

  @Test
  void aKeySeesOnlyTheSelectedCells() {
    Set<Character> seen = new HashSet<>();
    Grouping.<Character>byKey(seen::add).split(board("A.B"), not(is('.')));
    assertEquals(Set.of('A', 'B'), seen);
  }

  @Test
  void aHugeGroupNeedsNoDeepStack() throws Exception {
    Grid<Character> grid = Grid.filled(1000, 1000, 'A');
    assertEquals(
        1_000_000, Boards.onSmallStack(() -> Grouping.sameValue(FOUR).split(grid, all()).size(0)));
  }

  @Property(seed = "10", tries = 600)
  void splitAgreesWithASearch(@ForAll long seed, @ForAll PlainGroups kind) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.anyGrid();
    Region cells = random.oneOf(random.cellsOf(grid), grid.select(all()), grid.select(is('.')));
    List<List<Cell>> expected = kind.split(grid, cells);

    Groups groups = kind.grouping().split(grid, in(cells));

    assertEquals(expected.size(), groups.count());
    for (int group = 0; group < groups.count(); group++) {
      assertEquals(expected.get(group), groups.cells(group));
      assertEquals(expected.get(group).size(), groups.size(group));
      for (Cell cell : expected.get(group)) {
        assertEquals(group, groups.indexAt(cell));
      }
      if (group % 50 == 0) {
        assertEquals(expected.get(group), groups.region(group).stream().toList());
      }
    }
    cells.complement().forEach(cell -> assertEquals(-1, groups.indexAt(cell)));
  }

  private static Grid<Character> numbers(Grouping<Character> grouping, Grid<Character> grid) {
    Groups groups = grouping.split(grid, not(is('.')));
    return Grid.generate(grid.rows(), grid.columns(), groups::indexAt)
        .map(i -> i < 0 ? '.' : (char) ('0' + i));
  }
}
