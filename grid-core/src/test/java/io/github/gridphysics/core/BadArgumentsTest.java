package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.NullPointerTester;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BadArgumentsTest {
  private static final Grid<Character> GRID = board("ABC/DEF");

  @Test
  void nullIsRejected() {
    Grouping<Character> grouping = Grouping.touching(FOUR);
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(Grid.class, GRID)
            .setDefault(Region.class, Region.all(2, 3))
            .setDefault(Cell.class, new Cell(0, 0))
            .setDefault(Neighborhood.class, FOUR)
            .setDefault(Grouping.class, grouping)
            .setDefault(CellPredicate.class, all())
            .setDefault(int.class, 1);
    for (Class<?> type :
        List.of(
            Grid.class,
            Grids.class,
            Region.class,
            CellPredicate.class,
            Grouping.class,
            Matches.class,
            LineMatcher.class,
            CellSwap.class)) {
      tester.testAllPublicStaticMethods(type);
    }
    for (Object instance :
        List.of(
            GRID.toBuilder(),
            new Cell(0, 0),
            grouping,
            grouping.split(GRID, all()),
            all(),
            FOUR,
            LineMatcher.of(all(), FOUR, 3))) {
      tester.testAllPublicInstanceMethods(instance);
    }
    Map.of(Grid.class, GRID, Region.class, Region.all(2, 3))
        .forEach(
            (type, instance) ->
                Arrays.stream(type.getDeclaredMethods())
                    .filter(
                        method ->
                            !Modifier.isStatic(method.getModifiers())
                                && !method.getName().equals("equals"))
                    .forEach(method -> tester.testMethod(instance, method)));
  }

  @Test
  void nullFromAFunctionIsRejected() {
    assertFails(
        NullPointerException.class,
        "the value for row 0, column 1 is null",
        () -> Grid.generate(1, 2, (row, column) -> column == 0 ? "A" : null));
    assertFails(
        NullPointerException.class,
        "the function returned null for A",
        () -> GRID.map(value -> null));
    assertFails(
        NullPointerException.class,
        "the predicate's region is null",
        () -> GRID.select(grid -> null));
  }

  @Test
  void positionsOffTheGridAreRejected() {
    assertOffGrid("row is 2, but must be 0 to 1", () -> GRID.get(2, 0));
    assertOffGrid("column is 3, but must be 0 to 2", () -> GRID.select(at(0, 3)));
    assertOffGrid(
        "a 2x2 crop at row 1, column 0 does not fit in the 2x3 grid", () -> GRID.crop(1, 0, 2, 2));
    assertOffGrid(
        "a 1x2 patch at row 0, column 2 does not fit in the 2x3 grid",
        () -> GRID.paste(0, 2, board("XY")));
    assertOffGrid(
        "row 0, column 1 of a patch at row 0, column 2 is outside the 2x3 grid",
        () -> GRID.paste(0, 2, board("XY"), all()));
    assertOffGrid(
        "group is 0, but there are none",
        () -> Grouping.touching(FOUR).split(GRID, none()).size(0));
  }

  @Test
  void otherBadArgumentsAreNamed() {
    assertIllegal("rows is 0, but must be 1 to 1048576", () -> Grid.filled(0, 1, 'A'));
    assertIllegal("columns is 1048577, but must be 1 to 1048576", () -> Region.none(1, 1_048_577));
    assertIllegal(
        "65536 rows of 65536 columns are 4294967296 cells, but the limit is 268435456",
        () -> Region.all(65_536, 65_536));
    assertIllegal(
        "row 1 has 1 cell, but row 0 has 2", () -> Grid.copyOf(new int[][] {{1, 2}, {3}}));
    assertIllegal("cells is 3x2, but must be 2x3", () -> GRID.with(Region.all(3, 2), 'A'));
    assertIllegal("from is 2, but must be at most to, which is 1", () -> inRows(2, 1));
    assertIllegal("minLength is 0, but must be at least 1", () -> Matches.lines(all(), FOUR, 0));
  }

  private static void assertOffGrid(String message, Runnable call) {
    assertFails(IndexOutOfBoundsException.class, message, call);
  }

  private static void assertIllegal(String message, Runnable call) {
    assertFails(IllegalArgumentException.class, message, call);
  }

  private static void assertFails(Class<? extends Exception> type, String message, Runnable call) {
    assertEquals(message, assertThrows(type, call::run).getMessage());
  }
}
