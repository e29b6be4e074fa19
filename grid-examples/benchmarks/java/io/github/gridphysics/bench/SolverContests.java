package io.github.gridphysics.bench;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import java.util.Map;
import java.util.function.Supplier;

/** Whole solvers and bots, beside array code that gives the same answers. */
final class SolverContests {
  private static final String[] BLOCKS = {
    "##########",
    "#.b..c..a#",
    "#.#..#.d##",
    "#a..e....#",
    "##.##.#b.#",
    "#.d...e#.#",
    "#c#.#..#.#",
    "##########"
  };
  private static final String[] JELLIES = {
    "##############",
    "#............#",
    "#..b.....g...#",
    "#..##...###..#",
    "#r...g.r...b.#",
    "####.###.##.##",
    "#....r.......#",
    "##############"
  };

  private SolverContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    Grid<Character> well = Grid.filled(StackBot.ROWS, StackBot.COLUMNS, '.');
    Supplier<Object> tetris = () -> new StackBot.OnArrays().play(Grids.toChars(well));
    all.put(
        "Solver: 2048, expectimax",
        () ->
            race(
                () -> new TileBot.OnGrids().play(Grid.filled(4, 4, 0)),
                () -> new TileBot.OnArrays().play(new TileBot.Tiles(new int[16]))));
    all.put(
        "Solver: Tetris, as the recipe",
        () -> race(() -> new StackBot.AsTheRecipe().play(well), tetris));
    all.put(
        "Solver: Tetris, by regions",
        () -> race(() -> new StackBot.ByRegions().play(well), tetris));
    all.put(
        "Solver: jellies",
        () ->
            race(
                () -> PuzzleSolvers.search(Grid.of(JELLIES), PuzzleSolvers::pushJellies),
                () ->
                    PuzzleSolvers.search(
                        new PuzzleSolvers.Flat(JELLIES), PuzzleSolvers::pushJellies)));
    all.put(
        "Solver: blocks",
        () ->
            race(
                () -> PuzzleSolvers.search(Grid.of(BLOCKS), PuzzleSolvers::slideBlocks),
                () ->
                    PuzzleSolvers.search(
                        new PuzzleSolvers.Flat(BLOCKS), PuzzleSolvers::slideBlocks)));
  }

  private static Contest race(Supplier<Object> library, Supplier<Object> arrays) {
    return new Contest(1)
        .add("LIBRARY", i -> library.get(), answer -> answer)
        .add("LOOP", i -> arrays.get(), answer -> answer);
  }
}
