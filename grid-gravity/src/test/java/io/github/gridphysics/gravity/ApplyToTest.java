package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Dealer;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Seeded;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Moving the user's own objects beside the grid. */
class ApplyToTest {
  @Test
  void piecesGoRoundARing() {
    Topology belt = Topology.builder(1, 3).wrap(RIGHT).build();
    String[][] pieces = {{"a", "b", "c"}};
    CellGravity.withEmpty('.').toward(RIGHT).topology(belt).step(board("ABC")).applyTo(pieces);
    assertArrayEquals(new String[][] {{"c", "a", "b"}}, pieces);
    Pusher.withEmpty('.').topology(belt).push(board("CAB"), new Cell(0, 0), LEFT).applyTo(pieces);
    assertArrayEquals(new String[][] {{"a", "b", "c"}}, pieces);
  }

  @Test
  void noOtherEntryIsTouched() {
    String[][] pieces = {{"a", "stale"}, {null, "wall"}};
    Refiller.of(CellGravity.withEmpty('.').fixed(is('#')))
        .refill(board("A./.#"), (row, column) -> 'o')
        .applyTo(pieces);
    assertArrayEquals(new String[][] {{null, "stale"}, {"a", "wall"}}, pieces);
  }

  @Test
  void anArrayThatDoesNotFitIsLeftAsItWas() {
    Fall<Character> fall = CellGravity.withEmpty('.').settle(board("A/./."));
    for (Object[][] pieces :
        List.of(
            new Object[][] {{"a"}, {"b"}},
            new Object[][] {{"a"}, {"b"}, {}},
            new Object[][] {{"a"}, {"b"}, new Integer[1]})) {
      String before = Arrays.deepToString(pieces);
      assertThrows(IllegalArgumentException.class, () -> fall.applyTo(pieces));
      assertEquals(before, Arrays.deepToString(pieces));
    }
    assertThrows(
        NullPointerException.class, () -> fall.applyTo(new Object[][] {{"a"}, {"b"}, null}));
  }

  @Property(seed = "71")
  void piecesEndWhereTheirValuesDo(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(".ABC#");
    Topology topology = random.topology(grid);
    Fall<Character> fall = SlideGravity.withEmpty('.').fixed(is('#')).topology(topology).step(grid);
    assertEquals(fall.grid(), moved(grid, fall::applyTo));
    PushResult<Character> push =
        Pusher.withEmpty('.')
            .topology(topology)
            .push(grid, random.cellOf(grid), random.oneOf(Direction.values()));
    assertEquals(push.grid(), moved(grid, push::applyTo));
    CellPredicate<Character> gems = anyOf('A', 'B', 'C');
    Dealer.of(LineMatcher.of(gems, FOUR, 4), gems)
        .shuffle(grid, grid.select(gems), seed)
        .ifPresent(shuffle -> assertEquals(shuffle.grid(), moved(grid, shuffle::applyTo)));
  }

  private static Grid<Character> moved(Grid<Character> grid, Consumer<Character[][]> result) {
    Character[][] pieces = new Character[grid.rows()][grid.columns()];
    grid.select(not(is('.'))).forEach(cell -> pieces[cell.row()][cell.column()] = grid.get(cell));
    result.accept(pieces);
    return Grid.generate(
        grid.rows(),
        grid.columns(),
        (row, column) -> Objects.requireNonNullElse(pieces[row][column], '.'));
  }
}
