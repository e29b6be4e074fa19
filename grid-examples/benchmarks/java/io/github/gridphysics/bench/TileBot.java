package io.github.gridphysics.bench;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.MergeResult;
import io.github.gridphysics.gravity.Merger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Plays 2048 by expectimax, two moves deep, with a table of the boards that it has scored. */
abstract class TileBot<B> {
  private static final int CELLS = 16;
  private static final int MOVES = 300;

  private final Map<B, Double> scores = new HashMap<>();

  /** Returns the board after a move, or null if nothing moves. */
  abstract B slide(B board, int way);

  abstract int tile(B board, int cell);

  abstract B with(B board, int cell, int tile);

  /** Plays a seeded game from an empty board, and returns the sum of the scores of its moves. */
  final double play(B board) {
    SplittableRandom random = new SplittableRandom(0);
    double total = 0;
    for (int move = 0; move < MOVES && board != null; move++) {
      int cell = random.nextInt(CELLS);
      while (tile(board, cell) != 0) {
        cell = (cell + 1) % CELLS;
      }
      B dealt = with(board, cell, random.nextInt(10) == 0 ? 4 : 2);
      scores.clear();
      double best = 0;
      board = null;
      for (int way = 0; way < 4; way++) {
        B next = slide(dealt, way);
        double score = next == null ? -1 : expected(next);
        if (score >= best) {
          best = score;
          board = next;
        }
      }
      total += best;
    }
    return total;
  }

  private double expected(B board) {
    double sum = 0;
    int free = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      if (tile(board, cell) == 0) {
        sum += 0.9 * bestReply(with(board, cell, 2)) + 0.1 * bestReply(with(board, cell, 4));
        free++;
      }
    }
    return sum / free;
  }

  private double bestReply(B board) {
    double best = 0;
    for (int way = 0; way < 4; way++) {
      B next = slide(board, way);
      best = next == null ? best : Math.max(best, scores.computeIfAbsent(next, this::score));
    }
    return best;
  }

  /** Favours free cells, and large tiles near the top left. */
  private double score(B board) {
    int score = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      int tile = tile(board, cell);
      score += tile == 0 ? 250 : tile * (64 >> (cell / 4 + cell % 4));
    }
    return score;
  }

  static final class OnGrids extends TileBot<Grid<Integer>> {
    private static final Direction[] WAYS = {UP, DOWN, LEFT, RIGHT};
    private static final Merger<Integer> MERGER =
        Merger.of(CellGravity.withEmpty(0), Integer::equals, Integer::sum);

    @Override
    Grid<Integer> slide(Grid<Integer> board, int way) {
      MergeResult<Integer> result = MERGER.toward(WAYS[way]).settle(board);
      return result.moved() ? result.grid() : null;
    }

    @Override
    int tile(Grid<Integer> board, int cell) {
      return board.get(cell / 4, cell % 4);
    }

    @Override
    Grid<Integer> with(Grid<Integer> board, int cell, int tile) {
      return board.with(cell / 4, cell % 4, tile);
    }
  }

  record Tiles(int[] cells) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Tiles tiles && Arrays.equals(cells, tiles.cells);
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (int tile : cells) {
        hash = (hash + tile) * 0x9E3779B97F4A7C15L;
      }
      return (int) (hash >>> 32);
    }
  }

  static final class OnArrays extends TileBot<Tiles> {
    private static final int[] STEPS = {4, -4, 1, -1};

    @Override
    Tiles slide(Tiles board, int way) {
      int step = STEPS[way];
      int[] after = new int[CELLS];
      for (int lane = 0; lane < 4; lane++) {
        int end = (way < 2 ? lane : 4 * lane) - Math.min(0, 3 * step);
        int place = end;
        for (int k = 0; k < 4; k++) {
          int tile = board.cells[end + k * step];
          if (tile != 0 && after[place] == tile) {
            after[place] += tile;
            place += step;
          } else if (tile != 0) {
            place += after[place] == 0 ? 0 : step;
            after[place] = tile;
          }
        }
      }
      return Arrays.equals(after, board.cells) ? null : new Tiles(after);
    }

    @Override
    int tile(Tiles board, int cell) {
      return board.cells[cell];
    }

    @Override
    Tiles with(Tiles board, int cell, int tile) {
      int[] cells = board.cells.clone();
      cells[cell] = tile;
      return new Tiles(cells);
    }
  }
}
