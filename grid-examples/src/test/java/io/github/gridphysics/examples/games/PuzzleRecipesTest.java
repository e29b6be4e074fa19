package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Fall;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PuzzleRecipesTest {
  @Test
  void a2048MoveScoresItsMergesAndAddsOneTile() {
    TwentyFortyEight game =
        new TwentyFortyEight(Grid.copyOf(new int[][] {{2, 2, 4, 4}, {0, 8, 0, 8}}), 10);
    TwentyFortyEight next = game.move(LEFT, new Random(1));
    assertEquals(10 + 4 + 8 + 16, next.score());
    assertEquals(
        List.of(4, 8, 16, 4),
        List.of(
            next.board().get(0, 0),
            next.board().get(0, 1),
            next.board().get(1, 0),
            next.board().count(not(is(0)))));
  }

  @Test
  void a2048GameEndsWithAFullBoardThatCannotMove() {
    Random random = new Random(1);
    TwentyFortyEight game = TwentyFortyEight.start(random);
    assertEquals(14, game.board().count(is(0)));
    while (!game.isOver()) {
      game = game.move(Direction.values()[random.nextInt(4)], random);
    }
    assertEquals(0, game.board().count(is(0).or(Matches.lines(all(), FOUR, 2))));
    assertSame(game, game.move(UP, random));
  }

  @Test
  void aWideCrateMovesAsOneAndPushesWhatTheKeeperIsStrongEnoughFor() {
    Grid<Character> level = board("..../[][]/.[]./.@..");
    Region goals = region("####/..../..../....");
    assertFalse(new Sokoban(goals, 1).move(level, UP).moved());
    Sokoban strong = new Sokoban(goals, 3);
    Grid<Character> after = strong.move(level, UP).grid();
    assertEquals(board("[][]/.[]./.@../...."), after);
    assertEquals(List.of(false, true), List.of(strong.isSolved(level), strong.isSolved(after)));
  }

  @Test
  void allTheSandRunsThroughAnHourglass() {
    Grid<Character> glass = Hourglass.full(4);
    Fall<Character> run = Hourglass.run(glass);
    assertEquals(glass.flipVertically(), run.grid());
    assertTrue(Hourglass.duration(run) > glass.count(is('o')), "the neck passes one grain a tick");
    Grid<Character> ticked = glass;
    for (int frame = 0; frame < 200; frame++) {
      ticked = Hourglass.tick(ticked, frame);
    }
    assertEquals(run.grid(), ticked);
  }

  @Test
  void bubblesPopAndDropWhatHungFromThem() {
    BubbleShooter.Shot shot =
        new BubbleShooter(board("RR.G/B..G/.Y.."), HEX_ODD_ROWS).land(new Cell(1, 1), 'R');
    assertEquals(
        List.of(region("##../.#../...."), region("..../#.../.#.."), board("...G/...G/....")),
        List.of(shot.popped(), shot.dropped(), shot.after().bubbles()));
  }

  @Test
  void aNewCeilingKeepsEveryBubblesNeighbors() {
    BubbleShooter game = new BubbleShooter(board(".RR/..."), HEX_ODD_ROWS);
    assertEquals(3, game.land(new Cell(1, 0), 'R').popped().size());
    assertEquals(3, game.lowerCeiling("BGB").land(new Cell(2, 0), 'R').popped().size());
  }

  @Test
  void carsMoveAlongTheirLengthAndPushNothing() {
    assertEquals(List.of(board("XX./..A/..A")), RushHour.moves(board("XXA/..A/...")));
    assertEquals(Optional.of(board(".XX/..A/..A")), RushHour.solve(board("XXA/..A/...")));
    assertEquals(Optional.empty(), RushHour.solve(board("XXA/..A")));
  }
}
