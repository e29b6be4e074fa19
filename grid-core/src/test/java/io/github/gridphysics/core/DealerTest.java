package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DealerTest {
  private static final CellPredicate<Character> GEMS = where(Character::isLetter);
  private static final LineMatcher<Character> THREES = LineMatcher.of(GEMS, FOUR, 3);
  private static final Dealer<Character> DEALER = Dealer.of(THREES, GEMS);
  private static final Grid<Character> LEVEL = board("_..../.#.../...../...../.....");
  private static final Region PLACES = LEVEL.select(is('.'));

  /** Seeds are a stored format: add cases, and change none. */
  @Test
  void aSeedGivesTheSameBoardInEveryRelease() {
    Dealer<Character> strict = Dealer.of(THREES.squares(true).wild(is('*')), all());
    assertEquals(
        "_CBAC/A#AAC/ACBCB/BCBBC/AACBC _AEBB/A#BCB/DBCBC/EABFA/AEEAC"
            + " _CAAE/D#BDC/ACAC*/*ACAD/EFEBA AADAC/CDCAB/DB#BC/DDBBA",
        Stream.of(
                DEALER.deal(LEVEL, PLACES, List.of('A', 'B', 'C'), 0),
                DEALER.deal(
                    LEVEL, PLACES, List.of('A', 'A', 'B', 'C', 'D', 'E', 'F'), Long.MIN_VALUE),
                strict.deal(LEVEL, PLACES, Lists.charactersOf("ABCDEF*"), 7),
                DEALER
                    .shuffle(board("AAAAA/BBBBB/CC#CC/DDDDD"), region("#####/#####/##.##/#####"), 1)
                    .map(Shuffle::grid))
            .map(board -> board.orElseThrow().toString().replace('\n', '/'))
            .collect(Collectors.joining(" ")));
  }

  @Test
  void whatCannotBePlayedIsEmpty() {
    assertEquals(Optional.empty(), DEALER.deal(LEVEL, PLACES, List.of('A'), 1));
    assertEquals(Optional.empty(), DEALER.shuffle(board("ABC/DEF/ABC"), Region.all(3, 3), 1));
    assertEquals(
        Optional.empty(),
        DEALER.deal(board("AAA/.../..."), region(".../###/###"), List.of('A', 'B', 'C'), 1));
  }

  @Test
  void withNoPlacesAGridThatCanBePlayedComesBackItself() {
    Grid<Character> grid = board("AABA");
    Shuffle<Character> shuffle = DEALER.shuffle(grid, Region.none(1, 4), 1).orElseThrow();
    assertSame(grid, shuffle.grid());
    assertEquals(Map.of(), shuffle.destinations());
  }

  @Test
  void badArgumentsAreNamed() {
    assertEquals(
        "kinds is empty, but must have at least 1 kind",
        assertThrows(IllegalArgumentException.class, () -> DEALER.deal(LEVEL, PLACES, List.of(), 1))
            .getMessage());
    assertEquals(
        "places is 1x1, but must be 5x5",
        assertThrows(
                IllegalArgumentException.class, () -> DEALER.shuffle(LEVEL, Region.all(1, 1), 1))
            .getMessage());
  }

  @Test
  void aMatcherThatGoesByPositionIsServedToo() {
    LineMatcher<Character> belowTheTop = LineMatcher.of(GEMS.and(inRows(2, 20)), FOUR, 3);
    Grid<Character> grid =
        Dealer.of(belowTheTop, GEMS)
            .deal(Grid.filled(20, 20, '.'), Region.all(20, 20), List.of('A', 'B', 'C', 'D'), 1)
            .orElseThrow();
    assertEquals(0, grid.count(belowTheTop));
  }

  @Test
  void noKindOrCornerIsFavoured() {
    Multiset<List<Object>> seen = HashMultiset.create();
    List<Cell> corners = List.of(new Cell(0, 0), new Cell(0, 4), new Cell(4, 0), new Cell(4, 4));
    for (int seed = 0; seed < 3000; seed++) {
      Grid<Character> grid =
          DEALER.deal(LEVEL, Region.all(5, 5), List.of('A', 'B', 'C'), seed).orElseThrow();
      corners.forEach(corner -> seen.add(List.of(corner, grid.get(corner))));
    }
    assertEquals(12, seen.elementSet().size());
    seen.entrySet().forEach(entry -> assertEquals(1000, entry.getCount(), 100, entry.toString()));
  }

  @Property(seed = "62", tries = 200)
  void dealsAndShufflesCanBePlayed(@ForAll long seed, @ForAll boolean squares) {
    Seeded random = new Seeded(seed);
    Grid<Character> blank = Grid.filled(random.between(5, 14), random.oneOf(5, 7, 9, 65), '.');
    Grid<Character> level = blank.with(random.cellOf(blank), '#');
    Region places = level.select(is('.'));
    List<Character> kinds = Lists.charactersOf("ABCDEF".substring(0, random.between(3, 7)));
    LineMatcher<Character> matcher = THREES.squares(squares);
    Dealer<Character> dealer = Dealer.of(matcher, GEMS);
    Grid<Character> stripes =
        level.fill(places, (row, column) -> kinds.get((row + column) % kinds.size()));
    Shuffle<Character> shuffle = dealer.shuffle(stripes, places, seed).orElseThrow();
    for (Grid<Character> grid :
        List.of(dealer.deal(level, places, kinds, seed).orElseThrow(), shuffle.grid())) {
      assertEquals(
          List.of(0, false, level, places),
          List.of(
              grid.count(matcher),
              matcher.swaps(grid, GEMS).isEmpty(),
              grid.with(places, '.'),
              grid.select(where(kinds::contains))));
    }
    Grid.Builder<Character> moved = stripes.toBuilder();
    shuffle
        .destinations()
        .forEach((from, to) -> moved.set(to.row(), to.column(), stripes.get(from)));
    assertEquals(shuffle.grid(), moved.build());
    assertEquals(
        shuffle.destinations().values().stream().sorted().toList(),
        List.copyOf(shuffle.destinations().keySet()));
  }

  /**
   * Three kinds with squares take forced moves, and a board that is nearly all one kind takes many
   * tries.
   */
  @Test
  void soItDoesWhereRepairsAreHard() {
    Dealer<Character> strict = Dealer.of(THREES.squares(true), GEMS);
    Grid<Character> stripes = Grid.generate(30, 30, (row, column) -> "ABC".charAt(row % 3));
    StringBuilder boards = new StringBuilder();
    for (int seed = 0; seed < 20; seed++) {
      boards.append(strict.deal(stripes, Region.all(30, 30), List.of('A', 'B', 'C'), seed));
      boards.append(
          strict
              .shuffle(stripes, Region.all(30, 30), seed)
              .map(Shuffle::destinations)
              .orElseThrow()
              .values()
              .stream()
              .map(Cell::row)
              .toList());
      boards.append(DEALER.deal(LEVEL, PLACES, Lists.charactersOf("AAAAAAAB"), seed));
    }
    assertEquals(1_409_092_293, boards.toString().hashCode());
  }
}
