import static io.github.gridphysics.core.CellPredicate.*;
import static io.github.gridphysics.core.Direction.*;
import static io.github.gridphysics.reachability.RemovalPolicy.*;

import io.github.gridphysics.core.*;
import io.github.gridphysics.gravity.*;
import io.github.gridphysics.reachability.*;
import java.util.*;

public class MyPaths {
  static final Grid<Character> MAP = Grid.of(
      "S...#...",
      ".~~.#.#.",
      ".~~...#G");

  static Reach toGoal(Grid<Character> map) {
    return FloodFill.through(not(is('#')))
        .from(is('G'))
        .costs(map.map(cell -> cell == '~' ? 5 : 1))
        .reversed(true)
        .run(map);
  }

  static char arrow(Cell from, Cell to) {
    return to.row() > from.row() ? 'v'
        : to.row() < from.row() ? '^'
        : to.column() > from.column() ? '>' : '<';
  }

  static Region buildable(Grid<Character> map) {
    Region chokepoints = toGoal(map).chokepoints(map.select(is('S')));
    return map.select(anyOf('.', '~')).difference(chokepoints);
  }

  static final Grid<Character> YARD = Grid.of(
      "......",
      ".AAAA.",
      ".BTTC.",
      ".BDDCE",
      "......");
  static final FloodFill<Character> WAY_IN =
      FloodFill.through(is('.')).fromDoors(at(0, 0)).topology(lanes());
  static final Remover<Character> TRUCK = Remover.withEmpty('.')
      .access(WAY_IN).bodies(Grouping.sameValue(Neighborhood.FOUR));

  static Topology lanes() {
    var lanes = Topology.builder(5, 6);
    for (int column = 1; column < 6; column++) {
      lanes.forbid(new Cell(0, column), LEFT).forbid(new Cell(4, column - 1), RIGHT);
    }
    return lanes.build();
  }

  static void fetch(Grid<Character> yard, Cell wanted) {
    Removal<Character> plan = TRUCK.digOut(yard, wanted, forklift()).orElseThrow();
    for (int step = 0; step < plan.steps(); step++) {
      Cell load = plan.removedCells(step).get(0);
      Trip trip = TRUCK.trip(yard, load).orElseThrow();
      System.out.println(yard.get(load) + ": " + trip.in().size() + " cells in, " + trip.out().size() + " out");
      yard = yard.with(plan.removed(step), '.');
    }
  }

  static boolean isSafe(Grid<Character> yard, Region place) {
    Region wanted = TRUCK.remove(yard, all(), forklift()).removed().union(place);
    Region fetchable = TRUCK.remove(yard.with(place, 'N'), all(), forklift()).removed();
    return wanted.difference(fetchable).isEmpty();
  }

  public static void main(String[] args) {
    Grid<Character> yard = YARD.with(YARD.select(anyOf('B', 'D', 'E')), '.');
    Region shape = Region.all(1, 2);
    List<Cell> safe = yard.select(is('.')).placements(shape).stream()
        .filter(corner -> isSafe(yard, yard.select(at(corner)).stamp(shape)))
        .toList();
    System.out.println(yard.with(Region.of(5, 6, safe), '+'));

    Grid<Character> stack = Grid.of(".DE", "BBE", "ACC");
    var crane = TRUCK.access(FloodFill.through(is('.')).fromSides(UP));
    System.out.println("Lifts to get A: " + crane.digOut(stack, new Cell(2, 0), straightLane()).orElseThrow().steps());
    System.out.println(RigidGravity.withEmpty('.').settle(crane.remove(stack, is('B'), crane()).grid()).grid());
  }
}
