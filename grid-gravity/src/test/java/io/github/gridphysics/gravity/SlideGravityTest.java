package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlideGravityTest {
  static final SlideGravity<Character> SAND =
      SlideGravity.withEmpty('.').fixed(is('#')).holes(is('_'));
  static final SlideGravity.Test<Character> PICKY =
      (value, below, beside) -> (value + 2 * below + 3 * beside) % 4 != 0;

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "the left comes first, .A./.#./..., .../.#./A..",
    "two cells never take one gap, A.B/#.#, A../#B#",
    "a straight fall beats a slide, AB/#./#., ../#A/#B",
    "nothing slides into a hole, A./#_, A./#_",
    "a corner leaks, o#/#., .#/#o",
  })
  void settle(String rule, String before, String after) {
    assertEquals(board(after), SAND.settle(board(before)).grid());
  }

  @Test
  void aColumnOfSandFormsAnEvenHeap() {
    Grid<Character> column = Grid.generate(9, 7, (row, lane) -> lane == 3 ? 'o' : '.');
    assertEquals(board("...o.../..ooo../.ooooo."), SAND.settle(column).grid().crop(6, 0, 3, 7));
  }

  @Test
  void aMirroredRuleTriesTheRightFirst() {
    assertEquals(board(".../.#./..A"), SAND.mirrored(true).settle(board(".A./.#./...")).grid());
  }

  @Test
  void aTestCanSealACorner() {
    Grid<Character> corner = board("o#/#.");
    assertSame(
        corner, SAND.slidesIf((value, below, beside) -> beside == '.').settle(corner).grid());
  }

  @Test
  void theTestIsNotCalledAfterTheMethodReturns() {
    AtomicInteger calls = new AtomicInteger();
    Fall<Character> fall =
        SAND.slidesIf((value, below, beside) -> calls.incrementAndGet() > 0)
            .settle(board("A./#./#."));
    calls.set(0);
    assertEquals(
        List.of(new Cell(0, 0), new Cell(1, 1), new Cell(2, 1)), fall.moves().get(0).path());
    assertEquals(0, calls.get());
  }

  @Test
  void aSettleKeepsNoGridForEachTick() {
    Grid<Character> wall = Grid.generate(256, 256, (row, column) -> column < 64 ? 'o' : '.');
    Allocation.assertAtMost(4 * 256 * 256, () -> SAND.settle(wall));
  }

  @Property(seed = "50", tries = 500)
  void slidesAgreeWithFollowingEachCell(
      @ForAll long seed,
      @ForAll Direction toward,
      @ForAll boolean mirrored,
      @ForAll boolean picky) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf(".A", ".AAB#", ".ABCD#_", ".A__"));
    Region fixed = grid.select(is('#').or(random.oneOf(none(), at(grid.rows() / 2, 0))));
    Region holes = grid.select(is('_'));
    SlideGravity<Character> rule =
        SlideGravity.withEmpty('.').fixed(in(fixed)).toward(toward).mirrored(mirrored);
    rule = holes.isEmpty() ? rule : rule.holes(in(holes));
    rule = picky ? rule.slidesIf(PICKY) : rule;
    SlideGravity.Test<Character> test = picky ? PICKY : (value, below, beside) -> true;

    new PlainSlides(grid, toward, mirrored, test, fixed, holes)
        .run(1)
        .assertMatches(rule.step(grid));
    PlainSlides settled =
        new PlainSlides(grid, toward, mirrored, test, fixed, holes).run(Integer.MAX_VALUE);
    // On a game board the word kernel serves the first call, and the general kernel the second.
    settled.assertMatches(rule.settle(grid));
    settled.assertMatches(rule.settle(grid));
  }

  /** Large enough for a settle to skip most of the rows in most of its ticks. */
  @Property(seed = "51", tries = 150)
  void settleIsRepeatedStepAndPathsAgreeWithIt(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> start = random.grid(random.oneOf(".AB#", ".AAAB#_", ".A"));
    SlideGravity<Character> rule = random.oneOf(SAND, SAND.slidesIf(PICKY)).toward(toward);
    Fall<Character> settled = rule.settle(start);
    List<Grid<Character>> states = new ArrayList<>(List.of(start));
    for (Fall<Character> tick = rule.step(start); tick.moved(); tick = rule.step(tick.grid())) {
      states.add(tick.grid());
    }
    assertEquals(Iterables.getLast(states), settled.grid());
    for (Move move : settled.moves()) {
      List<Cell> path = move.path();
      for (int tick = 0; tick < path.size(); tick++) {
        assertEquals(start.get(move.from()), states.get(tick).get(path.get(tick)));
      }
    }
  }

  /** Long runs of holes are jumped, in bands of one row and of several. */
  @Property(seed = "55", tries = 150)
  void slidesAgreeAcrossLongRunsOfHoles(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    int columns = random.oneOf(3, 7, 15, 33, 65);
    Grid<Character> grid = random.grid(columns < 33 ? 70 : 12, columns, ".AA#");
    for (int run = 0; run < columns; run++) {
      Cell top = random.cellOf(grid);
      int bottom = top.row() + random.between(1, grid.rows());
      grid =
          grid.with(
              grid.select(whereAt((r, c, v) -> c == top.column() && r >= top.row() && r < bottom)),
              '_');
    }
    PlainSlides plain =
        new PlainSlides(
            grid,
            DOWN,
            false,
            (value, below, beside) -> true,
            grid.select(is('#')),
            grid.select(is('_')));
    if (random.oneOf(true, false)) {
      plain.run(Integer.MAX_VALUE).assertMatches(SAND.settle(grid));
    } else {
      AtomicInteger calls = new AtomicInteger();
      Region spawners = random.cellsOf(grid).intersection(random.cellsOf(grid));
      plain
          .spawners(spawners)
          .run(Integer.MAX_VALUE)
          .assertMatches(
              Refiller.of(SAND)
                  .spawners(in(spawners))
                  .refill(grid, (row, column) -> PlainSlides.gem(calls.getAndIncrement())));
    }
  }
}
