package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.testing.Seeded;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A whole day in a yard with one-way lanes, checked after every drive. */
class YardDayTest {
  private static final int ROWS = 18;
  private static final int COLUMNS = 26;
  private static final Cell GATE = new Cell(0, 0);

  /** The lanes run clockwise round the edge, and down the middle. */
  private static final Grid<Character> PAINT =
      Grid.generate(
          ROWS,
          COLUMNS,
          (row, column) ->
              row == 0
                  ? (column == 0 ? '.' : '>')
                  : row == ROWS - 1
                      ? '<'
                      : column == 0
                          ? '^'
                          : column == COLUMNS / 2 || column == COLUMNS - 1 ? 'v' : '.');

  private final ContainerYard yard = new ContainerYard(GATE, PAINT);
  private final Seeded random = new Seeded(33);

  /** The shape of each container that has arrived and not left. */
  private final Map<Character, Region> shapes = new TreeMap<>();

  private Grid<Character> stock = Grid.filled(ROWS, COLUMNS, '.');
  private char next = '\u0100';

  @Test
  void threeHundredComeAndThreeHundredGo() {
    // The day starts with a block in which most containers are buried.
    for (int row = 2; row < 15; row++) {
      for (int column = 2; column < 12; column += 2) {
        stock = stock.with(stock.select(at(row, column)).stamp(Region.all(1, 2)), next);
        shapes.put(next++, Region.all(1, 2));
      }
    }
    int moved = 0;
    for (int job = 0; job < 300; job++) {
      shapes.put(
          next,
          random.oneOf(Region.all(1, 1), Region.all(1, 2), Region.all(2, 1), Region.all(1, 4)));
      carryOut(yard.putAway(stock, next, shapes.get(next++)));

      Region all = stock.select(not(is('.')));
      Region buried = all.difference(yard.fetchable(stock));
      Region choice = buried.isEmpty() ? all : random.oneOf(all, buried);
      Cell cell = Iterables.get(choice, random.between(0, choice.size()));
      char wanted = stock.get(cell);
      List<ContainerYard.Drive> drives = yard.fetch(stock, cell);
      drives.forEach(this::carryOut);
      moved += drives.size() / 2;
      shapes.remove(wanted);
      assertEquals(
          shapes,
          Maps.toMap(
              Sets.difference(stock.values().elementSet(), Set.of('.')),
              id -> stock.select(is(id)).trim()));
    }
    assertTrue(moved >= 10, "only " + moved + " containers were in the way");
  }

  private void carryOut(ContainerYard.Drive drive) {
    Region cells =
        stock.select(is(drive.container())).union(drive.stock().select(is(drive.container())));
    assertEquals(stock.with(cells, '.'), drive.stock().with(cells, '.'));
    assertEquals(shapes.get(drive.container()), cells.trim());

    List<Cell> in = drive.trip().in();
    List<Cell> out = drive.trip().out();
    assertEquals(
        List.of(GATE, Iterables.getLast(in), GATE),
        List.of(in.get(0), out.get(0), Iterables.getLast(out)));
    assertTrue(cells.neighbors(FOUR).contains(out.get(0)));
    for (List<Cell> route : List.of(in, out)) {
      for (int k = 1; k < route.size(); k++) {
        assertCanDrive(route.get(k - 1), route.get(k), drive.stock());
      }
    }
    stock = drive.stock();
  }

  private void assertCanDrive(Cell from, Cell to, Grid<Character> after) {
    assertTrue(FOUR.around(from).contains(to) && stock.get(to) == '.' && after.get(to) == '.');
    char against =
        to.row() > from.row()
            ? '^'
            : to.row() < from.row() ? 'v' : to.column() > from.column() ? '<' : '>';
    assertTrue(PAINT.get(from) != against && PAINT.get(to) != against);
  }
}
