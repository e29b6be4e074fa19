package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.HEX_EVEN_ROWS;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Seeded;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Reversed fills, flow fields, nearest targets and straight routes. */
class TowardGoalTest {
  private static final FloodFill<Character> FLOOR = FloodFill.through(is('.'));

  @Test
  void aReversedFillPaysForTheGoalAndNotForTheFirstCell() {
    FloodFill<Character> fill = FLOOR.from(at(0, 2)).costs(Grid.copyOf(new int[][] {{9, 1, 1}}));
    assertEquals(10, fill.run(board("...")).distance(0, 0));
    assertEquals(2, fill.reversed(true).run(board("...")).distance(0, 0));
    assertEquals(10, fill.reversed(true).reversed(false).run(board("...")).distance(0, 0));
  }

  @Test
  void aFlowFieldKeepsToOneWaySteps() {
    Topology oneWay = Topology.builder(2, 2).forbid(new Cell(0, 0), RIGHT).build();
    Reach field = FLOOR.from(at(0, 1)).topology(oneWay).reversed(true).run(board("../.."));
    assertEquals(Optional.of(new Cell(1, 0)), field.towardStart(new Cell(0, 0)));
    assertEquals(Optional.empty(), field.towardStart(new Cell(0, 1)));
    assertEquals(
        List.of(new Cell(1, 0), new Cell(1, 1), new Cell(0, 1)), field.route(new Cell(1, 0)));
    assertThrows(IndexOutOfBoundsException.class, () -> field.towardStart(new Cell(2, 0)));
  }

  @Test
  void forbidOnTheEdgeMakesAnEntranceThatIsNoExit() {
    FloodFill<Character> fill =
        FLOOR.fromSides(LEFT).topology(Topology.builder(1, 2).forbid(new Cell(0, 0), LEFT).build());
    assertEquals(region("##"), fill.run(board("..")).reached());
    assertEquals(region(".."), fill.reversed(true).run(board("..")).reached());
  }

  @Test
  void aStraightLaneOutNeedsPlainStepsFromTheLoad() {
    Topology aisles =
        Topology.builder(2, 2).forbid(new Cell(0, 1), LEFT).forbid(new Cell(1, 0), RIGHT).build();
    Remover<Character> remover =
        Remover.withEmpty('.').access(FLOOR.fromSides(LEFT).topology(aisles).reversed(true));
    assertEquals(board(".A/.."), remover.remove(board(".A/.A"), is('A'), straightLane()).grid());
  }

  @Test
  void aStraightRouteFollowsTheLine() {
    Reach reach = FLOOR.from(at(0, 0)).run(Grid.filled(3, 5, '.'));
    assertEquals(region("#####/....#/....#"), Region.of(3, 5, reach.route(new Cell(2, 4))));
    assertEquals(region("##.../.###./...##"), Region.of(3, 5, reach.straightRoute(new Cell(2, 4))));
  }

  @Property(seed = "70", tries = 100)
  void aStraightRouteOnOpenHexagonsStaysWithinACellOfTheLine(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> open = Grid.filled(13, 13, '.');
    boolean odd = random.oneOf(false, true);
    Cell start = random.cellOf(open);
    Cell end = random.cellOf(open);
    Reach reach = FLOOR.from(at(start)).neighborhood(odd ? HEX_ODD_ROWS : HEX_EVEN_ROWS).run(open);
    ToDoubleFunction<Cell> x = cell -> cell.column() + ((cell.row() % 2 == 1) == odd ? 0.5 : 0);
    ToDoubleFunction<Cell> y = cell -> cell.row() * Math.sqrt(0.75);
    Line2D line =
        new Line2D.Double(
            x.applyAsDouble(start),
            y.applyAsDouble(start),
            x.applyAsDouble(end),
            y.applyAsDouble(end));
    List<Cell> route = reach.straightRoute(end);
    assertEquals(reach.distance(end) + 1, route.size());
    for (Cell cell : route) {
      assertTrue(
          line.ptSegDist(x.applyAsDouble(cell), y.applyAsDouble(cell)) < 0.51, route::toString);
    }
  }

  @Test
  void nearestWorksPastAnOverflowAndChecksItsRegion() {
    Reach reach =
        FLOOR.from(at(0, 0)).costs(Grid.filled(1, 4, Integer.MAX_VALUE)).run(board("...."));
    assertEquals(Optional.of(new Cell(0, 2)), reach.nearest(region("..##")));
    assertEquals(Optional.empty(), reach.nearest(region("....")));
    assertThrows(IllegalArgumentException.class, () -> reach.nearest(region("#")));
  }

  @Test
  void nearestSearchesOnlyAsFarAsItsTarget() {
    Grid<Character> map = Grid.filled(2000, 2000, '.');
    Region targets = Region.of(2000, 2000, new Cell(0, 0), new Cell(1010, 1010));
    for (FloodFill<Character> fill : List.of(FLOOR, FLOOR.diagonals(70, 99).reversed(true))) {
      Allocation.assertAtMost(
          2 * 2000 * 2000, () -> fill.from(at(1000, 1000)).run(map).nearest(targets).orElseThrow());
    }
  }
}
