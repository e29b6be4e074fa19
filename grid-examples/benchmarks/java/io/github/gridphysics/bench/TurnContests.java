package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.Move;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.reachability.FloodFill;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Whole turns of games, on the boards that they are played on. */
final class TurnContests {
  private static final int BOARDS = 256;
  private static final CellPredicate<Character> FILLED = not(is('.'));
  private static final CellGravity<Character> GRAVITY = CellGravity.withEmpty('.');

  private TurnContests() {}

  static Inputs boards(int rows, int columns, String symbols) {
    return new Inputs(BOARDS, random -> Inputs.noise(rows, columns, symbols, random));
  }

  static Contest matchThree() {
    Inputs in = boards(9, 9, ".#ABCDE");
    CellGravity<Character> gravity = GRAVITY.holes(is('#'));
    CellPredicate<Character> threes = Matches.lines(not(anyOf('.', '#')), FOUR, 3);
    return in.race(grid -> gravity.cascade(grid, threes).grid(), PlainTurns::matchThree);
  }

  /** The lowest eight rows are a stack, with a gap in each. */
  static Contest tetris() {
    Inputs in =
        new Inputs(
            BOARDS,
            random -> {
              char[][] well = Inputs.noise(20, 10, "..ABCDEFG", random);
              for (int row = 0; row < well.length; row++) {
                Arrays.fill(well[row], 0, row < 12 ? 10 : 0, '.');
                well[row][random.nextInt(10)] = '.';
              }
              return well;
            });
    Region piece = Grid.filled(20, 10, '.').paste(0, 0, Grid.of("AAA", ".A.")).select(FILLED);
    RigidGravity<Character> rigid = RigidGravity.withEmpty('.');
    LineGravity<Character> lines = LineGravity.withEmpty('.');
    CellPredicate<Character> full = Matches.fullRows(FILLED);
    return in.race(
        well -> {
          int total = 0;
          for (int left = 0; left <= 7; left++) {
            Region placed = piece.translate(0, left);
            total +=
                lines
                    .cascade(
                        well.with(placed.translate(rigid.clearance(well, placed), 0), 'A'), full)
                    .grid()
                    .count(FILLED);
          }
          return total;
        },
        PlainTurns::tetris);
  }

  static Contest sameGame() {
    Grouping<Character> colour = Grouping.sameValue(FOUR);
    LineGravity<Character> columns = LineGravity.withEmpty('.').toward(LEFT);
    return boards(15, 15, "ABCDE")
        .race(
            board -> {
              while (true) {
                Groups groups = colour.split(board, FILLED);
                int best = 0;
                for (int group = 1; group < groups.count(); group++) {
                  best = groups.size(group) > groups.size(best) ? group : best;
                }
                if (groups.count() == 0 || groups.size(best) == 1) {
                  return board;
                }
                board =
                    columns
                        .settle(GRAVITY.settle(board.with(groups.region(best), '.')).grid())
                        .grid();
              }
            },
            PlainTurns::sameGame);
  }

  /** Half of the edited boards are in the map. */
  static Contest lookUp() {
    Inputs in = boards(15, 15, ".ABCDE");
    Map<Grid<Character>, Integer> grids = new HashMap<>();
    Map<PlainTurns.Key, Integer> arrays = new HashMap<>();
    for (int i = 0; i < BOARDS; i += 2) {
      char[][] edited = PlainTurns.with(in.chars(i), 7, 7, 'C');
      grids.put(Grid.copyOf(edited), i);
      arrays.put(new PlainTurns.Key(edited), i);
    }
    return in.race(
        grid -> grids.getOrDefault(grid.with(7, 7, 'C'), -1),
        cells -> arrays.getOrDefault(new PlainTurns.Key(PlainTurns.with(cells, 7, 7, 'C')), -1));
  }

  static Contest moves() {
    return boards(9, 9, ".ABCDE")
        .race(
            grid -> {
              int sum = 0;
              for (Move move : GRAVITY.settle(grid).moves()) {
                sum += move.from().row() + move.from().column() + move.to().row();
              }
              return sum;
            },
            cells -> {
              int sum = 0;
              for (int[] move : PlainTurns.moves(cells)) {
                sum += move[0] + move[1] + move[2];
              }
              return sum;
            });
  }

  static Contest area() {
    Inputs in =
        new Inputs(
            BOARDS, random -> PlainTurns.with(Inputs.noise(19, 19, "..#", random), 9, 9, '.'));
    FloodFill<Character> fill = FloodFill.through(is('.')).from(at(9, 9));
    List<PlainFlood> plain = in.each(cells -> new PlainFlood(cells, '#'));
    return in.contest()
        .add("LIBRARY", i -> fill.run(in.grid(i)).reached(), reached -> reached)
        .add(
            "LOOP",
            i -> plain.get(i).from(9, 9),
            wet -> Grid.generate(19, 19, wet).select(is(true)));
  }

  static Contest identities() {
    Cell[][] cells = new Cell[100][100];
    Region.all(100, 100).forEach(cell -> cells[cell.row()][cell.column()] = cell);
    Grid<Cell> grid = Grid.copyOf(cells);
    return new Contest(64)
        .add("LIBRARY", i -> grid.with(i, 99 - i, new Cell(-1, i)), edited -> edited)
        .add(
            "LOOP",
            i -> {
              Cell[][] copy = new Cell[cells.length][];
              Arrays.setAll(copy, row -> cells[row].clone());
              copy[i][99 - i] = new Cell(-1, i);
              return copy;
            },
            Grid::copyOf);
  }

  /** There is no usual loop for this, so it has only a time. */
  static Contest stickyTetris() {
    Inputs in = boards(20, 10, "..AB");
    RigidGravity<Character> rigid = RigidGravity.withEmpty('.').bodies(Grouping.touching(FOUR));
    return in.contest().add("LIBRARY", i -> rigid.settle(in.grid(i)).grid(), grid -> grid);
  }
}
