package io.github.gridphysics.gravity.internal.flow;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Callbacks;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.SlideOptions;
import org.junit.jupiter.api.Test;

/**
 * A tick costs what the cells near a change do, however long the segments are, and whatever else is
 * on the board.
 */
class FlowCostTest {
  private static final int ROWS = 2000;

  @Test
  void twoGrainsFarApartBesideAHeapCostLittle() {
    assertCheap(
        Grid.generate(
            ROWS, 3, (r, c) -> c == 2 || (c == 0 && r % 1000 == 0) ? 'o' : c == 1 ? '#' : '.'),
        null);
  }

  @Test
  void aFallingColumnCostsNothingForEachCell() {
    assertCheap(Grid.generate(ROWS, 1, (r, c) -> r < ROWS / 2 ? 'o' : '.'), null);
  }

  @Test
  void bouldersThatMayNotSlideAreNotAskedAgainWhileAGrainFallsElsewhere() {
    assertCheap(
        Grid.generate(ROWS, 4, (r, c) -> c == 3 || r + c == 0 ? 'o' : c == 1 ? '#' : '.'),
        (value, below, beside) -> false);
  }

  @Test
  void aNoDoesNotMakeAFallingColumnCostMore() {
    assertCheap(
        Grid.generate(
            ROWS,
            4,
            (r, c) ->
                (c == 0 && r < ROWS / 2) || (c == 3 && r >= ROWS - 2) ? 'o' : c == 1 ? '#' : '.'),
        (value, below, beside) -> false);
  }

  private static void assertCheap(Grid<Character> grid, SlideOptions.Test<Character> test) {
    GravityOptions<Character> options = GravityOptions.withEmpty('.').withFixed(is('#'));
    Board<Character> board = options.evaluate(grid);
    LaneCache cache = new LaneCache(options);
    FlowTicks ticks =
        new FlowTicks(
            board,
            cache.segments(board),
            new FlowTicks.Setup(cache, true, false, null, false),
            new Callbacks.Live<>(board.palette(), null, test),
            null);
    assertNotEquals(0, ticks.run(board).distance());
    assertTrue(ticks.work < 8 * ROWS, ticks.work + " segments and cells");
  }

  @Test
  void onlyThePlacesOnACircleRememberTheirSlides() {
    Topology.Builder level = Topology.builder(3, 3).portal(new Cell(0, 0), DOWN, new Cell(2, 0));
    assertEquals(region(".../.../..."), onCircles(level, ".../.../..."));
    level.portal(new Cell(1, 2), DOWN, new Cell(0, 2));
    assertEquals(region("..#/..#/..."), onCircles(level, ".../.../..."));
    assertEquals(region(".../.../..."), onCircles(level, "..#/.../..."));
  }

  private static Region onCircles(Topology.Builder level, String text) {
    GravityOptions<Character> options =
        GravityOptions.withEmpty('.').withFixed(is('#')).withTopology(level.build());
    Board<Character> board = options.evaluate(board(text));
    return new PackedRegion(board.layout(), new LaneCache(options).segments(board).onCircles());
  }
}
