package tour;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import java.util.Arrays;
import java.util.List;

/**
 * Times the turns of a bot on a 9x9 board with blockers and holes: swaps, a cascade, and a refill
 * with slides.
 */
final class TurnTiming {
  private static final int TURNS = 25_000;
  private static final int ROUNDS = 31;

  private TurnTiming() {}

  static void run() {
    CellPredicate<Character> gems = anyOf('A', 'B', 'C', 'D', 'E');
    LineMatcher<Character> threes = LineMatcher.of(gems, FOUR, 3);
    Refiller<Character> refiller =
        Refiller.of(SlideGravity.withEmpty('.').fixed(is('#')).holes(is('_')));
    Grid<Character> level =
        Grid.filled(9, 9, '.').with(0, 0, '_').with(0, 8, '_').with(3, 3, '#').with(5, 6, '#');
    Grid<Character> board = level;
    long[] nanos = new long[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      for (int turn = 0; turn < TURNS; turn++) {
        board =
            refiller.cascade(board, threes, (row, column) -> Tour.anyOfThese("ABCDE"), 99).grid();
        List<CellSwap> swaps = threes.swaps(board, gems);
        CellSwap swap = swaps.isEmpty() ? null : swaps.get(turn % swaps.size());
        board = swap == null ? level : board.swap(swap.first(), swap.second());
      }
      nanos[round] = (System.nanoTime() - start) / TURNS;
    }
    Arrays.sort(nanos);
    Tour.say(nanos[ROUNDS / 2] + " ns a turn");
  }
}
