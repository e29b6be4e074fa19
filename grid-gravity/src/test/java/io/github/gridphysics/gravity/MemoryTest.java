package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.testing.GcFinalization;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Allocation;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Working memory follows the cells, whatever the shape of the grid. */
class MemoryTest {
  private static final int LENGTH = 1 << 20;

  @ParameterizedTest
  @EnumSource(Direction.class)
  void oneLongLaneTakesAFewBytesACell(Direction toward) {
    Grid<Character> row =
        Grid.generate(1, LENGTH, (r, c) -> c % (LENGTH - 1) == 0 ? 'A' : c % 3 == 0 ? '_' : '.');
    Grid<Character> lane = toward.rowStep() == 0 ? row : row.transpose();
    CellGravity<Character> cells = CellGravity.withEmpty('.').toward(toward);
    for (Gravity<Character> rule :
        List.of(cells, cells.holes(is('_')), LineGravity.withEmpty('.').toward(toward))) {
      Allocation.assertAtMost(12L * LENGTH, () -> rule.settle(lane));
      Allocation.assertAtMost(12L * LENGTH, () -> rule.step(lane));
    }
  }

  @Test
  void bodiesOfOneCellTakeTwentyBytesEach() {
    Grid<Integer> checkerboard = Grid.generate(1024, 1024, (row, column) -> (row + column) % 2);
    // The planes take 1 byte for each cell of the grid.
    Allocation.assertAtMost(
        20L * LENGTH / 2 + 2L * LENGTH, () -> RigidGravity.withEmpty(0).settle(checkerboard));
  }

  @Test
  void theLongestDistanceBuildsNoMoves() {
    Grid<Character> slab = Grid.generate(1025, 1024, (row, column) -> row < 1024 ? 'A' : '.');
    Allocation.assertAtMost(
        LENGTH, () -> CellGravity.withEmpty('.').settle(slab).longestDistance());
  }

  @Test
  void printingARefillPlaysNothingAgain() {
    Fall<Character> fall =
        Refiller.of(SlideGravityTest.SAND)
            .refill(Grid.filled(100, 100, '.').with(5, 5, '#'), (row, column) -> 'o');
    Iterator<Fall<Character>> falls =
        List.of(SlideGravityTest.SAND.step(board("A/.")), fall).iterator();
    Allocation.assertAtMost(1000, () -> falls.next().toString());
  }

  @Test
  void aPathTakesOneNumberForEachCellOfTheGridAndOnlyWhileItIsFound() {
    Grid<Character> air = Grid.filled(1000, 1023, '.').with(0, 0, 'o');
    Iterator<Move> moves =
        Stream.generate(() -> SlideGravityTest.SAND.settle(air).moves().get(0))
            .limit(2)
            .toList()
            .iterator();
    // The planes of the replay take another byte and a half.
    Allocation.assertAtMost(6L * 1000 * 1024, () -> moves.next().path());
  }

  @Test
  void theRoundsOfACascadeThatBreaksCratesKeepNoTables() {
    Grid<Character> board =
        Grid.generate(100, 100, (row, column) -> "#A.B.A".charAt((row + row / 7 * column) % 6));
    CellGravity<Character> gravity =
        CellGravity.withEmpty('.')
            .fixed(is('#'))
            .topology(Topology.builder(100, 100).wall(new Cell(0, 0), DOWN).build());
    int left = board.count(is('#')) - 200;
    CellPredicate<Character> firstCrate =
        grid ->
            grid.select(
                grid.count(is('#')) > left ? at(grid.select(is('#')).iterator().next()) : none());
    long before = usedAfterCollecting();
    Cascade<Character> chain = gravity.cascade(board, firstCrate);
    long kept = usedAfterCollecting() - before;
    assertEquals(200, chain.rounds().size());
    assertTrue(kept < 2L * 100 * 100 * 200, kept + " bytes");
  }

  private static long usedAfterCollecting() {
    GcFinalization.awaitFullGc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  @Test
  void slidesRoundAWrappedBoardTakeAFewBytesEach() {
    Grid<Character> pegs =
        Grid.generate(
            120,
            121,
            (r, c) -> r % 2 == 0 ? (r < 40 ? 'o' : '.') : (c + r / 2) % 2 == 0 ? '#' : '.');
    SlideGravity<Character> sand =
        SlideGravityTest.SAND.topology(Topology.builder(120, 121).wrap(Direction.DOWN).build());
    long steps = sand.settle(pegs).totalDistance();
    assertTrue(steps > 200_000, steps + " steps");
    Allocation.assertAtMost(12 * steps, () -> sand.settle(pegs));
  }
}
