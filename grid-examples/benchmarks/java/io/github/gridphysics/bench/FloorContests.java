package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.github.tommyettinger.gand.Int2UndirectedGraph;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Fills and trips on a floor of 512 by 512, with thin walls, costs and diagonals. */
final class FloorContests {
  private static final int SIDE = 512;
  private static final int FAR = SIDE - 2;
  private static final FloodFill<Character> FILL = FloodFill.through(is('.')).from(at(1, 1));

  private FloorContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    all.put("Floor 512x512, fill past thin walls", FloorContests::thinWalls);
    all.put("Groups 1024x1024, thin walls", FloorContests::rooms);
    all.put("Floor 512x512, corner to corner, slow zones", () -> cheapest(9, 1, 0));
    all.put("Floor 512x512, corner to corner, octile", () -> cheapest(1, 70, 99));
    all.put("Floor 512x512, reversed, slow zones", () -> reversed(FILL.costs(slowZones())));
    all.put("Floor 512x512, reversed, octile", () -> reversed(FILL.diagonals(70, 99)));
    all.put("Floor 512x512, a trip of 20 steps", () -> trips(10));
    all.put("Floor 512x512, a trip of 100 steps", () -> trips(50));
    all.put("Floor 512x512, a trip of 800 steps", () -> trips(400));
  }

  /** Random obstacles inside a wall, with a clear staircase from corner to corner. */
  private static char[][] floor(double obstacles) {
    SplittableRandom random = new SplittableRandom(0);
    return Grids.toChars(
        Grid.generate(
            SIDE,
            SIDE,
            (r, c) ->
                r % (SIDE - 1) == 0
                        || c % (SIDE - 1) == 0
                        || (random.nextDouble() < obstacles && c - r != 0 && c - r != 1)
                    ? '#'
                    : '.'));
  }

  /**
   * Splits open ground that has a thin wall for every fourth cell, beside the same split with none.
   */
  private static Contest rooms() {
    Inputs in = new Inputs(1, random -> Inputs.noise(1024, 1024, ".........#", random));
    SplittableRandom random = new SplittableRandom(1);
    Topology.Builder walls = Topology.builder(1024, 1024);
    for (int k = 0; k < 1024 * 1024 / 4; k++) {
      walls.wall(
          new Cell(random.nextInt(1024), random.nextInt(1024)),
          random.nextBoolean() ? RIGHT : DOWN);
    }
    Grouping<Character> plain = Grouping.sameValue(FOUR);
    Grouping<Character> walled = plain.topology(walls.build());
    return in.contest()
        .add("LIBRARY", i -> walled.split(in.grid(i), is('.')), null)
        .add("NO_OPTIONS", i -> plain.split(in.grid(i), is('.')), null);
  }

  private static Contest thinWalls() {
    char[][] floor = floor(0);
    SplittableRandom random = new SplittableRandom(1);
    Topology.Builder walls = Topology.builder(SIDE, SIDE);
    for (int k = 0; k < SIDE * SIDE / 2; k++) {
      walls.wall(
          new Cell(random.nextInt(8, SIDE), random.nextInt(SIDE)),
          random.nextBoolean() ? RIGHT : DOWN);
    }
    Topology topology = walls.build();
    Grid<Character> grid = Grid.copyOf(floor);
    byte[] ways = new byte[SIDE * SIDE];
    List<Direction> order = List.of(UP, LEFT, RIGHT, DOWN);
    for (Cell cell : grid.select(is('.'))) {
      for (int k = 0; k < order.size(); k++) {
        ways[cell.row() * SIDE + cell.column()] |=
            (byte)
                (topology.step(cell, order.get(k)).filter(to -> grid.get(to) == '.').isPresent()
                    ? 1 << k
                    : 0);
      }
    }
    FloodFill<Character> fill = FILL.topology(topology);
    PlainFloors plain = new PlainFloors(floor);
    return new Contest(1)
        .add("LIBRARY", i -> fill.run(grid).reached().size(), size -> size)
        .add("LOOP", i -> plain.fill(SIDE + 1, ways), size -> size);
  }

  private static Contest cheapest(int highestCost, int straight, int corner) {
    char[][] floor = floor(0.15);
    int[] costs = new SplittableRandom(1).ints(SIDE * SIDE, 1, highestCost + 1).toArray();
    FloodFill<Character> fill =
        corner > 0
            ? FILL.diagonals(straight, corner)
            : FILL.costs(Grid.generate(SIDE, SIDE, (r, c) -> costs[r * SIDE + c]));
    Grid<Character> grid = Grid.copyOf(floor);
    PlainFloors plain = new PlainFloors(floor);
    return new Contest(1)
        .add("LIBRARY", i -> fill.run(grid).distance(FAR, FAR), total -> total)
        .add(
            "LOOP",
            i -> plain.cheapest(SIDE + 1, FAR * SIDE + FAR, costs, straight, corner),
            total -> total);
  }

  private static Grid<Integer> slowZones() {
    SplittableRandom random = new SplittableRandom(1);
    return Grid.generate(SIDE, SIDE, (r, c) -> random.nextInt(1, 10));
  }

  /** One trip from corner to corner, found from its goal and from its start. */
  private static Contest reversed(FloodFill<Character> forward) {
    Grid<Character> grid = Grid.copyOf(floor(0.15));
    FloodFill<Character> backward = forward.from(at(FAR, FAR)).reversed(true);
    return new Contest(1)
        .add("LIBRARY", i -> backward.run(grid).distance(1, 1), total -> total)
        .add("FORWARD", i -> forward.run(grid).distance(FAR, FAR), total -> total);
  }

  /**
   * Each trip goes so many cells down and as many to the right. The graph for A* is built
   * beforehand.
   */
  private static Contest trips(int cells) {
    char[][] floor = floor(0.15);
    int[] starts = new SplittableRandom(1).ints(64, 1, FAR - cells).toArray();
    Grid<Character> grid = Grid.copyOf(floor);
    PlainFloors plain = new PlainFloors(floor);
    Int2UndirectedGraph graph = new Int2UndirectedGraph(floor, '.', 1f);
    graph.connectAdjacent(null, false);
    return new Contest(starts.length)
        .add(
            "LIBRARY",
            i ->
                FILL.from(at(starts[i], starts[i]))
                    .run(grid)
                    .distance(starts[i] + cells, starts[i] + cells),
            steps -> steps)
        .add(
            "LOOP",
            i -> plain.trip(starts[i] * (SIDE + 1), (starts[i] + cells) * (SIDE + 1)),
            steps -> steps)
        .add(
            "GAND",
            i ->
                graph
                        .algorithms()
                        .findShortestPath(
                            new PointI2(starts[i], starts[i]),
                            new PointI2(starts[i] + cells, starts[i] + cells),
                            (a, b) -> Math.abs(a.x - b.x) + Math.abs(a.y - b.y))
                        .size()
                    - 1,
            steps -> steps);
  }
}
