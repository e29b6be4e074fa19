package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FramesTest {
  @Test
  void bodiesThatTouchOnTheWayStayApart() {
    assertEquals(
        Stream.of(
                ".A/../A./A./#.",
                "../.A/A./A./#.",
                "../../AA/A./#.",
                "../../A./AA/#.",
                "../../A./A./#A")
            .map(Boards::board)
            .toList(),
        RigidGravity.withEmpty('.').fixed(is('#')).settle(board(".A/../A./A./#.")).frames());
  }

  @Test
  void ifNothingMovesThereIsOneFrame() {
    assertEquals(List.of(board("./A")), CellGravity.withEmpty('.').settle(board("./A")).frames());
  }

  @Test
  void aFrameCostsNoPathForEachCell() {
    Grid<Character> sky =
        Grid.generate(4000, 10, (row, column) -> row < 100 ? 'A' : row == 2000 ? '_' : '.');
    List<Grid<Character>> frames = CellGravity.withEmpty('.').holes(is('_')).settle(sky).frames();
    assertEquals(3900, frames.size());
    Allocation.assertAtMost(200_000, () -> frames.get(3000));
    assertThrows(UnsupportedOperationException.class, frames::clear);
    assertThrows(IndexOutOfBoundsException.class, () -> frames.get(3900));
  }

  @Property(seed = "87", tries = 400)
  void eachCellIsWhereItsPathPutsIt(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.oneOf(1, 5, 9, 18), random.oneOf(1, 6, 65), "..AB#_");
    CellGravity<Character> cells =
        CellGravity.withEmpty('.').fixed(is('#')).holes(is('_')).toward(toward);
    SlideGravity<Character> sand = SlideGravityTest.SAND.toward(toward);
    Topology walls =
        Topology.builder(grid.rows(), grid.columns()).wall(random.cellOf(grid), toward).build();
    CellFunction<Character> gems = (row, column) -> (char) ('a' + random.between(0, 20));
    Fall<Character> fall =
        random
            .<Supplier<Fall<Character>>>oneOf(
                () -> cells.settle(grid),
                () -> sand.settle(grid),
                () -> sand.topology(random.topology(grid)).step(grid),
                () -> Refiller.of(cells).refill(grid, gems),
                () -> Refiller.of(sand).refill(grid, gems),
                () -> Refiller.of(sand.topology(walls)).refill(grid, gems),
                () -> LineGravity.withEmpty('.').toward(toward).settle(grid),
                () -> RigidGravity.withEmpty('.').toward(toward).settle(grid),
                () -> RigidGravity.withEmpty('.').toward(toward).drop(grid, grid.select(is('A'))))
            .get();
    List<Move> moves = Stream.concat(fall.moves().stream(), fall.arrivals().stream()).toList();
    List<List<Cell>> paths = moves.stream().map(Move::path).toList();
    Grid<Character> still =
        grid.with(
            Region.of(grid.rows(), grid.columns(), Lists.transform(fall.moves(), Move::from)), '.');

    List<Grid<Character>> expected = new ArrayList<>();
    for (int tick = 0; tick < paths.stream().mapToInt(List::size).max().orElse(1); tick++) {
      Grid.Builder<Character> frame = still.toBuilder();
      for (int k = 0; k < moves.size(); k++) {
        Cell at = paths.get(k).get(Math.min(tick, paths.get(k).size() - 1));
        if (moves.get(k).entersAt() <= tick) {
          frame.set(at.row(), at.column(), fall.grid().get(moves.get(k).to()));
        }
      }
      expected.add(frame.build());
    }
    assertEquals(expected, fall.frames());
    assertEquals(grid, expected.get(0));
  }
}
