package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.PlainGroups;
import io.github.gridphysics.testing.Seeded;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The kernels for cells, bodies and lines against {@link Ticks}. Each other rule has its properties
 * in its own test.
 */
class FallPropertiesTest {
  private static final int FOREVER = Integer.MAX_VALUE;

  @Property(seed = "20", tries = 800)
  void cellsFallAsTheyDoTickByTick(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.oneOf(random.grid(".A"), random.grid(".ABCD"), random.anyGrid());
    assertCellsFall(random, grid, toward);
  }

  /** Boards with several rows to a word, and palettes on both sides of a plane. */
  @Property(seed = "28", tries = 1000)
  void gameBoardsFallAsTheyDoTickByTick(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    String symbols = ".ABCDEFGHIJKLMNOP".substring(0, random.oneOf(2, 2, 3, 6, 9, 16, 17));
    int rows = random.oneOf(1, 3, 4, 5, 7, 8, 9, 20, 64, 65, 127, 128);
    assertCellsFall(
        random, random.grid(rows, random.oneOf(1, 3, 4, 7, 8, 10, 15, 16, 17), symbols), toward);
  }

  private static void assertCellsFall(Seeded random, Grid<Character> grid, Direction toward) {
    CellGravity<Character> gravity = CellGravity.withEmpty('.').toward(toward);
    Region fixed = grid.select(none());
    Region holes = fixed;
    if (random.oneOf(true, false)) {
      Region scattered = random.cellsOf(grid).intersection(random.cellsOf(grid));
      CellPredicate<Character> walls =
          random.oneOf(in(scattered), is(random.oneOf('A', 'A', 'B', '.', '?')));
      fixed = grid.select(walls);
      gravity = gravity.fixed(walls);
    }
    if (random.oneOf(true, false, false)) {
      holes = random.cellsOf(grid);
      gravity = gravity.holes(in(holes));
    }
    new Ticks(grid, toward, fixed, holes).run(1, cell -> cell).assertMatches(gravity.step(grid));
    new Ticks(grid, toward, fixed, holes)
        .run(FOREVER, cell -> cell)
        .assertMatches(gravity.settle(grid));
  }

  /** Columns are counted in batches of 255 rows. */
  @Property(seed = "21", tries = 60)
  void tallPilesOfTwoValuesAreCountedRight(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid =
        random.grid(random.oneOf(254, 255, 256, 510, 511, 600), random.oneOf(3, 32, 64, 65), "A.");
    assertPiled(grid, toward);
  }

  /** A full or a bare column takes its count to the end of its byte. */
  @Property(seed = "29", tries = 600)
  void narrowPilesOfTwoValuesAreCountedRight(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    int rows = random.oneOf(random.between(1, 24), random.between(120, 129));
    Grid<Character> grid = random.grid(rows, random.between(3, 17), "A.");
    for (char value : "A.".toCharArray()) {
      int column = random.between(0, grid.columns());
      grid = grid.with(grid.select(whereAt((r, c, v) -> c == column)), value);
    }
    assertPiled(grid, toward);
  }

  private static void assertPiled(Grid<Character> grid, Direction toward) {
    Grid.Builder<Character> piled = Grid.filled(grid.rows(), grid.columns(), '.').toBuilder();
    long distance = 0;
    Map<Integer, Cell> tops = new HashMap<>();
    for (Cell cell : grid.select(is('A')).stream().sorted(Ticks.floorFirst(toward)).toList()) {
      int lane = toward.rowStep() == 0 ? cell.row() : cell.column();
      Cell to =
          tops.containsKey(lane)
              ? tops.get(lane).step(toward.opposite())
              : Stream.iterate(cell, grid::contains, next -> next.step(toward))
                  .reduce((a, b) -> b)
                  .orElseThrow();
      tops.put(lane, to);
      piled.set(to.row(), to.column(), 'A');
      distance += Math.abs(to.row() - cell.row()) + Math.abs(to.column() - cell.column());
    }
    Fall<Character> fall = CellGravity.withEmpty('.').toward(toward).settle(grid);
    assertEquals(List.of(piled.build(), distance), List.of(fall.grid(), fall.totalDistance()));
  }

  @Property(seed = "22", tries = 20)
  void bodiesFallAsTheyDoTickByTick(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    for (PlainGroups kind : PlainGroups.values()) {
      for (Direction toward : Direction.values()) {
        Grid<Character> sparse = random.grid(".AB#");
        Grid<Character> grid = sparse.with(random.cellsOf(sparse), '.');
        CellPredicate<Character> walls = random.oneOf(is('#'), none(), is('#').or(at(0, 0)));
        Region fixed = grid.select(walls);
        Gravity<Character> gravity =
            RigidGravity.withEmpty('.').fixed(walls).bodies(kind.grouping()).toward(toward);
        if (!kind.canMove(toward)) {
          assertThrows(IllegalArgumentException.class, () -> gravity.settle(grid));
          continue;
        }
        Ticks ticks = new Ticks(grid, toward, fixed, grid.select(none()));
        Map<Cell, Object> bodies = new HashMap<>();
        kind.split(grid, ticks.loose())
            .forEach(body -> body.forEach(cell -> bodies.put(cell, body.get(0))));

        ticks.run(1, bodies::get).assertMatches(gravity.step(grid));
        ticks.run(FOREVER, bodies::get).assertMatches(gravity.settle(grid));
      }
    }
  }

  @Property(seed = "23", tries = 600)
  void oneBodyDropsUntilItsNextStepIsBlocked(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> sparse = random.grid(".AB");
    Grid<Character> grid = sparse.with(random.cellsOf(sparse).union(random.cellsOf(sparse)), '.');
    Region body =
        random
            .cellsOf(grid)
            .intersection(
                Region.all(grid.rows(), grid.columns())
                    .translate(
                        -toward.rowStep() * grid.rows() / 2,
                        -toward.columnStep() * grid.columns() / 2));
    CellPredicate<Character> walls =
        random.oneOf(none(), is('B'), at(grid.rows() / 2, grid.columns() / 2));
    Region fixed = grid.select(walls);
    Region solid = grid.select(not(is('.'))).union(fixed).difference(body);
    IntFunction<Region> moved =
        by -> body.translate(by * toward.rowStep(), by * toward.columnStep());
    int clearance = 0;
    while (!body.isEmpty()
        && !body.intersects(fixed)
        && moved.apply(clearance + 1).size() == body.size()
        && !moved.apply(clearance + 1).intersects(solid)) {
      clearance++;
    }
    RigidGravity<Character> gravity = RigidGravity.withEmpty('.').toward(toward).fixed(walls);

    assertEquals(clearance, gravity.clearance(grid, body));
    new Ticks(grid, toward, solid.union(fixed), grid.select(none()))
        .run(clearance, cell -> "one body")
        .assertMatches(gravity.drop(grid, body));
  }

  /** Some of these falls are by whole words, and all end in the last word or the first. */
  @Property(seed = "30", tries = 400)
  void oneBodyDropsAcrossAnEmptyGrid(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    int distance = random.oneOf(4, 8, 63, 64, 65, 128);
    int down = distance * toward.rowStep();
    int right = distance * toward.columnStep();
    Grid<Character> piece = random.grid(random.between(1, 9), random.oneOf(3, 7, 15, 70), "ABC");
    int top = Math.max(0, -down);
    int left = Math.max(0, -right);
    Grid<Character> air =
        Grid.filled(piece.rows() + Math.abs(down), piece.columns() + Math.abs(right), '.');
    Grid<Character> grid = air.paste(top, left, piece);

    assertEquals(
        air.paste(top + down, left + right, piece),
        RigidGravity.withEmpty('.').toward(toward).drop(grid, grid.select(not(is('.')))).grid());
  }

  @Property(seed = "24", tries = 200)
  void linesFallAsTheyDoTickByTick(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> full = random.anyGrid();
    int pitch = random.between(2, 6);
    Grid<Character> grid =
        full.with(full.select(whereAt((r, c, v) -> r % pitch == 1 || c % (pitch + 1) == 1)), '.');
    Gravity<Character> gravity = LineGravity.withEmpty('.').toward(toward);
    Ticks ticks = new Ticks(grid, toward, grid.select(none()), grid.select(none()));
    ticks.runLines(1).assertMatches(gravity.step(grid));
    ticks.runLines(FOREVER).assertMatches(gravity.settle(grid));
  }
}
