package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Match-3: a move can be replayed from its seed, and its falls are ready-made tweens.
 *
 * <p>Gems are the letters A to E. They fall past holes ({@code _}) and rest on blockers ({@code
 * #}).
 */
public final class MatchThree {
  private static final String GEMS = "ABCDE";
  private static final CellPredicate<Character> IS_GEM = where(value -> GEMS.indexOf(value) >= 0);
  private static final CellPredicate<Character> THREES = Matches.lines(IS_GEM, FOUR, 3);
  private static final CellGravity<Character> GRAVITY =
      CellGravity.withEmpty('.').fixed(is('#')).holes(is('_'));

  private MatchThree() {}

  /** One beat of the animation: gems vanish, others slide, and the board is full again. */
  public record Beat(Region cleared, List<Move> tweens, Grid<Character> refilled) {}

  /** Swaps two gems and plays out the result. There are no beats if the swap is not allowed. */
  public static List<Beat> swap(Grid<Character> board, Cell cell, Direction toward, Random random) {
    Region gems = board.select(IS_GEM);
    if (!gems.contains(cell) || !gems.contains(cell.step(toward))) {
      return List.of();
    }
    List<Beat> beats = new ArrayList<>();
    Grid<Character> now = board.swap(cell, cell.step(toward));
    for (Region cleared = now.select(THREES); !cleared.isEmpty(); cleared = now.select(THREES)) {
      Fall<Character> fall = GRAVITY.settle(now.with(cleared, '.'));
      now = refill(fall.grid(), random);
      beats.add(new Beat(cleared, fall.moves(), now));
    }
    return List.copyOf(beats);
  }

  /** Puts a random gem in each empty cell. */
  public static Grid<Character> refill(Grid<Character> board, Random random) {
    return board.fill(
        board.select(is('.')), (row, column) -> GEMS.charAt(random.nextInt(GEMS.length())));
  }
}
