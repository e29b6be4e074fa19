package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import com.google.common.testing.EqualsTester;
import com.google.common.testing.NullPointerTester;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Seeded;
import io.github.gridphysics.testing.Threads;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContractTest {
  private static final CellGravity<Character> CELLS = CellGravity.withEmpty('.');

  @Test
  void nullIsRejected() {
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(Grid.class, board("A"))
            .setDefault(Region.class, region("#"))
            .setDefault(Cell.class, new Cell(0, 0))
            .setDefault(CellGravity.class, CELLS)
            .setDefault(int.class, 1)
            .setDefault(Grouping.class, Grouping.touching(FOUR))
            .setDefault(CellPredicate.class, none());
    for (Object rule :
        List.of(
            CELLS,
            SlideGravity.withEmpty('.'),
            Refiller.of(CELLS),
            Merger.of(CELLS, Character::equals, (a, b) -> a),
            Pusher.withEmpty('.'),
            RigidGravity.withEmpty('.'),
            LineGravity.withEmpty('.'))) {
      tester.testAllPublicStaticMethods(rule.getClass());
      tester.testAllPublicInstanceMethods(rule);
    }
    Cascade<Character> cascade = CELLS.cascade(board("A/."), is('A'));
    for (Object result :
        List.of(
            cascade,
            cascade.rounds().get(0),
            cascade.opening(),
            cascade.opening().moves().get(0),
            Merger.of(CELLS, Character::equals, (a, b) -> a).settle(board("A/A")),
            Pusher.withEmpty('.').push(board("A."), new Cell(0, 0), Direction.RIGHT))) {
      tester.testAllPublicInstanceMethods(result);
    }
  }

  @Test
  void movesCompareByValue() {
    new EqualsTester()
        .addEqualityGroup(firstMove("A/."), firstMove("B./.."))
        .addEqualityGroup(firstMove("A/./."))
        .addEqualityGroup(firstMove("./A/."))
        .testEquals();
  }

  @Test
  void rulesPrintTheirOptions() {
    assertEquals(
        "CellGravity{empty=., toward=UP, fixed=is(#)}",
        CellGravity.withEmpty('.').toward(UP).fixed(is('#')).toString());
  }

  @Test
  void threadsMayShareRulesAndLazyResults() throws Exception {
    SlideGravity<Character> picky = SlideGravityTest.SAND.slidesIf(SlideGravityTest.PICKY);
    CellFunction<Character> gems = (row, column) -> (char) ('a' + column);
    List<Function<Grid<Character>, Fall<Character>>> calls =
        List.of(
            CELLS::settle,
            CELLS.toward(LEFT)::settle,
            RigidGravity.withEmpty('.')::settle,
            picky::settle,
            grid -> Refiller.of(CELLS).refill(grid, gems),
            grid -> Refiller.of(picky).refill(grid, gems));
    for (Function<Grid<Character>, Fall<Character>> call : calls) {
      Threads.assertAgree(
          seed -> call.apply(new Seeded(seed).grid(12, 20, ".AB#")), ContractTest::everything);
      Threads.assertAgree(
          seed -> new Seeded(seed).grid(seed + 1, 9, ".AB#"), grid -> everything(call.apply(grid)));
    }
  }

  private static Object everything(Fall<Character> fall) {
    return List.of(
        fall.grid(),
        fall.totalDistance(),
        fall.longestDistance(),
        Stream.concat(fall.moves().stream(), fall.arrivals().stream()).map(Move::path).toList());
  }

  private static Move firstMove(String text) {
    return CellGravity.withEmpty('.').settle(board(text)).moves().get(0);
  }

  @Test
  void aPathIsAnUnmodifiableListThatMayStartOffTheGrid() {
    List<Cell> path =
        Refiller.of(CellGravity.withEmpty('.').toward(Direction.RIGHT))
            .refill(Grid.of(".A"), (row, column) -> 'B')
            .arrivals()
            .get(0)
            .path();
    List<Cell> expected = List.of(new Cell(0, -1), new Cell(0, 0));
    assertEquals(expected, path);
    assertEquals(path, expected);
    assertEquals(expected.hashCode(), path.hashCode());
    assertThrows(IndexOutOfBoundsException.class, () -> path.get(2));
    assertThrows(UnsupportedOperationException.class, path::clear);
    assertThrows(UnsupportedOperationException.class, () -> path.set(0, path.get(1)));
  }

  @Test
  void movesAreAnUnmodifiableList() {
    List<Move> moves =
        CELLS.settle(Grid.generate(2, 100, (row, column) -> row == 0 ? 'A' : '.')).moves();
    assertEquals(ImmutableList.copyOf(moves.iterator()), moves);
    assertEquals(new Cell(1, 99), moves.get(99).to());
    assertThrows(IndexOutOfBoundsException.class, () -> moves.get(100));
    assertThrows(UnsupportedOperationException.class, moves::clear);
    assertThrows(UnsupportedOperationException.class, () -> moves.set(0, moves.get(1)));
    Iterator<Move> spent = moves.iterator();
    assertEquals(100, Iterators.size(spent));
    assertThrows(NoSuchElementException.class, spent::next);
  }
}
