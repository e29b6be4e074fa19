package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.PushResult;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.RigidGravity;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Two puzzles, each searched breadth first on grids and on flat arrays with a wall round them. */
final class PuzzleSolvers {
  private static final int STATES = 15_000;
  private static final CellPredicate<Character> PIECES = not(anyOf('.', '#'));
  private static final Grouping<Character> ALIKE = Grouping.sameValue(FOUR);
  private static final CellPredicate<Character> PAIRS = Matches.groups(PIECES, ALIKE, 2);
  private static final CellGravity<Character> CELLS = CellGravity.withEmpty('.').fixed(is('#'));
  private static final RigidGravity<Character> BODIES = RigidGravity.withEmpty('.').fixed(is('#'));
  private static final Pusher<Character> PUSHER =
      Pusher.withEmpty('.').fixed(is('#')).bodies(ALIKE);

  private PuzzleSolvers() {}

  /** A board of ASCII characters, row after row. */
  record Flat(byte[] cells, int width) {
    Flat(String... rows) {
      this(String.join("", rows).getBytes(UTF_8), rows[0].length());
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Flat flat && Arrays.equals(cells, flat.cells);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(cells);
    }
  }

  /** Returns how many states there are, or stops soon after {@link #STATES}. */
  static <S> int search(S start, BiConsumer<S, Consumer<S>> moves) {
    Set<S> seen = new HashSet<>(Set.of(start));
    Deque<S> queue = new ArrayDeque<>(seen);
    Consumer<S> visit =
        state -> {
          if (seen.add(state)) {
            queue.add(state);
          }
        };
    while (!queue.isEmpty() && seen.size() < STATES) {
      moves.accept(queue.remove(), visit);
    }
    return seen.size();
  }

  /** A block slides sideways. Then blocks fall, and equal neighbours vanish. */
  static void slideBlocks(Grid<Character> board, Consumer<Grid<Character>> action) {
    for (Cell block : board.select(PIECES)) {
      for (int side = -1; side <= 1; side += 2) {
        Cell beside = new Cell(block.row(), block.column() + side);
        if (board.get(beside) == '.') {
          action.accept(CELLS.cascade(board.swap(block, beside), PAIRS).grid());
        }
      }
    }
  }

  static void slideBlocks(Flat board, Consumer<Flat> action) {
    for (int block = 0; block < board.cells.length; block++) {
      for (int side = -1; side <= 1 && board.cells[block] > '.'; side += 2) {
        if (board.cells[block + side] == '.') {
          byte[] cells = board.cells.clone();
          cells[block + side] = cells[block];
          cells[block] = '.';
          do {
            dropBlocks(cells, board.width);
          } while (clearPairs(cells, board.width));
          action.accept(new Flat(cells, board.width));
        }
      }
    }
  }

  private static void dropBlocks(byte[] cells, int width) {
    for (int cell = cells.length - width; cell >= width; cell--) {
      for (int at = cell; cells[at] > '.' && cells[at + width] == '.'; at += width) {
        cells[at + width] = cells[at];
        cells[at] = '.';
      }
    }
  }

  /**
   * A bit marks each block that vanishes, so the board may have up to 64 cells inside its top and
   * bottom walls.
   */
  private static boolean clearPairs(byte[] cells, int width) {
    long gone = 0;
    for (int cell = width; cell < cells.length - width; cell++) {
      if (cells[cell] > '.') {
        gone |= cells[cell] == cells[cell + 1] ? 3L << (cell - width) : 0;
        gone |= cells[cell] == cells[cell + width] ? (1L | (1L << width)) << (cell - width) : 0;
      }
    }
    for (long rest = gone; rest != 0; rest &= rest - 1) {
      cells[width + Long.numberOfTrailingZeros(rest)] = '.';
    }
    return gone != 0;
  }

  /** A jelly is pushed sideways. Then jellies fall, and only then do equal colours fuse. */
  static void pushJellies(Grid<Character> board, Consumer<Grid<Character>> action) {
    Groups jellies = ALIKE.split(board, PIECES);
    Grid<Character> apart =
        board.fill(
            board.select(PIECES),
            (row, column) ->
                (char) (128 * (1 + jellies.indexAt(row, column)) + board.get(row, column)));
    for (int jelly = 0; jelly < jellies.count(); jelly++) {
      Cell cell = jellies.cells(jelly).get(0);
      for (int side = 0; side < 2; side++) {
        PushResult<Character> push = PUSHER.push(apart, cell, side == 0 ? LEFT : RIGHT);
        if (push.moved()) {
          action.accept(BODIES.settle(push.grid()).grid().map(id -> (char) (id % 128)));
        }
      }
    }
  }

  static void pushJellies(Flat board, Consumer<Flat> action) {
    PlainJellies jellies = new PlainJellies(board.cells, board.width);
    for (int jelly = 0; jelly < jellies.count(); jelly++) {
      for (int side = -1; side <= 1; side += 2) {
        byte[] after = jellies.push(jelly, side);
        if (after != null) {
          action.accept(new Flat(after, board.width));
        }
      }
    }
  }
}
