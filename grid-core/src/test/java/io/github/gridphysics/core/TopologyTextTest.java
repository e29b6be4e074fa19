package io.github.gridphysics.core;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The text of a topology is a stored format: add cases here, and change none that give an answer.
 */
class TopologyTextTest {
  private static final String VERSION_1 =
      """
      size 3 4
      wrap RIGHT
      wall 0 0 UP
      wall 1 1 DOWN
      forbid 2 3 LEFT
      portal 2 0 DOWN 0 3
      link 0 0 1 3 2""";

  @Test
  void theFormatIsPinned() {
    Topology built =
        Topology.builder(3, 4)
            .link(new Cell(0, 0), new Cell(1, 3), 2)
            .portal(new Cell(2, 0), DOWN, new Cell(0, 3))
            .forbid(new Cell(2, 3), LEFT)
            .wall(new Cell(2, 1), UP)
            .wall(new Cell(0, 0), UP)
            .wrap(LEFT)
            .build();
    assertEquals(VERSION_1, built.toText());
    assertEquals(steps(built), steps(Topology.parse(VERSION_1)));
  }

  @Test
  void textAsPeopleSaveItReadsTheSame() {
    for (String text :
        List.of(
            VERSION_1.toLowerCase(Locale.ROOT),
            VERSION_1.toUpperCase(Locale.ROOT),
            "\uFEFF" + VERSION_1.replace("\n", "\r\n") + "\r\n",
            VERSION_1.replace('\n', '\r'),
            "\n" + VERSION_1.replace("\n", " \n,,\n\t"),
            VERSION_1.replace(" ", ", "),
            VERSION_1.replace(' ', ';'),
            VERSION_1.replace(' ', '\u00A0'))) {
      assertEquals(VERSION_1, Topology.parse(text).toText(), text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                        | line 1: the text is empty
      Level 1/size 3 4          | line 1: the text starts with "Level"
      size 2000000 2            | line 1: rows is 2000000
      size 3 99999999999        | line 1: "99999999999" is not a whole number
      size 3 4//wall 3 0 UP     | line 3: row is 3, but must be 0 to 2
      size 3 4/wall -1 0 UP     | line 2: "-1" is not a whole number
      size 3 4/wall \u0661 0 UP | line 2: "\\u0661" is not a whole number
      size 3 4/wall 1 1         | line 2: the line ends too soon; write the line as: wall ROW
      size 3 4/wall 1 1 NORTH   | line 2: "NORTH" is not UP, DOWN, LEFT or RIGHT
      size 3 4/wall 1 1 UP 5    | line 2: "5" is one word too many
      size 3 4/size 3 4         | line 2: size is given again
      size 3 4/door 1 1         | line 2: the line starts with "door"
      size 3 4/link 0 0 1 1 0   | line 2: cost is 0, but must be at least 1
      """)
  void aFaultNamesItsLineAndItsCause(String text, String start) {
    String message =
        assertThrows(GridFormatException.class, () -> Topology.parse(text.replace('/', '\n')))
            .getMessage();
    assertTrue(message.startsWith(start), message);
  }

  @Property(seed = "61")
  void aCopyActsAsIfLaterCallsHadBeenAddedToTheOriginalOnes(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = Grid.filled(random.between(1, 4), random.oneOf(1, 2, 3, 65), '.');
    Topology.Builder original = Topology.builder(grid.rows(), grid.columns());
    anyCalls(random, grid).accept(original);
    Topology saved = original.build();
    String text = saved.toText();
    Consumer<Topology.Builder> more = anyCalls(random, grid);
    more.accept(original);
    for (Topology copy : List.of(saved, Topology.parse(text))) {
      Topology.Builder builder = copy.toBuilder();
      more.accept(builder);
      assertEquals(steps(original.build()), steps(builder.build()));
      assertEquals(original.build().toText(), builder.build().toText());
      assertEquals(text, copy.toText());
    }
  }

  private static Consumer<Topology.Builder> anyCalls(Seeded random, Grid<?> grid) {
    Consumer<Topology.Builder> calls = builder -> {};
    for (int k = random.between(0, 12); k > 0; k--) {
      Cell cell = random.cellOf(grid);
      Direction way = random.oneOf(Direction.values());
      Cell to =
          random.oneOf(random.cellOf(grid), grid.contains(cell.step(way)) ? cell.step(way) : cell);
      int cost = k;
      calls =
          calls.andThen(
              random.<Consumer<Topology.Builder>>oneOf(
                  builder -> builder.wall(cell, way),
                  builder -> builder.forbid(cell, way),
                  builder -> builder.portal(cell, way, to),
                  builder -> builder.link(cell, to, cost),
                  builder -> builder.wrap(way)));
    }
    return calls;
  }

  private static List<Object> steps(Topology topology) {
    List<Object> steps = new ArrayList<>();
    for (Cell cell : Region.all(topology.rows(), topology.columns())) {
      steps.add(topology.links(cell));
      for (Direction way : Direction.values()) {
        steps.add(topology.step(cell, way));
      }
    }
    return steps;
  }
}
