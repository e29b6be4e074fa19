package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RefillerTest {
  private static final CellGravity<Character> CELLS =
      CellGravity.withEmpty('.').fixed(is('#')).holes(is('_'));
  private static final Refiller<Character> STRAIGHT = Refiller.of(CELLS);
  private static final Refiller<Character> SLIDING = Refiller.of(SlideGravityTest.SAND);
  private static final CellFunction<Character> GEMS = (row, column) -> 'o';

  @Test
  void nothingAppearsInASealedCell() {
    Grid<Character> sealed = board("###/#.#/###");
    assertSame(sealed, STRAIGHT.refill(sealed, GEMS).grid());
    assertSame(sealed, SLIDING.refill(sealed, GEMS).grid());
  }

  @Test
  void onlySpawnersAndSlidesGetPastABlocker() {
    assertEquals(board("o/#/."), STRAIGHT.refill(board("./#/."), GEMS).grid());
    assertEquals(board("#/./."), STRAIGHT.refill(board("#/./."), GEMS).grid());
    assertEquals(board("#/o/o"), STRAIGHT.spawners(all()).refill(board("#/./."), GEMS).grid());
    assertEquals(board("#o/oo/oo"), SLIDING.refill(board("#./../.."), GEMS).grid());
  }

  @Test
  void arrivalsQueueAboveTheirSpawner() {
    List<Move> arrivals = STRAIGHT.refill(board("./."), GEMS).arrivals();
    assertEquals("[(-1, 0) -> (1, 0), (-2, 0) -> (0, 0)]", arrivals.toString());
    assertEquals(List.of(1, 2), Lists.transform(arrivals, Move::entersAt));
  }

  @Test
  void aCascadeThatNeverEndsStopsAtItsLimit() {
    CellPredicate<Character> threes = Matches.lines(is('o'), FOUR, 3);
    Cascade<Character> endless = STRAIGHT.cascade(board("..."), threes, GEMS, 5);
    assertEquals(List.of(5, false), List.of(endless.rounds().size(), endless.finished()));
    Cascade<Character> exact = STRAIGHT.cascade(board("ooo"), threes, (row, column) -> 'x', 1);
    assertEquals(
        List.of(1, true, board("xxx")),
        List.of(exact.rounds().size(), exact.finished(), exact.grid()));
    assertThrows(
        IllegalArgumentException.class, () -> STRAIGHT.cascade(board("."), threes, GEMS, 0));
  }

  @Test
  void aBadSourceLeavesEverythingAsItWas() {
    for (Refiller<Character> rule : List.of(STRAIGHT, SLIDING)) {
      for (String text : List.of("A./..", "../A.")) {
        Grid<Character> grid = board(text);
        assertEquals(
            "source returned . for row 0, column 1, but must not return the empty value",
            assertThrows(
                    IllegalArgumentException.class,
                    () -> rule.refill(grid, (row, column) -> column == 0 ? 'o' : '.'))
                .getMessage());
        assertThrows(
            NullPointerException.class,
            () -> rule.refill(grid, (row, column) -> column == 0 ? Character.valueOf('o') : null));
        assertThrows(
            ArithmeticException.class,
            () -> rule.refill(grid, (row, column) -> (char) ('o' / (1 - column))));
        assertEquals(board(text), grid);
        assertEquals(board("oo/Ao"), rule.refill(grid, GEMS).grid());
      }
    }
  }

  @Property(seed = "52", tries = 500)
  void refillsAgreeWithFollowingEachCell(
      @ForAll long seed, @ForAll Direction toward, @ForAll boolean slides, @ForAll boolean picky) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf(".A", ".AAB#", ".ABCD#_", "..#"));
    SlideGravity<Character> sand = SlideGravityTest.SAND.toward(toward);
    Refiller<Character> rule =
        slides
            ? Refiller.of(picky ? sand.slidesIf(SlideGravityTest.PICKY) : sand)
            : Refiller.of(CELLS.toward(toward));
    PlainSlides plain =
        new PlainSlides(
            grid,
            toward,
            false,
            slides && picky ? SlideGravityTest.PICKY : (value, below, beside) -> slides,
            grid.select(is('#')),
            grid.select(is('_')));
    Region spawners = plain.defaultSpawners();
    if (random.oneOf(true, false)) {
      spawners = random.cellsOf(grid).intersection(random.cellsOf(grid));
      rule = rule.spawners(in(spawners));
    }
    List<Cell> asked = new ArrayList<>();
    Fall<Character> fall =
        rule.refill(
            grid,
            (row, column) -> {
              asked.add(new Cell(row, column));
              return PlainSlides.gem(asked.size() - 1);
            });

    plain.spawners(spawners).run(Integer.MAX_VALUE).assertMatches(fall);
    assertEquals(plain.asked, asked);
    assertEquals(fall.grid(), GravityLawsTest.replay(grid, fall));
  }

  /**
   * With slides, the refill sees the level again after the settle, and so takes the general kernel.
   */
  @Property(seed = "56", tries = 600)
  void gameBoardsAgreeWithFollowingEachCell(
      @ForAll long seed, @ForAll boolean slides, @ForAll boolean mirrored) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        random.grid(
            random.between(1, 18),
            random.oneOf(4, 7, 8, 9, 15, 16, 31),
            random.oneOf(".A", ".AAB#", ".ABCD#_", "A._"));
    SlideGravity<Character> sand = SlideGravityTest.SAND.mirrored(mirrored);
    Supplier<PlainSlides> plain =
        () ->
            new PlainSlides(
                grid,
                DOWN,
                mirrored,
                (value, below, beside) -> slides,
                grid.select(is('#')),
                grid.select(is('_')));
    Region spawners = random.oneOf(plain.get().defaultSpawners(), random.cellsOf(grid));
    int[] calls = {0};
    plain.get().run(Integer.MAX_VALUE).assertMatches((slides ? sand : CELLS).settle(grid));
    plain
        .get()
        .spawners(spawners)
        .run(Integer.MAX_VALUE)
        .assertMatches(
            (slides ? Refiller.of(sand) : STRAIGHT)
                .spawners(in(spawners))
                .refill(grid, (row, column) -> PlainSlides.gem(calls[0]++)));
  }
}
