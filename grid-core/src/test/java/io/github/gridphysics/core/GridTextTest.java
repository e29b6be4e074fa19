package io.github.gridphysics.core;

import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The text format is a stored format: whatever reads here must go on reading the same. */
class GridTextTest {
  @ParameterizedTest
  @ValueSource(strings = {"AB\nCD", "AB\r\nCD\r\n", "AB\rCD", "\uFEFF\n\r\nAB\nCD\n\n"})
  void parseTakesAnyLineEnd(String text) {
    assertEquals(Grid.copyOf(new char[][] {{'A', 'B'}, {'C', 'D'}}), Grid.parse(text));
  }

  @Test
  void aSpaceIsACell() {
    assertEquals(Grid.filled(2, 2, ' '), Grid.parse("\n  \n  \n"));
  }

  @Test
  void faultsNameTheirLine() {
    assertFault("line 4: row 1 has 1 cell, but row 0 has 2", 4, () -> Grid.parse("\n\nAB\nC"));
    assertFault("line 2: row 1 has 0 cells", 2, () -> Grid.parse("AB\n\nCD"));
    assertFault("line 1: there are no rows", 1, () -> Grid.parse("\n\n"));
    assertFault("line 1: row 0 has no cells", 1, () -> Grid.of(""));
    assertFault("line 2: column 0 is part of a character", 2, () -> Grid.parse("AB\n\uD83D\uDE00"));
    assertFault("line 2: column 1 is a line break", 2, () -> Grid.of("ABC", "A\nB"));
  }

  @Test
  void wideValuesAreRightAligned() {
    assertEquals("12\n34", Grid.copyOf(new int[][] {{1, 2}, {3, 4}}).toString());
    assertEquals("  1 -20\n  3   4", Grid.copyOf(new int[][] {{1, -20}, {3, 4}}).toString());
    assertEquals("#.\n.#", region("#./.#").toString());
  }

  @Property(seed = "1")
  void parseReadsBackWhatAGridPrints(@ForAll long seed) {
    Grid<Character> grid = new Seeded(seed).anyGrid();
    assertEquals(grid, Grid.parse(grid.toString()));
  }

  private static void assertFault(String start, int line, Runnable read) {
    GridFormatException fault = assertThrows(GridFormatException.class, read::run);
    assertTrue(fault.getMessage().startsWith(start), fault.getMessage());
    assertEquals(line, fault.line());
  }

  @Test
  void aRaggedTextIsRefusedBeforeItsFirstRowSizesAGrid() {
    String text = "ab".repeat(10_000) + "\n" + "x\n".repeat(20_000);
    assertFault("line 2: row 1 has 1 cell, but row 0 has 20000", 2, () -> Grid.parse(text));
    String late = "abcdefgh".repeat(2000) + "\n" + "x\n".repeat(15_000);
    Allocation.assertAtMost(
        1_000_000, () -> assertThrows(GridFormatException.class, () -> Grid.parse(late)));
  }

  @Test
  void tooManyRowsAreRefusedBeforeAnyIsParsed() {
    String text = "1\n".repeat((1 << 20) + 1);
    for (Runnable read :
        List.<Runnable>of(
            () -> Grid.parse(text),
            () ->
                Grid.parseTokens(
                    text,
                    word -> {
                      throw new AssertionError(word);
                    }))) {
      assertEquals(
          "rows is 1048577, but must be 1 to 1048576",
          assertThrows(IllegalArgumentException.class, read::run).getMessage());
    }
  }

  @Test
  void shortAndEmptyRowsArePadded() {
    assertEquals(board("AB-/---/C D"), Grid.parsePadded("\uFEFF\r\nAB\r\n\r\nC D\n\n", '-'));
    assertFault("line 1: there are no rows", 1, () -> Grid.parsePadded("\n", '-'));
    assertEquals(
        "pad is U+000A, but must be a whole character, and not a line break",
        assertThrows(IllegalArgumentException.class, () -> Grid.parsePadded("A", '\n'))
            .getMessage());
  }
}
