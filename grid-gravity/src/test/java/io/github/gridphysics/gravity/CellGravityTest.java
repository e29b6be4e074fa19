package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.testing.GcFinalization;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Topology;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellGravityTest {
  private static final CellGravity<Character> GRAVITY =
      CellGravity.withEmpty('.').fixed(is('#')).holes(is('_'));

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a lane keeps its order, DOWN, A/./B/., ././A/B, 3",
    "a fixed cell stops what is above it, DOWN, A/./#/B/., ./A/#/./B, 2",
    "a hole is passed over, DOWN, A/_/., ./_/A, 2",
    "a hole is never landed in, DOWN, A/_/B, A/_/B, 0",
    "upward, UP, ./A/#/./B, A/./#/B/., 2",
    "leftward, LEFT, .A.B#.C, AB..#C., 4",
    "rightward, RIGHT, A_.B., ._.AB, 4",
  })
  void settle(String rule, Direction toward, String before, String after, long distance) {
    Fall<Character> fall = GRAVITY.toward(toward).settle(board(before));
    assertEquals(board(after), fall.grid());
    assertEquals(distance, fall.totalDistance());
  }

  @Test
  void inOneTickAStackMovesAsOne() {
    assertEquals(board("./A/_/B/."), GRAVITY.step(board("A/B/_/./.")).grid());
  }

  @Test
  void anEmptyCellCanBeFixedAndFixedBeatsHole() {
    assertEquals(
        board("./A/./."), GRAVITY.fixed(at(2, 0)).holes(at(2, 0)).settle(board("A/././.")).grid());
  }

  @Test
  void movesStartNearestTheFloor() {
    Fall<Character> fall = GRAVITY.toward(LEFT).settle(board("..AB/.C.D"));
    assertEquals(
        "[(1, 1) -> (1, 0), (0, 2) -> (0, 0), (0, 3) -> (0, 1), (1, 3) -> (1, 1)]",
        fall.moves().toString());
    assertEquals(2, fall.longestDistance());
  }

  @Test
  void aTotalDistanceMayPassTheRangeOfAnInt() {
    int half = 1 << 17;
    Grid<Character> grid = Grid.generate(2 * half, 1, (row, column) -> row < half ? 'A' : '.');
    assertEquals((long) half * half, GRAVITY.settle(grid).totalDistance());
    assertEquals((long) half * half, CellGravity.withEmpty('.').settle(grid).totalDistance());
    assertEquals(
        (long) half * half,
        CellGravity.withEmpty('.').toward(RIGHT).settle(grid.transpose()).totalDistance());
  }

  @Test
  void aGemFallsOnceItHasThawed() {
    boolean[] air = {false};
    boolean[] gem = {true};
    CellGravity<boolean[]> gravity = CellGravity.withEmpty(air).fixed(where(frozen -> frozen[0]));
    Grid<boolean[]> column = Grid.copyOf(new boolean[][][] {{gem}, {air}});
    assertFalse(gravity.settle(column).moved());
    gem[0] = false;
    assertTrue(gravity.settle(column).moved());
  }

  @Test
  void aRuleKeepsNoValueOfAGridAlive() {
    Topology portal = Topology.builder(2, 2).portal(new Cell(1, 0), DOWN, new Cell(0, 1)).build();
    Refiller<Object> rule =
        Refiller.of(
            SlideGravity.<Object>withEmpty('.')
                .fixed(anyOf('#'))
                .holes(where(String.class::isInstance))
                .topology(portal)
                .slidesIf((value, below, beside) -> true));
    Object gem = new Object();
    WeakReference<Object> seen = new WeakReference<>(gem);
    assertEquals(
        3,
        rule.refill(Grid.<Object>filled(2, 2, '.').with(0, 0, gem), (row, column) -> 'o')
            .arrivals()
            .size());
    gem = null;
    GcFinalization.awaitClear(seen);
    Reference.reachabilityFence(rule);
  }
}
