package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.reachability.RemovalPolicy.exposedOn;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FloodFillTest {
  private static final FloodFill<Character> FILL = FloodFill.through(is('.'));

  @Test
  void aFillLeaksThroughACornerOnlyUnderEight() {
    Grid<Character> grid = board(".##/#.#/###");
    assertEquals(region(".../.#./..."), FILL.run(grid).enclosed());
    assertEquals(region("#../.#./..."), FILL.neighborhood(EIGHT).run(grid).reached());
  }

  @Test
  void aHugeFillNeedsNoDeepStack() throws Exception {
    Grid<Character> grid = Grid.filled(1000, 1000, '.');
    assertEquals(1_000_000, Boards.onSmallStack(() -> FILL.run(grid).reached().size()));
  }

  @Test
  void aSeedIsReachedEvenWhenBlocked() {
    assertEquals(region("##.."), FILL.from(at(0, 0)).run(board("#.#.")).reached());
  }

  @Test
  void seedsSidesAndDoorsAreOneOption() {
    assertEquals(Set.of(), FILL.fromSides(UP).from(at(0, 0)).run(board(".")).openSides());
    assertEquals(region("..#"), FILL.from(at(0, 0)).fromSides(RIGHT).run(board(".#.")).reached());
    assertEquals(
        region("..#"), FILL.from(at(0, 0)).fromDoors(at(0, 2)).run(board(".#.")).reached());
    assertEquals(
        region("#.."), FILL.fromDoors(at(0, 2)).from(at(0, 0)).run(board(".#.")).reached());
    assertThrows(IllegalArgumentException.class, FILL::fromSides);
  }

  @Test
  void aWindingCorridorIsFollowedToItsEnd() {
    Grid<Character> grid =
        Grid.generate(131, 70, (r, c) -> r % 2 == 0 || c == (r % 4 == 1 ? 69 : 0) ? '.' : '#');
    for (Grid<Character> turned : List.of(grid, grid.transpose())) {
      assertEquals(turned.select(is('.')), FILL.from(at(0, 0)).run(turned).reached());
    }
  }

  @Property(seed = "30", tries = 800)
  void reachAgreesWithASearch(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(".#");
    Neighborhood neighborhood = random.neighborhood();
    PlainReach.Start start = PlainReach.Start.any(random, grid);
    int limit = random.oneOf(0, 3, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
    FloodFill<Character> fill = start.fill().within(limit);
    PlainReach plain = new PlainReach(grid, start, neighborhood, limit);
    int contacts = random.between(1, 11);

    Reach reach = fill.neighborhood(neighborhood).run(grid);

    assertEquals(plain.reached(), reach.reached());
    assertEquals(
        grid.select(is('.'))
            .difference(new PlainReach(grid, start, neighborhood, Integer.MAX_VALUE).reached()),
        reach.enclosed());
    assertEquals(plain.exposed(1), reach.exposed());
    assertEquals(plain.exposed(contacts), reach.exposed(contacts));
    assertEquals(plain.perimeter(), reach.perimeter());
    assertEquals(
        plain.reached().union(plain.exposed(contacts)),
        exposedOn(contacts).removable(grid.select(all()), reach));
  }

  @Test
  void aDoorOpensOnceItsKeyIsInTheSet() {
    Set<Character> open = new HashSet<>(Set.of('.'));
    FloodFill<Character> walk = FloodFill.<Character>through(where(open::contains)).from(at(0, 0));
    Grid<Character> maze = board("..D..");
    Reach before = walk.run(maze);
    open.add('D');
    assertEquals(List.of(-1, 4), List.of(before.distance(0, 4), walk.run(maze).distance(0, 4)));
  }
}
