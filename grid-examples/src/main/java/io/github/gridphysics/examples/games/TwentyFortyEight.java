package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;

import com.google.common.collect.Maps;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.MergeResult;
import io.github.gridphysics.gravity.Merger;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * 2048: a merger for each direction moves the tiles, and the score is a sum over the merged cells.
 *
 * @param board the tiles, with 0 for none
 * @param score the sum of all the tiles that merges have made
 */
public record TwentyFortyEight(Grid<Integer> board, int score) {
  private static final Map<Direction, Merger<Integer>> MERGERS =
      Maps.toMap(
          EnumSet.allOf(Direction.class),
          Merger.of(CellGravity.withEmpty(0), Integer::equals, Integer::sum)::toward);

  /** Starts a game with two tiles. */
  public static TwentyFortyEight start(Random random) {
    return new TwentyFortyEight(addTile(addTile(Grid.filled(4, 4, 0), random), random), 0);
  }

  /** Slides the tiles, and adds a new one. If none can move that way, it returns this game. */
  public TwentyFortyEight move(Direction toward, Random random) {
    MergeResult<Integer> result = Objects.requireNonNull(MERGERS.get(toward)).settle(board);
    int gain = result.merged().stream().mapToInt(result.grid()::get).sum();
    return result.moved()
        ? new TwentyFortyEight(addTile(result.grid(), random), score + gain)
        : this;
  }

  /** Returns whether no tile can move in any direction. */
  public boolean isOver() {
    return MERGERS.values().stream().noneMatch(merger -> merger.settle(board).moved());
  }

  private static Grid<Integer> addTile(Grid<Integer> board, Random random) {
    List<Cell> free = board.select(is(0)).stream().toList();
    return board.with(free.get(random.nextInt(free.size())), random.nextInt(10) == 0 ? 4 : 2);
  }

  /** Makes one move to the left. */
  public static void main(String[] args) {
    Grid<Integer> board = Grid.copyOf(new int[][] {{2, 2, 4, 4}, {0, 8, 0, 8}});
    TwentyFortyEight game = new TwentyFortyEight(board, 0).move(Direction.LEFT, new Random(1));
    System.out.println(
        "Before:\n"
            + Grids.toTokens(board)
            + "\n\nAfter, with a score of "
            + game.score()
            + ":\n"
            + Grids.toTokens(game.board()));
  }
}
