package io.github.gridphysics.examples.cli;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.examples.games.FloorPlan;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The manual's animations of boards with a topology, on which walls, portals and arrows are drawn.
 */
final class TopologyAnimations {
  private TopologyAnimations() {}

  /** Two streams turn a corner, go through portals, and slide off a thin floor. */
  static Animation topology() {
    Grid<Character> level = Grid.of("...._...", "...._...", "__.._...", "__.._...", "_____...");
    Grid<Direction> flow = Grid.generate(5, 8, (row, column) -> row + column < 3 ? RIGHT : DOWN);
    Topology topology =
        Topology.builder(5, 8)
            .portal(new Cell(3, 2), DOWN, new Cell(0, 5))
            .portal(new Cell(3, 3), DOWN, new Cell(0, 6))
            .wall(new Cell(1, 6), DOWN)
            .build();
    Fall<Character> fall =
        Refiller.of(SlideGravity.withEmpty('.').holes(is('_')).topology(topology).flow(flow))
            .refill(level, (row, column) -> column > 0 ? 'C' : row == 0 ? 'A' : 'B');
    List<BoardPainter.Mark> marks = new ArrayList<>();
    for (Cell cell : level.select(is('.'))) {
      marks.add(new BoardPainter.Mark(cell, flow.get(cell), Colours.ARROW, /* arrow= */ true));
      Optional<Cell> below = topology.step(cell, DOWN);
      if (below.isEmpty() && level.contains(cell.step(DOWN))) {
        marks.add(bar(cell, DOWN, Colours.WALL));
      }
      below
          .filter(to -> !to.equals(cell.step(DOWN)))
          .ifPresent(
              to ->
                  marks.addAll(
                      List.of(bar(cell, DOWN, Colours.PORTAL), bar(to, UP, Colours.PORTAL))));
    }
    Animation animation = new Animation(level, /* lettered= */ false, marks);
    animation.move(level, '.', fall.moves(), fall.arrivals(), fall.grid());
    return animation;
  }

  private static BoardPainter.Mark bar(Cell cell, Direction side, int colour) {
    return new BoardPainter.Mark(cell, side, colour, /* arrow= */ false);
  }

  /**
   * A forklift takes the lift to the load that blocks T, and then to T. Each time it must leave by
   * the slow zone.
   */
  static Animation routes() {
    FloorPlan plan = FloorPlan.twoStoreys();
    Grid<Character> stock = FloorPlan.STOCK;
    List<BoardPainter.Mark> marks =
        new ArrayList<>(
            List.of(
                bar(new Cell(0, 5), RIGHT, Colours.PORTAL),
                bar(new Cell(0, 7), LEFT, Colours.PORTAL)));
    for (int column = 1; column < 5; column++) {
      marks.add(bar(new Cell(1, column), DOWN, Colours.WALL));
      marks.add(
          new BoardPainter.Mark(new Cell(0, column), RIGHT, Colours.ARROW, /* arrow= */ true));
      marks.add(new BoardPainter.Mark(new Cell(3, column), LEFT, Colours.ARROW, /* arrow= */ true));
    }
    Region slow = Region.of(stock.rows(), stock.columns(), new Cell(1, 5), new Cell(2, 5));
    Cell target = new Cell(1, 9);
    Animation animation = new Animation(stock.with(slow, '~'), /* lettered= */ true, marks);
    for (Cell load :
        Iterables.concat(plan.moveFirst(stock, target).orElseThrow(), List.of(target))) {
      List<Cell> in = new ArrayList<>(plan.survey(stock).route(load));
      in.set(in.size() - 1, in.get(in.size() - 2));
      in.add(0, in.get(0).step(LEFT));
      animation.tween(stock.with(slow, '~'), List.of(new Animation.Tween('*', in)));
      List<Cell> out = new ArrayList<>(List.of(load));
      out.addAll(plan.routeOut(stock, in.get(in.size() - 1)));
      out.add(in.get(0));
      List<Cell> ahead = new ArrayList<>(out.subList(1, out.size()));
      Animation.Tween carried = new Animation.Tween(stock.get(load), out);
      stock = stock.with(load, '.');
      animation.tween(stock.with(slow, '~'), List.of(carried, new Animation.Tween('*', ahead)));
    }
    return animation;
  }
}
