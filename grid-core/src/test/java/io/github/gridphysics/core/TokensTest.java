package io.github.gridphysics.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.testing.Seeded;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The token format is a stored format: whatever reads here must go on reading the same. */
class TokensTest {
  private static final Grid<Integer> TILES = Grid.copyOf(new int[][] {{2, 16}, {0, 4}});

  @Test
  void valuesAreAlwaysASpaceApart() {
    Grid<Integer> digits = Grid.copyOf(new int[][] {{2, 0}, {0, 4}});
    assertEquals("2 0\n0 4", Grids.toTokens(digits));
    assertEquals(" 2 16\n 0  4", Grids.toTokens(TILES));
    assertEquals(digits, Grid.parseTokens(Grids.toTokens(digits), Integer::valueOf));
    assertEquals(TILES, Grid.parseTokens(Grids.toTokens(TILES), Integer::valueOf));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 16\n0 4",
        "2\t16\r\n0\t4\r\n",
        "2 16\r0 4",
        "\uFEFF\n 2\u00A016 \n \t\n0   4\n\n",
        "2 16\u20280 4\u0085"
      })
  void anySpacingAndLineEndReadsTheSame(String text) {
    assertEquals(TILES, Grid.parseTokens(text, Integer::valueOf));
  }

  @Test
  void faultsNameTheirLine() {
    assertEquals(
        "line 4: row 1 has 1 cell, but row 0 has 2", fault("\r\n1 2\r\n\r\n3").getMessage());
    assertEquals(
        "line 1: there are no rows, but a grid needs at least 1", fault(" \n\t").getMessage());
    GridFormatException rejected = fault("1 2\n3 4,5");
    assertTrue(
        rejected.getMessage().startsWith("line 2: column 1 is \"4,5\""), rejected.getMessage());
    assertInstanceOf(NumberFormatException.class, rejected.getCause());
    assertThrows(NullPointerException.class, () -> Grid.parseTokens("1", token -> null));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a b", "a\nb", "a\u00A0", "\uFEFFa"})
  void aValueThatWouldNotReadBackIsRefused(String value) {
    Grid<String> grid = Grid.filled(1, 2, "x").with(0, 0, value);
    assertThrows(IllegalArgumentException.class, () -> Grids.toTokens(grid));
    assertEquals("x x", Grids.toTokens(grid.with(0, 0, "x")));
  }

  @Property(seed = "15")
  void tokensAndListsReadBack(@ForAll long seed) {
    Grid<Integer> grid = new Seeded(seed).anyGrid().map(value -> value - 70);
    assertEquals(grid, Grid.parseTokens(Grids.toTokens(grid), Integer::valueOf));
    assertEquals(grid, Grid.copyOf(Grids.toLists(grid)));
  }

  private static GridFormatException fault(String text) {
    return assertThrows(GridFormatException.class, () -> Grid.parseTokens(text, Integer::valueOf));
  }
}
