package io.github.gridphysics.gravity.internal.flow;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.storage.Coder;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.Script;
import org.junit.jupiter.api.Test;

/**
 * A tick costs what the loose cells near a change do, however long the segments, and whatever else
 * is on the board.
 */
class FlowCostTest {
  @Test
  void twoGrainsFarApartBesideAHeapCostLittle() {
    int rows = 2000;
    Grid<Character> grid =
        Grid.generate(
            rows, 3, (r, c) -> c == 2 || (c == 0 && r % 1000 == 0) ? 'o' : c == 1 ? '#' : '.');
    Board<Character> board = GravityOptions.withEmpty('.').withFixed(is('#')).judge(grid);
    Segments segments =
        new Segments(
            new FlowLanes(Passages.plain(board.shape()), index -> DOWN, null), board.unfixed());
    FlowTicks ticks =
        new FlowTicks(
            board,
            segments,
            new SlideRoutes(segments, false, false),
            false,
            Script.live(new Coder<>(), null, null),
            null);
    assertEquals(1998 + 999, ticks.play().distance());
    assertTrue(ticks.work < 3 * rows, ticks.work + " cells");
  }
}
