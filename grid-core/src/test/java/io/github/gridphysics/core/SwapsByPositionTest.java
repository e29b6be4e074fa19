package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Swaps for matchers whose predicates look at more than a cell's value. */
class SwapsByPositionTest {
  @Test
  void aSwapIntoALockedCellMatchesNothing() {
    assertEquals(
        List.of(),
        LineMatcher.<Character>of(not(at(0, 2)), FOUR, 3).swaps(board("AAB/CDA"), all()));
  }

  @Test
  void aGemMatchesOnceItIsSwappedOutOfAHiddenRow() {
    assertEquals(
        List.of(CellSwap.of(new Cell(0, 2), new Cell(1, 2))),
        LineMatcher.<Character>of(not(inRows(0, 1)), FOUR, 3).swaps(board("CDA/AAB"), all()));
  }

  @Property(seed = "85", tries = 500)
  void swapsAgreeWithMakingEachSwap(@ForAll long seed, @ForAll boolean ignoresCase) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.between(1, 7), random.oneOf(3, 6, 7, 33), "AaBbC*");
    Region shut = Boards.cellsWhere(grid, cell -> random.between(0, 6) == 0);
    CellPredicate<Character> cells =
        random.<CellPredicate<Character>>oneOf(
            not(is('C')),
            not(in(shut)),
            whereAt((row, column, value) -> (row + column + value) % 5 != 0),
            now -> now.select(is('C')).neighbors(FOUR).complement());
    CellPredicate<Character> wild =
        random.oneOf(none(), is('*'), is('*').and(not(in(shut))), at(0, 1));
    Neighborhood along = random.neighborhood();
    Function<Character, Character> key = ignoresCase ? Character::toUpperCase : value -> value;
    LineMatcher<Character> matcher =
        (ignoresCase ? LineMatcher.of(cells, along, 3, key) : LineMatcher.of(cells, along, 3))
            .wild(wild)
            .squares(along == FOUR && random.oneOf(false, true));
    BiFunction<Grid<Character>, Cell, Object> keyAt =
        (now, cell) ->
            now.select(wild).contains(cell)
                ? "wild"
                : now.select(cells).contains(cell) ? key.apply(now.get(cell)) : "none";
    Region movable = random.oneOf(grid.select(all()), grid.select(not(is('b'))));

    List<CellSwap> legal = new ArrayList<>();
    for (Cell a : movable) {
      for (Cell b : Boards.sidesOf(along).around(a)) {
        if (a.compareTo(b) < 0 && movable.contains(b)) {
          Grid<Character> after = grid.swap(a, b);
          if (Stream.of(a, b).anyMatch(after.select(matcher)::contains)
              && Stream.of(a, b)
                  .anyMatch(cell -> !keyAt.apply(grid, cell).equals(keyAt.apply(after, cell)))) {
            legal.add(CellSwap.of(a, b));
          }
        }
      }
    }
    assertEquals(legal, matcher.swaps(grid, in(movable)));
  }
}
