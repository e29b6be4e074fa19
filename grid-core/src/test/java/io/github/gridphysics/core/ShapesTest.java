package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShapesTest {
  @Test
  void aShapeDoesNotFitThroughAWallOrTheFloor() {
    Region free = region("###/##.");
    Region piece = region(".##/..#");
    assertTrue(free.fits(piece, 0, -1));
    for (int[] place :
        new int[][] {{0, 0}, {0, -2}, {1, -1}, {0, Integer.MAX_VALUE}, {Integer.MIN_VALUE, 0}}) {
      assertFalse(free.fits(piece, place[0], place[1]));
    }
  }

  @Test
  void anEmptyShapeFitsEverywhereAndCoversNothing() {
    Region free = region("#./..");
    assertTrue(free.fits(Region.none(3, 3), -9, Integer.MAX_VALUE));
    assertEquals(region("##/##"), free.placements(Region.none(3, 3)));
    assertEquals(region("../.."), free.stamp(Region.none(3, 3)));
  }

  @Test
  void aCollisionTestAllocatesNothing() {
    Region free = Region.all(20, 10);
    Region piece = region("##/##");
    Allocation.assertAtMost(
        1000,
        () -> {
          int[] fits = {0};
          for (int k = 0; k < 10_000; k++) {
            fits[0] += free.fits(piece, k % 23, k % 11) ? 1 : 0;
          }
          return new ArrayList<>(List.of(fits));
        });
  }

  @Property(seed = "84")
  void shapesAgreeWithTryingEachCell(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid("#.");
    Region free = grid.select(is('#'));
    Grid<Character> box =
        Grid.filled(random.oneOf(1, 2, 3, 12), random.oneOf(1, 3, 4, 64, 70), '.');
    Region shape =
        Region.of(
            box.rows(),
            box.columns(),
            Stream.generate(() -> random.cellOf(box)).limit(random.between(1, 5)).toList());
    Predicate<Cell> fits =
        at ->
            shape.stream()
                .allMatch(
                    cell -> free.contains(at.row() + cell.row(), at.column() + cell.column()));

    assertEquals(Boards.cellsWhere(grid, fits), free.placements(shape));
    assertEquals(
        Boards.cellsWhere(
            grid,
            at ->
                shape.stream()
                    .anyMatch(
                        cell -> free.contains(at.row() - cell.row(), at.column() - cell.column()))),
        free.stamp(shape));
    for (int k = 0; k < 200; k++) {
      Cell at =
          new Cell(
              random.between(-box.rows(), grid.rows() + 1),
              random.between(-box.columns(), grid.columns() + 1));
      assertEquals(fits.test(at), free.fits(shape, at.row(), at.column()));
    }
  }

  @Test
  void aTrimmedPieceFindsItsPlacesAlongTheTop() {
    Region boxed = region("..../####/..../....");
    assertEquals(region("####"), boxed.trim());
    assertEquals(region("#.../...."), region("####/#...").placements(boxed.trim()));
    assertEquals(Region.none(1, 1), Region.none(3, 70).trim());
  }

  @Property(seed = "86")
  void trimmingRemovesJustTheMargin(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(".#");
    List<Cell> cells =
        Stream.generate(() -> random.cellOf(grid)).limit(random.between(1, 5)).toList();
    var rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
    var columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
    assertEquals(
        Region.of(
            rows.getMax() + 1 - rows.getMin(),
            columns.getMax() + 1 - columns.getMin(),
            cells.stream()
                .map(cell -> new Cell(cell.row() - rows.getMin(), cell.column() - columns.getMin()))
                .toList()),
        Region.of(grid.rows(), grid.columns(), cells).trim());
  }
}
