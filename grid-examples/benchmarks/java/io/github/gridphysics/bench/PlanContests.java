package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.inColumns;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.reachability.RemovalPolicy.straightLane;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a plan costs under each option. The rival is the same in every row: one array search of the
 * yard, for a forklift on a two-way floor.
 */
final class PlanContests {
  private static final int ROWS = 40;
  private static final int COLUMNS = 60;
  private static final int YARDS = 16;
  private static final List<Cell> GATES = List.of(new Cell(0, 0), new Cell(ROWS - 1, COLUMNS - 1));

  private PlanContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    FloodFill<Integer> sides = FloodFill.through(is(0));
    FloodFill<Integer> gates = sides.fromDoors(in(Region.of(ROWS, COLUMNS, GATES)));
    Topology corner =
        Topology.builder(ROWS, COLUMNS).forbid(new Cell(0, COLUMNS - 1), LEFT).build();
    IntFunction<Grid<Integer>> full = PlanContests::bricks;
    all.put("Plan: two-way", () -> plans(full, gates, forklift()));
    all.put("Plan: one forbid", () -> plans(full, gates.topology(corner), forklift()));
    all.put("Plan: a range that never binds", () -> plans(full, gates.within(1000), forklift()));
    all.put(
        "Plan: one-way lanes",
        () -> plans(YardContests::yard, gates.topology(YardContests.lanes(true)), forklift()));
    all.put("Plan: your own policy", () -> plans(full, gates, forklift()::removable));
    all.put("Plan: two contacts", () -> plans(full, sides, exposedOn(2)));
    all.put("Plan: straight out, four sides", () -> plans(full, sides, straightLane()));
    all.put("Plan: straight out, one side", () -> plans(full, sides.fromSides(UP), straightLane()));
    all.put(
        "Plan: straight out, a row of doors",
        () -> plans(full, sides.fromDoors(inRows(0, 1)), straightLane()));
  }

  /** Returns a yard that is nine tenths full of containers of two cells, in staggered rows. */
  private static Grid<Integer> bricks(int seed) {
    Set<Integer> missing =
        new SplittableRandom(seed)
            .ints(ROWS * COLUMNS / 10, 1, ROWS * COLUMNS)
            .boxed()
            .collect(Collectors.toSet());
    Grid<Integer> ids =
        Grid.generate(ROWS, COLUMNS, (row, column) -> 1 + row * COLUMNS + (column + row % 2) / 2);
    return ids.with(ids.select(where(missing::contains)).union(Region.of(ROWS, COLUMNS, GATES)), 0);
  }

  private static Contest plans(
      IntFunction<Grid<Integer>> source, FloodFill<Integer> access, RemovalPolicy policy) {
    Remover<Integer> remover =
        Remover.withEmpty(0).fixed(is(-1)).bodies(Grouping.sameValue(FOUR)).access(access);
    List<Grid<Integer>> yards = IntStream.range(0, YARDS).mapToObj(source).toList();
    List<PlainYard> plain =
        yards.stream().map(yard -> new PlainYard(yard, YardContests.lanes(false), GATES)).toList();
    SplittableRandom random = new SplittableRandom(-1);
    CellPredicate<Integer> middle =
        CellPredicate.<Integer>where(id -> id > 0).and(inRows(15, 25)).and(inColumns(20, 40));
    List<Cell> wanted =
        yards.stream()
            .map(yard -> yard.select(middle))
            .map(cells -> Iterables.get(cells, random.nextInt(cells.size())))
            .toList();
    return new Contest(YARDS)
        .add("LIBRARY", i -> remover.digOut(yards.get(i), wanted.get(i), policy), null)
        .add("LOOP", i -> plain.get(i).digOut(wanted.get(i)), null);
  }
}
