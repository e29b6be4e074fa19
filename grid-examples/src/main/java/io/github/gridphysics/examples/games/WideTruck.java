package io.github.gridphysics.examples.games;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A truck that is several cells wide. Its <i>position</i> is its top left cell, and the flood fill
 * runs over the positions where it fits. So {@code blockers}, {@code chokepoints} and a {@code
 * Remover} would work with positions, not loads. The truck takes no portal or lift, and does not
 * turn.
 */
public final class WideTruck {
  private final int size;
  private final Topology topology;

  /** Sets up a truck of {@code size} by {@code size} cells, in a building. */
  public WideTruck(int size, Topology topology) {
    checkArgument(size >= 1, "size is %s, but must be at least 1", size);
    this.size = size;
    this.topology = topology;
  }

  /**
   * Returns the positions that it can drive to over the {@code free} cells, from beyond one side.
   */
  public Reach drive(Region free, Grid<Integer> costs, Direction side) {
    int rows = costs.rows();
    int columns = costs.columns();
    // Find the edge cells that have no wall: with nothing passable, exactly those are exposed.
    Region gates =
        FloodFill.<Integer>through(none()).fromSides(side).topology(topology).run(costs).exposed();
    Region positions =
        costs.select(whereAt((row, column, cost) -> fits(new Cell(row, column), free)));
    Topology.Builder steps = Topology.builder(rows, columns);
    for (Cell position : positions) {
      for (Direction way : Direction.values()) {
        if (!cellsAt(position).allMatch(cell -> isPlain(cell, way))) {
          steps.forbid(position, way);
        }
      }
    }
    return FloodFill.<Integer>through(in(positions))
        .fromDoors(
            whereAt(
                (row, column, cost) ->
                    cellsAt(new Cell(row, column)).filter(gates::contains).count() == size))
        .topology(steps.build())
        .costs(
            costs.fill(
                positions,
                (row, column) ->
                    cellsAt(new Cell(row, column)).mapToInt(costs::get).max().orElse(1)))
        .run(costs);
  }

  /**
   * The truck must not straddle a thin wall. Blocking steps is not enough, since no cell of it
   * crosses a wall that it drives along.
   */
  private boolean fits(Cell position, Region free) {
    return cellsAt(position).allMatch(free::contains)
        && cellsAt(position)
            .noneMatch(
                cell ->
                    (cell.row() > position.row() && isWall(cell, UP))
                        || (cell.column() > position.column() && isWall(cell, LEFT)));
  }

  private boolean isWall(Cell cell, Direction side) {
    return !isPlain(cell, side) && !isPlain(cell.step(side), side.opposite());
  }

  private boolean isPlain(Cell cell, Direction way) {
    return topology.step(cell, way).equals(Optional.of(cell.step(way)));
  }

  private Stream<Cell> cellsAt(Cell position) {
    return IntStream.range(0, size * size)
        .mapToObj(k -> new Cell(position.row() + k / size, position.column() + k % size));
  }
}
