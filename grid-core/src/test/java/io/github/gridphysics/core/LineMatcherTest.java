package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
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
        .addEqualityGroup(CellSwap.of(origin, new Cell(0, 1)), CellSwap.of(new Cell(0, 1), origin))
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
}
