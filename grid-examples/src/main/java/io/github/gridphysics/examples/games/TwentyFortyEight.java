package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.MergeResult;
import io.github.gridphysics.gravity.Merger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * 2048: one merger serves all four directions, and the score is a sum over the merged cells.
 *
 * @param board the tiles, with 0 for none
 * @param score the sum of all the tiles that merges have made
 */
public record TwentyFortyEight(Grid<Integer> board, int score) {
  private static final Merger<Integer> MERGER =
      Merger.of(CellGravity.withEmpty(0), Integer::equals, Integer::sum);

  /** Starts a game with two tiles. */
  public static TwentyFortyEight start(Random random) {
    return new TwentyFortyEight(addTile(addTile(Grid.filled(4, 4, 0), random), random), 0);
  }

  /** Slides the tiles, and adds a new one. If none can move that way, it returns this game. */
  public TwentyFortyEight move(Direction toward, Random random) {
    MergeResult<Integer> result = MERGER.toward(toward).settle(board);
    int gain = result.merged().stream().mapToInt(result.grid()::get).sum();
    return result.moved()
        ? new TwentyFortyEight(addTile(result.grid(), random), score + gain)
        : this;
  }

  /** Returns whether no tile can move in any direction. */
  public boolean isOver() {
    return Arrays.stream(Direction.values())
        .noneMatch(toward -> MERGER.toward(toward).settle(board).moved());
  }

  private static Grid<Integer> addTile(Grid<Integer> board, Random random) {
    List<Cell> free = board.select(is(0)).stream().toList();
    return board.with(free.get(random.nextInt(free.size())), random.nextInt(10) == 0 ? 4 : 2);
  }
}
