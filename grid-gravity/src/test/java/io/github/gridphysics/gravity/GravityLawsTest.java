package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Laws that every gravity obeys. */
class GravityLawsTest {
  private static final String SYMBOLS = ".....AABC#_";

  @Provide
  Arbitrary<Gravity<Character>> rules() {
    return Arbitraries.of(
        CellGravity.withEmpty('.'),
        CellGravity.withEmpty('.').fixed(is('#')),
        CellGravity.withEmpty('.').fixed(is('#')).holes(is('_')),
        RigidGravity.withEmpty('.').fixed(is('#')).bodies(Grouping.byKey(value -> value)),
        RigidGravity.withEmpty('.').fixed(is('#')),
        LineGravity.withEmpty('.'),
        SlideGravityTest.SAND,
        SlideGravityTest.SAND.mirrored(true).slidesIf(SlideGravityTest.PICKY));
  }

  @Property(seed = "25")
  void cellsAreConservedAndSettlingAgainChangesNothing(
      @ForAll long seed, @ForAll("rules") Gravity<Character> rule, @ForAll Direction toward) {
    Grid<Character> grid = new Seeded(seed).grid(SYMBOLS);
    Grid<Character> settled = rule.toward(toward).settle(grid).grid();
    assertEquals(grid.values(), settled.values());
    assertSame(settled, rule.toward(toward).settle(settled).grid());
    assertSame(settled, rule.toward(toward).step(settled).grid());
  }

  @Property(seed = "26")
  void turningTheGridCommutesWithTurningGravity(
      @ForAll long seed, @ForAll("rules") Gravity<Character> rule) {
    Grid<Character> grid = new Seeded(seed).grid(SYMBOLS);
    Grid<Character> settled = rule.settle(grid).grid();
    for (Direction toward : List.of(LEFT, UP, RIGHT)) {
      grid = grid.rotateClockwise();
      settled = settled.rotateClockwise();
      assertEquals(settled, rule.toward(toward).settle(grid).grid());
    }
  }

  @Property(seed = "27")
  void replayedMovesGiveTheResultAndOverwriteNothing(
      @ForAll long seed, @ForAll("rules") Gravity<Character> rule, @ForAll Direction toward) {
    Grid<Character> grid = new Seeded(seed).grid(SYMBOLS);
    for (Fall<Character> fall :
        List.of(rule.toward(toward).settle(grid), rule.toward(toward).step(grid))) {
      assertEquals(fall.grid(), replay(grid, fall));
    }
  }

  /**
   * Applies the moves to an array and then places the arrivals, and checks that neither overwrites
   * anything.
   */
  static Grid<Character> replay(Grid<Character> grid, Fall<Character> fall) {
    char[][] sprites = Grids.toChars(grid);
    for (Move move : fall.moves()) {
      assertEquals('.', sprites[move.to().row()][move.to().column()]);
      sprites[move.to().row()][move.to().column()] =
          sprites[move.from().row()][move.from().column()];
      sprites[move.from().row()][move.from().column()] = '.';
    }
    for (Move arrival : fall.arrivals()) {
      assertEquals('.', sprites[arrival.to().row()][arrival.to().column()]);
      sprites[arrival.to().row()][arrival.to().column()] = fall.grid().get(arrival.to());
    }
    return Grid.copyOf(sprites);
  }
}
