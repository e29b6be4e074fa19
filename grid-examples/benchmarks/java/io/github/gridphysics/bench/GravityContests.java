package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.examples.problems.Meteor;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Gravity;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The contests of grid-gravity. */
final class GravityContests {
  /** Half of the cells are loose, and one in twenty is a wall. */
  private static final String WITH_WALLS = "AAAAABBBBBCCCCCDDDDD##" + ".".repeat(18);

  private static final CellGravity<Character> OPEN = CellGravity.withEmpty('.');
  private static final CellGravity<Character> WALLED = OPEN.fixed(is('#'));

  private GravityContests() {}

  static Contest settle(int rows, int columns, boolean walls, Direction toward) {
    Inputs in =
        new Inputs(
            Inputs.countFor(rows),
            random -> Inputs.noise(rows, columns, walls ? WITH_WALLS : ".A", random));
    return settle(
        in,
        (walls ? WALLED : OPEN).toward(toward),
        toward == DOWN ? PlainGravity::down : PlainGravity::left);
  }

  private static Contest settle(
      Inputs in, Gravity<Character> gravity, Function<char[][], PlainGravity.Settled> loop) {
    return in.contest()
        .add(
            "LIBRARY",
            i -> gravity.settle(in.grid(i)),
            fall -> List.of(fall.grid(), fall.totalDistance()))
        .add(
            "LOOP",
            i -> loop.apply(in.chars(i)),
            fall -> List.of(Grid.copyOf(fall.cells()), fall.distance()));
  }

  /** A match-3 board, with holes where the others have walls. */
  static Contest holes() {
    Inputs in = new Inputs(256, random -> Inputs.noise(9, 9, WITH_WALLS, random));
    return settle(in, OPEN.holes(is('#')), PlainGravity::downPastHoles);
  }

  static Contest roundTrip() {
    Inputs in = new Inputs(1, random -> Inputs.noise(3000, 3000, WITH_WALLS, random));
    return in.contest()
        .add(
            "LIBRARY",
            i -> Grids.toChars(WALLED.settle(Grid.copyOf(in.chars(i))).grid()),
            Grid::copyOf)
        .add("LOOP", i -> PlainGravity.down(in.chars(i)).cells(), Grid::copyOf);
  }

  /** A round meteor over hills, with a share of both left as air. */
  static Contest meteor(double porosity) {
    Inputs in =
        new Inputs(
            1,
            random ->
                Grids.toChars(
                    Grid.generate(
                        3000,
                        3000,
                        (row, column) -> {
                          boolean rock =
                              Math.hypot((row - 750) / 630.0, (column - 1500) / 1350.0) < 1;
                          boolean ground = row > 2450 + 240 * Math.cos(column / 150.0);
                          return random.nextDouble() < porosity
                              ? '.'
                              : rock ? 'X' : ground ? '#' : '.';
                        })));
    char[][] scratch = PlainGravity.copy(in.chars(0));
    return in.contest()
        .add("LIBRARY", i -> Meteor.solve(in.grid(i)).grid(), grid -> grid)
        .add(
            "LOOP",
            i -> PlainGravity.meteor(scratch),
            Grid::copyOf,
            () -> Arrays.setAll(scratch, row -> in.chars(0)[row].clone()));
  }

  static Contest chain() {
    Inputs in = new Inputs(256, random -> Inputs.noise(13, 6, ".RGBY", random));
    CellPredicate<Character> fours = Matches.groups(not(is('.')), Grouping.sameValue(FOUR), 4);
    return in.contest()
        .add("LIBRARY", i -> OPEN.cascade(in.grid(i), fours).grid(), grid -> grid)
        .add("LOOP", i -> PlainGravity.chain(in.chars(i)), Grid::copyOf);
  }
}
