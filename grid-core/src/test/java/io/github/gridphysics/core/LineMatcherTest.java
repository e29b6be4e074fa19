package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LineMatcherTest {
  private static final CellPredicate<Character> TILES = not(is('.'));
  private static final LineMatcher<Character> THREES = LineMatcher.of(TILES, FOUR, 3);

  @Test
  void anLIsOneMatchOfTwoLines() {
    List<LineMatch> matches = THREES.find(board("RRRR/R.../R.../R..."));
    assertEquals(1, matches.size());
    assertEquals(List.of(4, 4), Lists.transform(matches.get(0).lines(), List::size));
    assertEquals(List.of(new Cell(0, 0)), matches.get(0).crossings());
    assertEquals(7, matches.get(0).cells().size());
  }

  @Test
  void triplesThatOnlyTouchAreTwoMatches() {
    assertEquals(2, THREES.find(board("AAA../.AAA.")).size());
  }

  @Test
  void aSwapCountsOnlyIfItPutsOneOfTheTwoInALine() {
    assertEquals("[(0, 2) <-> (0, 3)]", THREES.swaps(board("AABA"), all()).toString());
    assertEquals(List.of(), THREES.swaps(board("AAB"), all()));
    assertEquals(List.of(), THREES.swaps(board("AABA"), not(is('B'))));
  }

  @Test
  void matchesAndSwapsCompareByValue() {
    Cell origin = new Cell(0, 0);
    new EqualsTester()
        .addEqualityGroup(THREES.find(board("AAA")).get(0), THREES.find(board("BBB.")).get(0))
        .addEqualityGroup(THREES.find(board("AAAA")).get(0))
        .addEqualityGroup(CellSwap.of(origin, new Cell(0, 1)), new CellSwap(new Cell(0, 1), origin))
        .addEqualityGroup(CellSwap.of(origin, new Cell(1, 0)))
        .testEquals();
    assertThrows(IllegalArgumentException.class, () -> CellSwap.of(origin, origin));
  }

  @Test
  void aLineNeedsTwoCells() {
    assertEquals(
        "minLength is 1, but must be at least 2",
        assertThrows(IllegalArgumentException.class, () -> LineMatcher.of(TILES, FOUR, 1))
            .getMessage());
    assertEquals(
        List.of(), LineMatcher.of(TILES, EIGHT, Integer.MAX_VALUE).swaps(board("AABA"), all()));
  }

  @Property(seed = "14")
  void linesMatchesAndSwapsAgreeWithWalking(@ForAll long seed, @ForAll boolean keyed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf("A.B", "AB.CD", "ABCDEFGHIJKLMNOPQ."));
    Neighborhood along = random.neighborhood();
    int length = random.oneOf(2, 3, 3, 4, 5, 7, 65);
    LineMatcher<Character> matcher =
        keyed
            ? LineMatcher.of(TILES, along, length, v -> v / 2)
            : LineMatcher.of(TILES, along, length);
    PlainLines plain =
        new PlainLines(grid.map(v -> v == '.' ? -1 : keyed ? v / 2 : v), along, length);

    assertEquals(
        Region.of(grid.rows(), grid.columns(), Iterables.concat(plain.lines())),
        grid.select(matcher));
    List<LineMatch> matches = matcher.find(grid);
    assertEquals(plain.matches(), Lists.transform(matches, LineMatch::lines));
    for (LineMatch match : matches) {
      ImmutableMultiset<Cell> uses = ImmutableMultiset.copyOf(Iterables.concat(match.lines()));
      assertEquals(uses.elementSet().stream().sorted().toList(), match.cells());
      assertEquals(
          match.cells().stream().filter(cell -> uses.count(cell) > 1).toList(), match.crossings());
    }
    Region movable = random.oneOf(grid.select(all()), grid.select(TILES), random.cellsOf(grid));
    assertEquals(plain.swaps(movable), matcher.swaps(grid, in(movable)));
  }

  @Test
  void aSquareIsAMatchWithNoLines() {
    LineMatch match = Iterables.getOnlyElement(THREES.squares(true).find(board("AA/AA")));
    assertEquals(
        List.of(List.of(), List.of(new Cell(0, 0)), 4),
        List.of(match.lines(), match.squares(), match.cells().size()));
    CellSwap swap = CellSwap.of(new Cell(1, 1), new Cell(1, 2));
    assertFalse(THREES.swaps(board("AAB/ACA"), all()).contains(swap));
    assertTrue(THREES.squares(true).swaps(board("AAB/ACA"), all()).contains(swap));
    assertNotEquals(THREES.find(board("AAA/AA.")), THREES.squares(true).find(board("AAA/AA.")));
  }

  @Test
  void aWildCellServesTwoKeysButIsNoKeyItself() {
    LineMatcher<Character> matcher =
        LineMatcher.of(anyOf('A', 'B'), FOUR, 3, value -> value == '*' ? null : value)
            .wild(is('*'));
    assertEquals(
        List.of(3, 3),
        Lists.transform(matcher.find(board("AA*BB")), match -> match.cells().size()));
    assertEquals(List.of(), matcher.find(board("***")));
    assertEquals(region("#####"), board("A****").select(matcher));
  }

  @Test
  void aWallStopsASwapButNotALine() {
    LineMatcher<Character> walled =
        THREES.topology(Topology.builder(1, 4).forbid(new Cell(0, 3), LEFT).build());
    assertEquals(List.of(), walled.swaps(board("AABA"), all()));
    assertEquals(region(".###"), board("BAAA").select(walled));
    assertEquals(
        "topology is 1x4, but must be 1x3",
        assertThrows(IllegalArgumentException.class, () -> board("AAA").select(walled))
            .getMessage());
  }

  @Test
  void hexagonsHaveNoSquares() {
    LineMatcher<Character> hex = LineMatcher.of(TILES, HEX_ODD_ROWS, 3).squares(false);
    assertEquals(
        "along is HEX_ODD_ROWS, but must be FOUR or EIGHT for squares(true)",
        assertThrows(IllegalArgumentException.class, () -> hex.squares(true)).getMessage());
    assertThrows(
        IllegalArgumentException.class, () -> hex.topology(Topology.builder(1, 1).build()));
  }

  @Property(seed = "61", tries = 400)
  void squaresAndWildCellsAgreeWithTryingEachKey(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf("A.B", "AB*", "ABCDABCDABCD*.", "*AB."));
    Neighborhood along = random.oneOf(FOUR, FOUR, random.neighborhood());
    boolean hex = Boards.sidesOf(along) != FOUR;
    boolean squares = !hex && random.oneOf(true, false);
    int length = random.oneOf(2, 3, 3, 3, 4, 5);
    Topology topology = random.topology(grid);
    LineMatcher<Character> open =
        LineMatcher.of(TILES, along, length).squares(squares).wild(is('*'));
    LineMatcher<Character> matcher = hex ? open : open.topology(topology);
    PlainShapes plain =
        new PlainShapes(
            grid.map(v -> v == '.' ? PlainShapes.NONE : v == '*' ? PlainShapes.WILD : v),
            along,
            length,
            squares);

    assertEquals(plain.matched(), grid.select(matcher));
    assertEquals(
        plain.matches(),
        Lists.transform(
            matcher.find(grid),
            match -> List.of(match.cells(), match.lines(), match.squares(), match.crossings())));
    Region movable = random.oneOf(grid.select(all()), random.cellsOf(grid));
    assertEquals(
        plain.swaps(
            movable,
            (from, to) ->
                hex
                    || Stream.of(Direction.values())
                        .anyMatch(
                            way ->
                                from.step(way).equals(to)
                                    && topology.step(from, way).equals(Optional.of(to)))),
        matcher.swaps(grid, in(movable)));
  }

  /** Threes on boards of up to 15 columns have a kernel of their own. */
  @Property(seed = "15", tries = 500)
  void threesOnGameBoardsAgreeWithWalking(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        random.grid(
            random.between(1, 20),
            random.between(1, 17),
            random.oneOf("A.", "ABC", "AB.CDE", "ABABABCDEFGHIJ."));
    PlainLines plain = new PlainLines(grid.map(v -> v == '.' ? -1 : v), FOUR, 3);
    assertEquals(
        Region.of(grid.rows(), grid.columns(), Iterables.concat(plain.lines())),
        grid.select(THREES));
    assertEquals(plain.swaps(grid.select(all())), THREES.swaps(grid, all()));
  }

  /** So do wild cells and squares there, unless wild cells alone could form a shape. */
  @Property(seed = "17", tries = 1000)
  void wildCellsOnGameBoardsAgreeWithWalking(@ForAll long seed, @ForAll boolean squares) {
    Seeded random = new Seeded(seed);
    Grid<Character> gems =
        random.grid(
            random.between(1, 14),
            random.between(1, 17),
            random.oneOf("AB.", "AB.CDE", "ABABABCDEFGHIJ."));
    Grid<Character> grid =
        gems.fill(gems.select(all()), (r, c) -> random.between(0, 12) == 0 ? '*' : gems.get(r, c));
    LineMatcher<Character> matcher = THREES.squares(squares).wild(is('*'));
    PlainShapes plain =
        new PlainShapes(
            grid.map(v -> v == '.' ? PlainShapes.NONE : v == '*' ? PlainShapes.WILD : v),
            FOUR,
            3,
            squares);
    assertEquals(plain.matched(), grid.select(matcher));
    assertEquals(plain.swaps(grid.select(all()), (from, to) -> true), matcher.swaps(grid, all()));
  }

  @Test
  void theListOfSwapsCannotBeChangedOrOverrun() {
    List<CellSwap> swaps = THREES.swaps(board("AABA"), all());
    assertThrows(UnsupportedOperationException.class, swaps::clear);
    assertThrows(IndexOutOfBoundsException.class, () -> swaps.get(1));
  }
}
