package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Merger;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Reach;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;

/** The contests of swaps, refill, merging, pushing, sand and routes. */
final class RuleContests {
  private static final int SIDE = 1024;
  private static final CellGravity<Character> GRAVITY = CellGravity.withEmpty('.');
  private static final FloodFill<Character> FILL = FloodFill.through(is('.'));

  private RuleContests() {}

  static Contest swaps() {
    CellPredicate<Character> gems = all();
    LineMatcher<Character> threes = LineMatcher.of(gems, FOUR, 3);
    return TurnContests.boards(9, 9, "ABCDEF")
        .race(grid -> threes.swaps(grid, gems).size(), cells -> PlainRules.swaps(cells).size());
  }

  static Contest refill() {
    Refiller<Character> refiller = Refiller.of(GRAVITY);
    return TurnContests.boards(9, 9, ".ABCDEF")
        .race(
            grid -> refiller.refill(grid, (row, column) -> PlainRules.gem(column)).grid(),
            PlainRules::refill);
  }

  static Contest merge() {
    Merger<Character> merger =
        Merger.of(GRAVITY, Character::equals, (front, back) -> (char) (front + 1)).toward(LEFT);
    return TurnContests.boards(4, 4, ".ABCD")
        .race(grid -> merger.settle(grid).grid(), PlainRules::merge);
  }

  static Contest push() {
    Pusher<Character> pusher = Pusher.withEmpty('.').fixed(is('#'));
    Cell keeper = new Cell(25, 25);
    return new Inputs(
            256,
            random ->
                PlainTurns.with(
                    PlainTurns.with(Inputs.noise(50, 50, "...#OOOO", random), 25, 25, 'P'),
                    49,
                    25,
                    '#'))
        .race(
            grid -> pusher.push(grid, keeper, DOWN).grid(),
            cells -> PlainRules.push(cells, 25, 25));
  }

  /** The sweep follows another rule, so the two are checked only for keeping all the grains. */
  static Contest sand() {
    SlideGravity<Character> sand = SlideGravity.withEmpty('.').fixed(is('#'));
    Inputs in =
        new Inputs(
            1,
            random -> {
              Grid<Character> grid =
                  Grid.copyOf(Inputs.noise(512, 512, "AAAAABBBBB#.........", random));
              for (int tick = 0; tick < 20; tick++) {
                grid = sand.step(grid).grid();
              }
              return Grids.toChars(grid);
            });
    char[][] scratch = PlainGravity.copy(in.chars(0));
    return in.contest()
        .add("LIBRARY", i -> sand.step(in.grid(i)).grid(), Grid::values)
        .add(
            "LOOP",
            i -> PlainRules.sand(scratch),
            cells -> Grid.copyOf(cells).values(),
            () -> Arrays.setAll(scratch, row -> in.chars(0)[row].clone()));
  }

  static Contest distances(Terrain terrain) {
    Inputs in = new Inputs(1, random -> terrain.make(SIDE, SIDE, random));
    PlainRoutes plain = new PlainRoutes(in.chars(0));
    // A search goes only as far as it is asked, so the farthest cell makes it find all the
    // distances.
    Grid<Integer> known = Grid.generate(SIDE, SIDE, plain.distances());
    Cell farthest =
        in.grid(0).select(is('.')).stream().max(Comparator.comparing(known::get)).orElseThrow();
    return in.contest()
        .add(
            "LIBRARY",
            i -> {
              Reach reach = FILL.run(in.grid(i));
              return Map.entry(reach, reach.distance(farthest));
            },
            found ->
                Grid.generate(
                    SIDE,
                    SIDE,
                    (r, c) ->
                        found.getKey().reached().contains(r, c)
                            ? found.getKey().distance(r, c)
                            : 0))
        .add("LOOP", i -> plain.distances(), distances -> Grid.generate(SIDE, SIDE, distances));
  }

  static Contest chokepoints() {
    Inputs in = new Inputs(1, random -> Terrain.CAVES.make(SIDE, SIDE, random));
    PlainRoutes plain = new PlainRoutes(in.chars(0));
    Region floor = in.grid(0).select(is('.'));
    return in.contest()
        .add("LIBRARY", i -> FILL.run(in.grid(i)).chokepoints(floor), cells -> cells)
        .add("LOOP", i -> plain.cutCells(), RuleContests::toRegion);
  }

  /** A hex fill is set against a loop; the others are there to compare its time with. */
  static Contest fill(Neighborhood neighborhood) {
    Inputs in = new Inputs(1, random -> Terrain.DENSE.make(SIDE, SIDE, random));
    FloodFill<Character> fill = FILL.neighborhood(neighborhood);
    Contest contest =
        in.contest().add("LIBRARY", i -> fill.run(in.grid(i)).reached(), cells -> cells);
    PlainRoutes plain = new PlainRoutes(in.chars(0));
    return neighborhood == HEX_ODD_ROWS
        ? contest.add("LOOP", i -> plain.hexOutside(), RuleContests::toRegion)
        : contest;
  }

  static Contest split(Neighborhood neighborhood) {
    Inputs in = new Inputs(1, random -> Terrain.DENSE.make(SIDE, SIDE, random));
    Grouping<Character> touching = Grouping.touching(neighborhood);
    return in.contest().add("LIBRARY", i -> touching.split(in.grid(i), is('.')), Groups::count);
  }

  private static Region toRegion(CellFunction<Boolean> cells) {
    return Grid.generate(SIDE, SIDE, cells).select(is(true));
  }
}
