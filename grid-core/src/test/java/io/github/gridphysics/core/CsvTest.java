package io.github.gridphysics.core;

import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,0,-2\n0,16,3",
        "1,0,-2,\n0,16,3\n",
        "1,0,-2,\n0,16,3, \n",
        "\uFEFF1;0;-2\r\n0;16;3\r\n",
        "1\t0\t-2\t\n \n0\t16\t3",
        "\n 1, 0,\u00A0-2\n\n 0, 16, 3\n \n",
        "\"1\", \"0\",\" -2\"\r\"0\",\"16\",\"3\",\"\""
      })
  void anyUsualFormReadsTheSame(String text) {
    assertEquals(
        Grid.copyOf(new int[][] {{1, 0, -2}, {0, 16, 3}}), Grid.parseCsv(text, Integer::valueOf));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t"})
  void blankValuesAreCells(String separator) {
    assertEquals(
        board("#.#/.../.#."),
        Grid.parseCsv(
            "#,,#\n,,\n,#,".replace(",", separator),
            value -> value.isEmpty() ? '.' : value.charAt(0)));
  }

  @Test
  void theOtherSeparatorsArePartOfAValue() {
    assertEquals(List.of("1,5", "2"), Grid.parseCsv("1,5;2", value -> value).row(0));
    assertEquals(List.of("a;b", "c,d"), Grid.parseCsv("a;b\tc,d", value -> value).row(0));
    assertEquals(Grid.filled(1, 1, ""), Grid.parseCsv("\"\"", value -> value));
  }

  @Test
  void faultsNameTheirLine() {
    assertEquals("line 1: there are no rows, but a grid needs at least 1", fault(" \n"));
    assertEquals("line 3: row 1 has 1 cell, but row 0 has 3", fault("1,0,2\n\n0"));
    assertEquals("line 2: row 1 has 3 cells, but row 0 has 2", fault("1,0\n1,0,,"));
    assertEquals(
        "line 2: column 1 is \"\"\", but a value may have only one pair of quotes round it, and no separator in it",
        fault("1,2,3\n1,\",\""));
    assertEquals(
        "line 1: column 0 is \"1,5\", which the parser rejects: For input string: \"1,5\"",
        fault("1,5;2"));
    assertThrows(
        IllegalArgumentException.class,
        () ->
            Grid.parseCsv(
                "0,".repeat((1 << 20) + 1), value -> Assertions.fail("too wide to parse")));
  }

  @Test
  void parseTokensPointsToParseCsv() {
    for (String text : List.of("1,2", "1; 2", "x")) {
      String message =
          assertThrows(GridFormatException.class, () -> Grid.parseTokens(text, Integer::valueOf))
              .getMessage();
      assertEquals(text.length() > 1, message.endsWith("; for CSV, use Grid.parseCsv"), message);
    }
  }

  private static String fault(String text) {
    return assertThrows(GridFormatException.class, () -> Grid.parseCsv(text, Integer::valueOf))
        .getMessage();
  }
}
