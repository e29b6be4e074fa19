package io.github.gridphysics.examples.games;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;

/**
 * A truck that is several cells wide. Its <i>position</i> is its top left cell, so a flood fill
 * over the positions where it fits finds its routes. It does not turn, and its walls are whole
 * cells ({@code #}).
 *
 * @param shape the cells of the truck
 */
public record WideTruck(Region shape) {
  /** Creates a truck. The shape may be drawn with a margin. */
  public WideTruck {
    shape = shape.trim();
  }

  /** Returns the positions that the truck can drive to from one, and the routes to them. */
  public Reach drive(Grid<Character> floor, Cell start) {
    Region positions = floor.select(not(is('#'))).placements(shape);
    checkArgument(
        positions.contains(start), "start is %s, but the truck does not fit there", start);
    return FloodFill.<Character>through(in(positions)).from(at(start)).run(floor);
  }

  /** Returns all the ground that the truck can cover. */
  public Region ground(Grid<Character> floor, Cell start) {
    return drive(floor, start).reached().stamp(shape);
  }

  /** Marks the ground of a 2x2 truck, which cannot pass the narrow gap. */
  public static void main(String[] args) {
    Grid<Character> floor = Grid.of("...#..", "......", "...#..", "#..#..");
    Region ground = new WideTruck(Region.all(2, 2)).ground(floor, new Cell(0, 0));
    System.out.println("Before:\n" + floor + "\n\nAfter:\n" + floor.with(ground, 'o'));
  }
}
