package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigidGravityTest {
  private static final RigidGravity<Character> GRAVITY =
      RigidGravity.withEmpty('.').fixed(is('#')).bodies(Grouping.sameValue(FOUR));

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "interlocked bodies fall, AA./ABB/AA./.../..., .../.../AA./ABB/AA.",
    "interlocked bodies are not welded, AA./A../ABB/AA#/.../..., .../AA./ABB/A.#/AA./...",
    "a partly supported body stays, AAA/AAA/..B, AAA/AAA/..B",
    "a body follows the one it will land on, A/./B/./., ./././A/B",
  })
  void settle(String rule, String before, String after) {
    assertEquals(board(after), GRAVITY.settle(board(before)).grid());
  }

  @Test
  void bodiesThatBrushStickOnlyWhenRegrouped() {
    RigidGravity<Character> touching = RigidGravity.withEmpty('.').bodies(Grouping.touching(FOUR));
    Grid<Character> grid = board("A./../.B/.B/.B");
    Grid<Character> stepped = grid;
    for (int tick = 0; tick < 5; tick++) {
      stepped = touching.step(stepped).grid();
    }
    assertEquals(board("../../AB/.B/.B"), stepped);
    assertEquals(board("../../.B/.B/AB"), touching.settle(grid).grid());
  }

  @Test
  void dropMovesTheBodyAndNothingElse() {
    Grid<Character> grid = board("X.X/.B./.../..C");
    assertEquals(board(".../.B./X.X/..C"), GRAVITY.drop(grid, grid.select(is('X'))).grid());
  }

  @Test
  void clearanceServesAPieceThatIsNotDrawn() {
    assertEquals(2, GRAVITY.clearance(board("../../../.B"), region("##/../../..")));
  }

  @Test
  void clearanceIsZeroForNothingAndForAFixedCell() {
    assertEquals(0, GRAVITY.clearance(board("A/."), region("./.")));
    assertEquals(0, GRAVITY.clearance(board("#/."), region("#/.")));
  }

  @Test
  void aTallPileNeedsNoDeepStack() throws Exception {
    Grid<Character> pile = Grid.generate(100_000, 1, (row, column) -> row % 2 == 0 ? 'A' : '.');
    assertEquals(50_000, Boards.onSmallStack(() -> GRAVITY.settle(pile).longestDistance()));
  }

  @Test
  void differentThingsThatTouchAreWeldedOnlyOnRequest() {
    RigidGravity<Character> rigid = RigidGravity.withEmpty('.');
    assertEquals(board(".B/AC"), rigid.settle(board("AB/.C")).grid());
    assertEquals(
        board("AB/.C"), rigid.bodies(Grouping.touching(FOUR)).settle(board("AB/.C")).grid());
  }

  @Test
  void bodiesOfHexagonsMoveOnlySideways() {
    Grouping<Character> hexagons = Grouping.touching(HEX_ODD_ROWS);
    RigidGravity<Character> rigid = RigidGravity.withEmpty('.').bodies(hexagons);
    Grid<Character> grid = board(".A./A..");
    assertEquals(board("..A/.A."), rigid.toward(Direction.RIGHT).settle(grid).grid());
    assertEquals(
        "the direction is DOWN, but must be LEFT or RIGHT for bodies(touching(HEX_ODD_ROWS)), since a body of hexagons changes its shape when it moves by a row",
        assertThrows(IllegalArgumentException.class, () -> rigid.step(grid)).getMessage());
    assertThrows(
        IllegalArgumentException.class,
        () -> Pusher.withEmpty('.').bodies(hexagons).push(grid, new Cell(1, 0), Direction.UP));
  }

  @Test
  void aBodyThatIsHeldOnlyAcrossACornerStaysWhileAnotherFalls() {
    RigidGravity<Character> corners = GRAVITY.bodies(Grouping.sameValue(Neighborhood.EIGHT));
    assertEquals(board(".A./A.B"), corners.settle(board(".AB/A..")).grid());
  }

  @Test
  void aTopologyOfAnotherSizeIsRefusedEvenIfNothingCanFall() {
    Topology wider = Topology.builder(2, 2).build();
    RigidGravity<Character> rule =
        GRAVITY.bodies(Grouping.<Character>sameValue(FOUR).topology(wider));
    assertThrows(IllegalArgumentException.class, () -> rule.settle(board("./A")));
  }

  @Test
  void nothingIsGroupedUnlessACellIsOverAGap() {
    RigidGravity<Character> rule = GRAVITY.bodies(Grouping.byKey(value -> fail("asked for a key")));
    assertFalse(rule.settle(board("A./B./#C")).moved());
  }
}
