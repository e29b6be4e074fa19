package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.inColumns;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.onBorder;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.math.IntMath;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each operation on grids against its definition, cell by cell. */
class GridPropertiesTest {
  @Property(seed = "2")
  void packingKeepsEveryValue(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<?> size = random.anyGrid();
    int kinds = random.oneOf(1, 2, 3, 9, 200, 5000);
    int[][] cells = new int[size.rows()][size.columns()];
    for (int[] row : cells) {
      Arrays.setAll(row, column -> random.between(0, kinds) - 1);
    }
    Grid<Integer> grid = Grid.copyOf(cells);
    assertCells(size.rows(), size.columns(), (r, c) -> cells[r][c], grid);
    assertArrayEquals(cells, Grids.toInts(grid));
    ImmutableMultiset<Integer> values =
        ImmutableMultiset.copyOf(Arrays.stream(cells).flatMapToInt(Arrays::stream).iterator());
    assertEquals(values.entrySet().asList(), grid.values().entrySet().asList());
  }

  @Property(seed = "3")
  void motionsMoveEveryCell(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.anyGrid();
    int rows = grid.rows();
    int columns = grid.columns();
    assertCells(columns, rows, (r, c) -> grid.get(c, r), grid.transpose());
    assertCells(rows, columns, (r, c) -> grid.get(rows - 1 - r, c), grid.flipVertically());
    assertCells(rows, columns, (r, c) -> grid.get(r, columns - 1 - c), grid.flipHorizontally());
    Cell corner = random.cellOf(grid);
    int height = random.between(0, rows - corner.row()) + 1;
    int width = random.between(0, columns - corner.column()) + 1;
    assertCells(
        height,
        width,
        (r, c) -> grid.get(corner.row() + r, corner.column() + c),
        grid.crop(corner.row(), corner.column(), height, width));
  }

  @Property(seed = "4")
  void editsChangeOnlyTheirCells(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.anyGrid();
    Region cells = random.cellsOf(grid);
    Cell first = random.cellOf(grid);
    Cell second = random.cellOf(grid);
    char value = random.oneOf('.', 'A', '?');
    assertEdit(grid, cell -> cell.equals(first) ? value : grid.get(cell), grid.with(first, value));
    assertEdit(
        grid, cell -> cells.contains(cell) ? value : grid.get(cell), grid.with(cells, value));
    assertEdit(
        grid,
        cell -> cells.contains(cell) ? (char) cell.column() : grid.get(cell),
        grid.fill(cells, (r, c) -> (char) c));
    assertEdit(
        grid,
        cell -> grid.get(cell.equals(first) ? second : cell.equals(second) ? first : cell),
        grid.swap(first, second));
    assertEdit(grid, cell -> (char) (grid.get(cell) / 3), grid.map(v -> (char) (v / 3)));
  }

  @Property(seed = "5")
  void pasteCopiesTheSelectedCells(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.anyGrid();
    Grid<Character> patch = random.anyGrid();
    int down = random.between(-patch.rows(), grid.rows());
    int right = random.between(-patch.columns(), grid.columns());
    Region only =
        random
            .cellsOf(patch)
            .intersection(
                Boards.cellsWhere(
                    patch,
                    cell -> grid.contains(new Cell(cell.row() + down, cell.column() + right))));
    assertEdit(
        grid,
        cell -> {
          Cell source = new Cell(cell.row() - down, cell.column() - right);
          return only.contains(source) ? patch.get(source) : grid.get(cell);
        },
        grid.paste(down, right, patch, in(only)));
  }

  @Property(seed = "6", tries = 30)
  void valuesComeAndGoOverALongGame(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    int[][] cells = new int[2][3];
    Grid<Integer> grid = Grid.copyOf(cells);
    Grid.Builder<Integer> builder = grid.toBuilder();
    for (int turn = 0; turn < 200; turn++) {
      Cell cell = random.cellOf(grid);
      int value = random.oneOf(0, turn, turn);
      cells[cell.row()][cell.column()] = value;
      grid = grid.with(cell, value);
      builder.set(cell.row(), cell.column(), value);
      assertCells(2, 3, (r, c) -> cells[r][c], grid);
      assertCells(2, 3, builder::get, grid);
      assertCells(2, 3, grid::get, builder.build());
    }
  }

  /**
   * Palettes on both sides of the sizes at which they stop keeping spare values, and start new
   * pages.
   */
  @Property(seed = "16", tries = 20)
  void everyPieceMayHaveAnIdentity(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    int columns = random.oneOf(15, 17, 63, 65, 319, 321, 2049);
    int[] ids = IntStream.range(1000, 1000 + columns).toArray();
    Grid<Integer> grid = Grid.copyOf(new int[][] {ids});
    for (int turn = 0; turn < 40; turn++) {
      int column = random.between(0, columns);
      ids[column] = random.oneOf(-1000 - turn, ids[random.between(0, columns)], ids[0]);
      grid = grid.with(0, column, ids[column]);
      assertCells(1, columns, (r, c) -> ids[c], grid);
    }
  }

  @Property(seed = "7")
  void predicatesSelectWhatTheyName(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.anyGrid();
    char value = random.oneOf('.', 'A', 'B', '?');
    int from = random.between(-2, 70);
    int to = from + random.between(0, 140);
    assertSelects(grid, is(value), cell -> grid.get(cell) == value);
    assertSelects(grid, not(is(value)), cell -> grid.get(cell) != value);
    assertSelects(
        grid, anyOf('A', value), cell -> grid.get(cell) == 'A' || grid.get(cell) == value);
    assertSelects(grid, where(v -> v % 3 != 0), cell -> grid.get(cell) % 3 != 0);
    assertSelects(
        grid,
        whereAt((r, c, v) -> (r + 2 * c + v) % 3 == 0),
        cell -> (cell.row() + 2 * cell.column() + grid.get(cell)) % 3 == 0);
    assertSelects(
        grid,
        inRows(from, to).or(is(value)),
        cell -> cell.row() >= from && cell.row() < to || grid.get(cell) == value);
    assertSelects(grid, inColumns(from, to), cell -> cell.column() >= from && cell.column() < to);
    assertSelects(
        grid,
        onBorder().and(is(value)),
        cell -> grid.get(cell) == value && !FOUR.around(cell).stream().allMatch(grid::contains));
  }

  private static void assertSelects(
      Grid<Character> grid, CellPredicate<Character> cells, Predicate<Cell> plain) {
    assertEquals(Boards.cellsWhere(grid, plain), grid.select(cells), cells::toString);
  }

  private static void assertEdit(
      Grid<?> before, Function<Cell, Character> expected, Grid<Character> after) {
    assertCells(before.rows(), before.columns(), (r, c) -> expected.apply(new Cell(r, c)), after);
  }

  /** Also checks that the grid keeps no more values and planes than it may. */
  private static <T> void assertCells(
      int rows, int columns, CellFunction<T> expected, Grid<T> grid) {
    Set<T> values = new HashSet<>();
    for (Cell cell : Region.all(rows, columns)) {
      assertEquals(expected.apply(cell.row(), cell.column()), grid.get(cell));
      values.add(grid.get(cell));
    }
    Grid<T> fresh = Grid.generate(rows, columns, expected);
    assertEquals(fresh, grid);
    assertEquals(fresh.hashCode(), grid.hashCode());
    assertEquals(values, grid.values().elementSet());
    assertEquals(fresh.toString(), grid.toString());
    PackedGrid<T> packed = PackedGrid.from(grid);
    int kept = packed.palette().size();
    assertTrue(kept == values.size() || (kept <= 16 && rows * columns <= 2048), kept + " values");
    assertEquals(IntMath.log2(kept, RoundingMode.CEILING), packed.planes().length);
  }

  @Property(seed = "88")
  void aBuilderThatIsKeptHasJustTheValuesOfItsCells(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> start = random.anyGrid();
    Grid.Builder<Character> builder = start.toBuilder();
    char[][] cells = Grids.toChars(start);
    for (int tick = 0; tick < 12; tick++) {
      for (int edits = random.oneOf(0, 1, 3, 80); edits > 0; edits--) {
        Cell cell = random.cellOf(start);
        char value = (char) random.between('A', 'A' + random.oneOf(2, 40, 900));
        cells[cell.row()][cell.column()] = value;
        builder.set(cell.row(), cell.column(), value);
      }
      Grid<Character> built = builder.build();
      assertEquals(Grid.copyOf(cells), built);
      assertEquals(
          built.values().elementSet(), Set.copyOf(PackedGrid.from(built).palette().toList()));
    }
  }
}
