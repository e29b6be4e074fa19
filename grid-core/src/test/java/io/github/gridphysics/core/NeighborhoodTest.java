package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_EVEN_ROWS;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class NeighborhoodTest {
  @Test
  void neighborsComeInReadingOrder() {
    Cell middle = new Cell(1, 1);
    assertEquals(region(".#./#.#/.#.").stream().toList(), FOUR.around(middle));
    assertEquals(region("###/#.#/###").stream().toList(), EIGHT.around(middle));
    assertEquals(region(".##/#.#/.##").stream().toList(), HEX_ODD_ROWS.around(middle));
    assertEquals(region("##./#.#/##.").stream().toList(), HEX_EVEN_ROWS.around(middle));
  }

  @Test
  void rowsAboveTheGridKeepTheirParity() {
    assertEquals(new Cell(-1, -1), HEX_ODD_ROWS.around(new Cell(0, 0)).get(0));
    assertEquals(new Cell(-2, 0), HEX_ODD_ROWS.around(new Cell(-1, 0)).get(0));
  }

  @Test
  void hexRowsLeanEachWayInTurn() {
    assertEquals(
        List.of(2, 1), List.of(groups("A./.A", HEX_ODD_ROWS), groups(".A/A.", HEX_ODD_ROWS)));
    assertEquals(
        List.of(1, 2), List.of(groups("A./.A", HEX_EVEN_ROWS), groups(".A/A.", HEX_EVEN_ROWS)));
  }

  @Test
  void threeHexagonsThatAllTouchAreNoGroupOfFour() {
    assertEquals(
        0, board("AA/A.").count(Matches.groups(is('A'), Grouping.sameValue(HEX_ODD_ROWS), 4)));
  }

  private static int groups(String text, Neighborhood neighborhood) {
    return Grouping.sameValue(neighborhood).split(board(text), is('A')).count();
  }
}
