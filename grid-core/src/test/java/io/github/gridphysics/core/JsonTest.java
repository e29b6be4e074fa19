package io.github.gridphysics.core;

import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_EVEN_ROWS;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.testing.Boards.region;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The JSON forms are stored formats. Add samples, but never change one. */
class JsonTest {
  enum Gem {
    RUBY,
    JADE
  }

  record Crate(String id, int weight) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Air.class, name = "air"),
    @JsonSubTypes.Type(value = Rock.class, name = "rock")
  })
  sealed interface Tile {}

  record Air() implements Tile {}

  record Rock(int hits) implements Tile {}

  record Save(
      Grid<Integer> tiles,
      Grid<Character> letters,
      Grid<Gem> gems,
      Grid<Crate> crates,
      Grid<Tile> ground,
      Region locked,
      Topology level,
      Cell cursor,
      List<CellSwap> moves) {}

  record Keys(
      Map<Cell, Cell> destinations, Map<CellSwap, Integer> scores, List<Neighborhood> around) {}

  record Numbers(Grid<Integer> tiles) {}

  private static final Save SAVE =
      new Save(
          Grid.copyOf(new int[][] {{2, 16}, {0, 4}}),
          Grid.of("A ", "\"é"),
          Grid.copyOf(new Gem[][] {{Gem.RUBY, Gem.JADE}}),
          Grid.filled(2, 1, new Crate("a", 7)),
          Grid.copyOf(new Tile[][] {{new Air(), new Rock(2)}}),
          region("#./.."),
          Topology.builder(2, 2)
              .wall(new Cell(0, 0), RIGHT)
              .link(new Cell(0, 0), new Cell(1, 1), 3)
              .build(),
          new Cell(1, 0),
          List.of(CellSwap.of(new Cell(0, 1), new Cell(0, 0))));

  /** A plain mapper of each version. */
  enum Jackson {
    TWO {
      @Override
      String write(Object value) throws IOException {
        return new com.fasterxml.jackson.databind.ObjectMapper().writeValueAsString(value);
      }

      @Override
      <T> T read(String json, Class<T> type) throws IOException {
        return new com.fasterxml.jackson.databind.ObjectMapper().readValue(json, type);
      }
    },
    THREE {
      @Override
      String write(Object value) {
        return new tools.jackson.databind.ObjectMapper().writeValueAsString(value);
      }

      @Override
      <T> T read(String json, Class<T> type) {
        return new tools.jackson.databind.ObjectMapper().readValue(json, type);
      }
    };

    abstract String write(Object value) throws IOException;

    abstract <T> T read(String json, Class<T> type) throws IOException;
  }

  @ParameterizedTest
  @EnumSource
  void theSampleIsWrittenAndRead(Jackson jackson) throws IOException {
    String sample = Resources.toString(Resources.getResource("save-2.0.json"), UTF_8);
    assertEquals(SAVE, jackson.read(sample, Save.class));
    assertEquals(
        jackson.read(sample, Object.class), jackson.read(jackson.write(SAVE), Object.class));
  }

  @ParameterizedTest
  @EnumSource
  void theSampleOfKeysIsWrittenAndRead(Jackson jackson) throws IOException {
    Keys keys =
        new Keys(
            Map.of(new Cell(1, -2), new Cell(0, 3)),
            Map.of(SAVE.moves().get(0), 5),
            List.of(FOUR, EIGHT, HEX_ODD_ROWS, HEX_EVEN_ROWS));
    String sample = Resources.toString(Resources.getResource("save-2.1.json"), UTF_8);
    assertEquals(keys, jackson.read(sample, Keys.class));
    assertEquals(
        jackson.read(sample, Object.class), jackson.read(jackson.write(keys), Object.class));
  }

  @ParameterizedTest
  @EnumSource
  void eachTypeStandsAlone(Jackson jackson) throws IOException {
    assertEquals("[[2,16],[0,4]]", jackson.write(SAVE.tiles()));
    for (Object value :
        List.of(SAVE.tiles(), SAVE.locked(), SAVE.level(), SAVE.cursor(), SAVE.moves().get(0))) {
      Class<?> type =
          value instanceof Grid
              ? Grid.class
              : value instanceof Region ? Region.class : value.getClass();
      assertEquals(value, jackson.read(jackson.write(value), type));
    }
  }

  @ParameterizedTest
  @EnumSource
  void badJsonFailsWithTheLibrarysMessage(Jackson jackson) {
    assertCause(
        "row 1 has 1 cell, but row 0 has 2", jackson, "{'tiles':[[1,2],[3]]}", Numbers.class);
    assertCause(
        "the value for row 0, column 1 is null", jackson, "{'tiles':[[1,null]]}", Numbers.class);
    assertCause(
        "line 2: column 0 is \"x\", but must be # or .", jackson, "['#.','x.']", Region.class);
    assertCause("line 2: row 1 has 1 cell, but row 0 has 2", jackson, "['#.','.']", Region.class);
    assertCause(
        "line 1: the line ends too soon; write the line as: size ROWS COLUMNS",
        jackson,
        "'size 2'",
        Topology.class);
    assertCause(
        "the neighborhood is \"SIX\", but must be one of [FOUR, EIGHT, HEX_ODD_ROWS, HEX_EVEN_ROWS]",
        jackson,
        "'SIX'",
        Neighborhood.class);
    for (String key :
        List.of("Cell[row=1]", "Cell[column=1, row=2]", "Cell[row=1, column=9999999999]")) {
      assertCause(
          "the key is \"" + key + "\", but must have the form Cell[row=0, column=0]",
          jackson,
          "'" + key + "'",
          Cell.class);
    }
    assertCause("second is null", jackson, "{'first':{'row':0,'column':0}}", CellSwap.class);
  }

  private static void assertCause(String message, Jackson jackson, String json, Class<?> type) {
    Exception failure =
        assertThrows(Exception.class, () -> jackson.read(json.replace('\'', '"'), type));
    assertEquals(message, failure.getCause().getMessage());
  }
}
