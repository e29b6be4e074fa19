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
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The smaller game behind the deprecated methods of {@link MatchThree}. */
@SuppressWarnings("deprecation")
final class PlainMatchThree {
  private PlainMatchThree() {}

  static List<MatchThree.Beat> swap(
      Grid<Character> board, Cell cell, Direction toward, Random random) {
    CellPredicate<Character> gems = where(MatchThree::isColour);
    if (!board.select(gems).contains(cell) || !board.select(gems).contains(cell.step(toward))) {
      return List.of();
    }
    CellPredicate<Character> threes = Matches.lines(gems, FOUR, 3);
    CellGravity<Character> gravity = CellGravity.withEmpty('.').fixed(is('#')).holes(is('_'));
    List<MatchThree.Beat> beats = new ArrayList<>();
    Grid<Character> now = board.swap(cell, cell.step(toward));
    for (Region cleared = now.select(threes); !cleared.isEmpty(); cleared = now.select(threes)) {
      Fall<Character> fall = gravity.settle(now.with(cleared, '.'));
      now = refill(fall.grid(), random);
      beats.add(new MatchThree.Beat(cleared, fall.moves(), now));
    }
    return List.copyOf(beats);
  }

  static Grid<Character> refill(Grid<Character> board, Random random) {
    Grid<MatchThree.Tile> level =
        board.map(
            symbol ->
                symbol == '#' || symbol == '_' ? MatchThree.Tile.plain(symbol) : MatchThree.EMPTY);
    Region fed =
        MatchThree.REFILLER
            .refill(level, (row, column) -> MatchThree.Tile.plain('A'))
            .grid()
            .select(MatchThree.GEMS);
    return board.fill(
        fed.intersection(board.select(is('.'))), (row, column) -> MatchThree.anyColour(random));
  }
}
