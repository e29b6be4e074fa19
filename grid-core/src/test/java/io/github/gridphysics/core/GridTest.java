package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.onBorder;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import com.google.common.testing.GcFinalization;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import io.github.gridphysics.testing.Threads;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GridTest {
  private static final Grid<Character> GRID = board("ABC/DEF");

  @Test
  void rowZeroIsTheTop() {
    assertEquals('C', GRID.get(0, 2));
    assertEquals(List.of('D', 'E', 'F'), GRID.row(1));
    assertEquals(List.of('B', 'E'), GRID.column(1));
  }

  @Test
  void turnsAndFlips() {
    assertEquals(board("DA/EB/FC"), GRID.rotateClockwise());
    assertEquals(board("CF/BE/AD"), GRID.rotateCounterclockwise());
    assertEquals(board("AD/BE/CF"), GRID.transpose());
    assertEquals(board("DEF/ABC"), GRID.flipVertically());
    assertEquals(board("CBA/FED"), GRID.flipHorizontally());
  }

  @Test
  void valuesComeInOrderOfFirstAppearance() {
    assertEquals("[C, B x 2, A]", board("ABBC").flipHorizontally().values().toString());
  }

  @Test
  void aWholePatchReplacesWhatIsUnderIt() {
    assertEquals(board("ABC/DXA"), GRID.paste(1, 1, board("XA")));
  }

  @Test
  void cellsSortInReadingOrder() {
    List<Cell> sorted =
        List.of(new Cell(Integer.MIN_VALUE, 9), new Cell(0, -1), new Cell(0, 2), new Cell(1, 0));
    assertEquals(sorted, Lists.reverse(sorted).stream().sorted().toList());
  }

  @Test
  void unselectedCellsOfAPatchMayOverhang() {
    assertEquals(board("X../XXB"), board(".../..B").paste(0, -1, board(".X./.XX"), is('X')));
  }

  @Test
  void fillAsksOnceACellInReadingOrder() {
    Iterator<Character> next = List.of('1', '2', '3').iterator();
    assertEquals(board("A12/3EF"), GRID.fill(region(".##/#.."), (row, column) -> next.next()));
  }

  @Test
  void functionsNeverSeeAValueThatHasLeft() {
    List<Character> seen = new ArrayList<>();
    Grid<Character> grid = board("AZ").with(0, 1, 'A');
    grid.map(seen::add);
    grid.select(where(seen::add));
    Grouping.<Character>byKey(seen::add).split(grid, all());
    assertEquals(List.of('A', 'A', 'A'), seen);
  }

  @Test
  void aBuilderLeavesBuiltGridsAloneAndSurvivesABadCall() {
    Grid.Builder<Character> builder = board("AB").toBuilder();
    Grid<Character> first = builder.set(0, 0, 'C').build();
    assertThrows(IndexOutOfBoundsException.class, () -> builder.set(0, 2, 'X'));
    assertEquals(board("CA"), builder.set(0, 1, 'A').build());
    assertEquals(board("CB"), first);
  }

  @Test
  void arraysGoInAndComeOut() {
    int[][] ints = {{-1, 0, 127}, {128, Integer.MAX_VALUE, 0}};
    boolean[][] booleans = {{true, false}, {false, false}};
    char[][] chars = {{'A', '\u4E2D'}};
    assertArrayEquals(ints, Grids.toInts(Grid.copyOf(ints)));
    assertArrayEquals(booleans, Grids.toBooleans(Grid.copyOf(booleans)));
    assertArrayEquals(chars, Grids.toChars(Grid.copyOf(chars)));
  }

  @Test
  void cellsAndRegionsCompareByValue() {
    new EqualsTester()
        .addEqualityGroup(new Cell(0, 1), new Cell(0, 0).step(Direction.RIGHT))
        .addEqualityGroup(new Cell(1, 0))
        .addEqualityGroup(Region.all(1, 2), Region.none(1, 2).complement())
        .addEqualityGroup(Region.all(2, 1))
        .addEqualityGroup(Region.none(1, 2))
        .testEquals();
  }

  @Test
  void equalityIgnoresHowAGridWasMade() {
    new EqualsTester()
        .addEqualityGroup(
            board("AB"),
            board("BA").flipHorizontally(),
            board("XY").with(0, 1, 'B').with(0, 0, 'A'),
            Grid.copyOf(new Character[][] {{'A', 'B'}}),
            Grid.copyOf(List.of(List.of('A', 'B'))))
        .addEqualityGroup(board("BA"))
        .addEqualityGroup(board("AC"))
        .addEqualityGroup(board("A/B"))
        .addEqualityGroup(board("AA"), Grid.filled(1, 2, 'A'))
        .addEqualityGroup(region("#."), Region.of(1, 2, new Cell(0, 0)))
        .addEqualityGroup(region("#.."))
        .addEqualityGroup(new Cell(1, 2), new Cell(0, 2).step(DOWN))
        .addEqualityGroup(new Cell(2, 1))
        .testEquals();
  }

  @Test
  void cellsOfAGridRarelyShareAHash() {
    long hashes = Region.all(300, 300).stream().mapToInt(Cell::hashCode).distinct().count();
    assertTrue(hashes > 89_900, hashes + " hashes");
  }

  @Test
  void gridsThatDifferInOneCellRarelyShareAHash() {
    Grid<Character> start = new Seeded(1).grid(15, 15, ".ABC");
    Set<Grid<Character>> edits = new HashSet<>();
    for (Cell cell : Region.all(15, 15)) {
      Lists.charactersOf(".ABCDE").forEach(value -> edits.add(start.with(cell, value)));
    }
    assertEquals(225 * 5 + 1, edits.size());
    assertTrue(edits.stream().mapToInt(Grid::hashCode).distinct().count() >= edits.size() - 1);
  }

  @Test
  void threadsMayShareGridsAndGroups() throws Exception {
    Threads.assertAgree(
        seed -> new Seeded(seed).anyGrid(),
        grid -> List.of(grid.hashCode(), grid.select(onBorder())));
    Grouping<Character> colour = Grouping.sameValue(FOUR);
    Threads.assertAgree(
        seed -> colour.split(new Seeded(seed).anyGrid(), all()),
        groups -> List.of(groups.size(0), groups.cells(groups.count() - 1)));
  }

  @Test
  void whereAsksItsTestAgainOnEveryCall() {
    for (String text : List.of("..D..", "..D..abcdefghijklmnopq")) {
      Set<Character> open = new HashSet<>(Set.of('.'));
      CellPredicate<Character> passable = where(open::contains);
      Grid<Character> maze = board(text);
      assertEquals(4, maze.count(passable));
      open.add('D');
      assertEquals(5, maze.count(passable));
    }
  }

  @Test
  void aPredicateKeepsNoValueOfAGridAlive() {
    CellPredicate<Object> test = where(value -> value instanceof byte[]);
    CellPredicate<Object> all = LineMatcher.of(test.or(anyOf("x", "y")), FOUR, 2, Object::getClass);
    Object value = new byte[1];
    WeakReference<Object> seen = new WeakReference<>(value);
    assertEquals(4, Grid.filled(2, 2, value).count(all));
    value = null;
    GcFinalization.awaitClear(seen);
    Reference.reachabilityFence(all);
  }

  @Test
  void aTestMeetsAValueOnlyOnceItIsInAGrid() {
    List<Character> shown = new ArrayList<>();
    CellPredicate<Character> vowels = where(value -> shown.add(value) && "AE".indexOf(value) >= 0);
    Grid<Character> without = board("ABCB").with(0, 0, 'B');
    assertEquals(region("...."), without.select(vowels));
    assertFalse(shown.contains('A'));
    assertEquals(region("..#."), without.with(0, 2, 'A').select(vowels));
    assertEquals(region("..#."), board("BCEB").select(vowels));
  }

  @Property(seed = "16")
  void valuesWhoseHashesCollideAreToldApart(@ForAll long seed) {
    record Clash(char value) {
      @Override
      public int hashCode() {
        return value % 2;
      }

      @Override
      public boolean equals(Object object) {
        return object instanceof Clash other && value == other.value;
      }
    }
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        random.grid(
            9,
            9,
            random
                .oneOf(".", ".A", ".ABCD", ".ABCDEFGHIJKLMNO", ".ABCDEFGHIJKLMNOPQRSTUVWXYZ")
                .concat("."));
    Grid<Clash> clashes = Grid.generate(9, 9, (row, column) -> new Clash(grid.get(row, column)));
    char wanted = random.oneOf('.', 'A', 'D', 'Z');
    assertEquals(
        Boards.cellsWhere(grid, cell -> grid.get(cell) == wanted),
        clashes.select(is(new Clash(wanted))));
    assertEquals(
        Boards.cellsWhere(grid, cell -> grid.get(cell) % 3 == 0),
        clashes.select(where(clash -> clash.value % 3 == 0)));
  }
}
