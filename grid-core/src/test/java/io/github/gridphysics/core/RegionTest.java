package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RegionTest {
  @Test
  void aCellIsNotItsOwnNeighbor() {
    assertEquals(region(".#../#.#./.#.."), region("..../.#../....").neighbors(FOUR));
  }

  @Test
  void cellsThatLeaveTheGridAreDropped() {
    assertEquals(region("../.#"), region("##/##").translate(1, 1));
    assertEquals(region("../.."), region("##/##").translate(Integer.MIN_VALUE, Integer.MAX_VALUE));
  }

  @Property(seed = "8")
  void operationsAgreeWithTheirDefinitions(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(".#");
    Region a = grid.select(is('#'));
    Region b = random.cellsOf(grid);
    int down = random.between(-grid.rows(), grid.rows() + 1);
    int right = random.between(-grid.columns(), grid.columns() + 1);
    List<Cell> cells = Boards.cells(grid).stream().filter(cell -> grid.get(cell) == '#').toList();

    assertEquals(cells, a.stream().toList());
    assertEquals(cells.size(), a.size());
    assertEquals(cells.isEmpty(), a.isEmpty());
    assertEquals(cells.stream().anyMatch(b::contains), a.intersects(b));
    assertEquals(Boards.cellsWhere(grid, cell -> a.contains(cell) || b.contains(cell)), a.union(b));
    assertEquals(
        Boards.cellsWhere(grid, cell -> a.contains(cell) && b.contains(cell)), a.intersection(b));
    assertEquals(
        Boards.cellsWhere(grid, cell -> a.contains(cell) && !b.contains(cell)), a.difference(b));
    assertEquals(Boards.cellsWhere(grid, cell -> !a.contains(cell)), a.complement());
    assertEquals(
        Boards.cellsWhere(grid, cell -> a.contains(cell.row() - down, cell.column() - right)),
        a.translate(down, right));
  }

  @Property(seed = "9")
  void neighborsAreCounted(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(".#");
    Region cells = grid.select(is('#'));
    Neighborhood neighborhood = random.neighborhood();
    int atLeast = random.between(1, 10);
    assertEquals(
        Boards.cellsWhere(
            grid,
            cell -> neighborhood.around(cell).stream().filter(cells::contains).count() >= atLeast),
        cells.neighbors(neighborhood, atLeast));
  }

  @Test
  void aRayEndsOnTheFirstCellThatStopsIt() {
    assertEquals(region("##.##.."), region("..#....").rays(region(".###.##"), LEFT, RIGHT));
    assertThrows(IllegalArgumentException.class, () -> region("#").rays(region("#")));
  }

  @Property(seed = "17")
  void raysAgreeWithWalkingThem(@ForAll long seed, @ForAll Direction one, @ForAll Direction other) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(".#");
    Region from = random.cellsOf(grid).intersection(random.cellsOf(grid));
    Set<Cell> lit = new HashSet<>();
    for (Direction way : List.of(one, other)) {
      for (Cell cell : from) {
        do {
          cell = cell.step(way);
          lit.add(cell);
        } while (grid.contains(cell) && grid.get(cell) == '.');
      }
    }
    assertEquals(
        Boards.cellsWhere(grid, lit::contains), from.rays(grid.select(is('.')), one, other));
  }

  @Test
  void aCellIsAddedOrTakenAway() {
    assertEquals(
        region(".#"),
        region("#.")
            .with(new Cell(0, 1))
            .with(new Cell(0, 1))
            .without(new Cell(0, 0))
            .without(new Cell(0, 0)));
    assertThrows(IndexOutOfBoundsException.class, () -> region("#.").without(new Cell(0, 2)));
  }
}
