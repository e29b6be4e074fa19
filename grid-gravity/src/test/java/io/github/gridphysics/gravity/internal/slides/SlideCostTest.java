package io.github.gridphysics.gravity.internal.slides;

import static io.github.gridphysics.core.CellPredicate.is;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Callbacks;
import io.github.gridphysics.gravity.internal.GravityOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tick costs what the rows that change do. The work is counted in bands, which here are rows. */
class SlideCostTest {
  private static final int SIDE = 400;

  @ParameterizedTest(name = "over {0}, under {1}")
  @CsvSource({"'#', .", "_, .", "'#', _", "_, _"})
  void oneGrainOnASlopeCostsAFewRowsATick(char under, char over) {
    assertSlopeIsCheap(
        Grid.generate(
            SIDE, SIDE, (r, c) -> r > c ? under : r + c == 0 ? 'A' : r == c ? '.' : over));
  }

  @Test
  void soItDoesWhereTheHolesLieBetweenPlaces() {
    assertSlopeIsCheap(
        Grid.generate(
            SIDE + 2, SIDE, (r, c) -> r == SIDE + 1 || r + c == 0 ? 'A' : r == c ? '.' : '_'));
  }

  private static void assertSlopeIsCheap(Grid<Character> slope) {
    Board<Character> board =
        GravityOptions.withEmpty('.').withFixed(is('#')).withHoles(is('_')).evaluate(slope);
    SlideTicks ticks =
        new SlideTicks(board, false, null, false, new Callbacks.Recorded(null), null);
    assertEquals(SIDE - 1, ticks.run(false).distance());
    assertTrue(ticks.work < 20 * SIDE, ticks.work + " bands");
  }
}
