package io.github.gridphysics.bench;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;

import com.google.common.base.Ascii;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/** Every contest, by its title. One is set up only when it is about to run. */
final class Contests {
  private Contests() {}

  static Map<String, Supplier<Contest>> byTitle() {
    Map<String, Supplier<Contest>> all = new LinkedHashMap<>();
    SolverContests.addTo(all);
    GameContests.addTo(all);
    addTurns(all);
    FloorContests.addTo(all);
    YardContests.addTo(all);
    PlanContests.addTo(all);
    IdleContests.addTo(all);
    addKernels(all);
    addRoutes(all);
    SpecialCaseContests.addTo(all);
    return all;
  }

  private static void addTurns(Map<String, Supplier<Contest>> all) {
    all.put("Puyo chain, 13x6", GravityContests::chain);
    all.put("Match-3 chain with holes, 9x9", TurnContests::matchThree);
    all.put("Settle with holes, 9x9", GravityContests::holes);
    all.put("Tetris, 8 placements, 20x10", TurnContests::tetris);
    all.put("SameGame playout, 15x15", TurnContests::sameGame);
    all.put("Edit, then look up in a HashMap, 15x15", TurnContests::lookUp);
    all.put("Settle and read the moves, 9x9", TurnContests::moves);
    all.put("Fill from a cell, 19x19", TurnContests::area);
    all.put("Rigid settle, 20x10", TurnContests::stickyTetris);
    all.put("Legal swaps, 9x9", RuleContests::swaps);
    all.put("Refill, 9x9", RuleContests::refill);
    all.put("2048 move, 4x4", RuleContests::merge);
    all.put("Push, 50x50", RuleContests::push);
    all.put("With one cell, 100x100 distinct values", TurnContests::identities);
  }

  private static void addRoutes(Map<String, Supplier<Contest>> all) {
    all.put("Sand tick 512x512", RuleContests::sand);
    for (Terrain terrain : List.of(Terrain.OPEN, Terrain.CAVES, Terrain.MAZE)) {
      all.put("Distances 1024x1024, " + terrain.title, () -> RuleContests.distances(terrain));
    }
    all.put("Chokepoints 1024x1024, caves", RuleContests::chokepoints);
    for (Neighborhood around : List.of(EIGHT, HEX_ODD_ROWS)) {
      all.put("Fill 1024x1024, 40% walls, " + around, () -> RuleContests.fill(around));
      all.put("Groups 1024x1024, 40% walls, " + around, () -> RuleContests.split(around));
    }
  }

  private static void addKernels(Map<String, Supplier<Contest>> all) {
    for (int[] size : new int[][] {{20, 10}, {100, 100}, {3000, 3000}}) {
      for (boolean walls : new boolean[] {false, true}) {
        for (Direction toward : List.of(DOWN, LEFT)) {
          all.put(
              "Settle "
                  + size[0]
                  + "x"
                  + size[1]
                  + (walls ? ", 6 values with walls, " : ", 2 values, ")
                  + Ascii.toLowerCase(toward.name()),
              () -> GravityContests.settle(size[0], size[1], walls, toward));
        }
      }
    }

    all.put("Array in, settle, array out, 3000x3000", GravityContests::roundTrip);
    all.put("Meteor 3000x3000, solid", () -> GravityContests.meteor(0));
    all.put("Meteor 3000x3000, porous", () -> GravityContests.meteor(0.3));

    for (Terrain terrain : Terrain.values()) {
      all.put("Fill 1024x1024, " + terrain.title, () -> ReachContests.fill(1024, 1024, terrain));
    }
    all.put("Fill 20x10, 40% walls", () -> ReachContests.fill(20, 10, Terrain.DENSE));
    for (Terrain terrain : Terrain.values()) {
      all.put(
          "Groups 1024x1024, " + terrain.title, () -> ReachContests.groups(1024, 1024, terrain));
    }
    all.put("Groups 20x10, 40% walls", () -> ReachContests.groups(20, 10, Terrain.DENSE));
    all.put("Remove in order 50x50, 100 requests", () -> ReachContests.removal(50, 100));
    all.put("Remove in order 1000x1000, 1000 requests", () -> ReachContests.removal(1000, 1000));
    all.put("With one cell 20x10", Contests::with);
    all.put("Get 1000 random cells, 100x100", Contests::get);
  }

  private static Contest with() {
    Inputs in = new Inputs(256, random -> Inputs.noise(20, 10, ".ABCDEFG", random));
    return in.contest()
        .add("LIBRARY", i -> in.grid(i).with(i % 20, i % 10, 'C'), grid -> grid)
        .add("LOOP", i -> PlainTurns.with(in.chars(i), i % 20, i % 10, 'C'), Grid::copyOf);
  }

  private static Contest get() {
    Inputs in = new Inputs(1, random -> Inputs.noise(100, 100, ".ABCDEFG", random));
    int[] places = new SplittableRandom(0).ints(2000, 0, 100).toArray();
    Grid<Character> grid = in.grid(0);
    char[][] chars = in.chars(0);
    return in.contest()
        .add(
            "LIBRARY",
            input -> sumAt(places, (row, column) -> (char) grid.get(row, column)),
            sum -> sum)
        .add("LOOP", input -> sumAt(places, (row, column) -> chars[row][column]), sum -> sum);
  }

  private static int sumAt(int[] places, IntBinaryOperator get) {
    int sum = 0;
    for (int i = 0; i < places.length; i += 2) {
      sum += get.applyAsInt(places[i], places[i + 1]);
    }
    return sum;
  }
}
