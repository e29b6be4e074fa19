package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Allocation;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.PlainGroups;
import io.github.gridphysics.testing.Seeded;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PusherTest {
  private static final Pusher<Character> PUSHER = Pusher.withEmpty('.').fixed(is('#'));
  private static final Cell ORIGIN = new Cell(0, 0);

  @Test
  void aBigCratePushesTwoSmallOnes() {
    PushResult<Character> push =
        PUSHER.bodies(Grouping.sameValue(FOUR)).push(board("@BBa./.BBb./c...."), ORIGIN, RIGHT);
    assertEquals(board(".@BBa/..BBb/c...."), push.grid());
    assertEquals(region("####./.###./....."), push.pushed());
  }

  @Test
  void theLimitDoesNotCountTheMover() {
    assertEquals(board(".@a"), PUSHER.limit(1).push(board("@a."), ORIGIN, RIGHT).grid());
    assertFalse(PUSHER.limit(1).push(board("@ab."), ORIGIN, RIGHT).moved());
    assertEquals(
        "bodies is -1, but must be at least 0",
        assertThrows(IllegalArgumentException.class, () -> PUSHER.limit(-1)).getMessage());
  }

  @Test
  void aBlockedPushStillSaysWhatItBoreOn() {
    Grid<Character> stack = board("AB/C./D.");
    PushResult<Character> push = PUSHER.push(stack, new Cell(2, 0), UP);
    assertSame(stack, push.grid());
    assertEquals(region("#./#./#."), push.pushed());
  }

  @Test
  void aMoverMustBeOnTheGrid() {
    assertThrows(
        IndexOutOfBoundsException.class, () -> PUSHER.push(board("A."), new Cell(0, 2), LEFT));
    assertThrows(IllegalArgumentException.class, () -> PUSHER.push(board("A."), region("#"), LEFT));
  }

  @Test
  void aPushShowsALinkOnlyTheCellsNearIt() {
    Set<Character> seen = new HashSet<>();
    PUSHER
        .bodies(Grouping.linked((value, toward, next) -> seen.add(value) && seen.isEmpty()))
        .push(board("@a..xy"), ORIGIN, RIGHT);
    assertEquals(Set.of('@', 'a'), seen);
  }

  @Test
  void aLongTrainTakesMemoryInProportion() throws Exception {
    int length = 100_000;
    Grid<Character> train =
        Grid.generate(1, length + 1, (row, column) -> column < length ? 'A' : '.');
    Pusher<Character> pusher = Pusher.withEmpty('.').bodies(Grouping.sameValue(FOUR));
    assertEquals(
        length, Boards.onSmallStack(() -> pusher.push(train, ORIGIN, RIGHT).moves().size()));
    Allocation.assertAtMost(100L * length, () -> pusher.push(train, ORIGIN, RIGHT));
  }

  @Property(seed = "54", tries = 800)
  void pushesAgreeWithGrowingThePushedSet(
      @ForAll long seed,
      @ForAll Direction toward,
      @ForAll PlainGroups kind,
      @ForAll boolean alone) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf("....AB", ".....ABCD#", "AB"));
    Region movers =
        Region.of(
            grid.rows(),
            grid.columns(),
            random.cellOf(grid),
            random.cellOf(grid),
            random.cellOf(grid));
    Assume.that(alone || kind.canMove(toward));
    Region loose = grid.select(not(anyOf('.', '#')));
    int limit = random.oneOf(0, 1, 2, Integer.MAX_VALUE);
    List<List<Cell>> bodies =
        alone ? loose.stream().map(List::of).toList() : kind.split(grid, loose);

    Set<Cell> pushed = new HashSet<>();
    bodies.stream()
        .filter(body -> body.stream().anyMatch(movers::contains))
        .forEach(pushed::addAll);
    for (int known = 0; known < pushed.size(); ) {
      known = pushed.size();
      bodies.stream()
          .filter(
              body -> body.stream().anyMatch(cell -> pushed.contains(cell.step(toward.opposite()))))
          .forEach(pushed::addAll);
    }
    boolean moves =
        !pushed.isEmpty()
            && !movers.intersects(grid.select(is('#')))
            && pushed.stream()
                .map(cell -> cell.step(toward))
                .allMatch(cell -> grid.contains(cell) && grid.get(cell) != '#')
            && bodies.stream()
                    .filter(
                        body ->
                            pushed.containsAll(body) && body.stream().noneMatch(movers::contains))
                    .count()
                <= limit;
    List<Cell> moved =
        pushed.stream().filter(cell -> moves).sorted(Ticks.floorFirst(toward)).toList();
    Grid<Character> expected = grid;
    for (Cell cell : moved) {
      expected = expected.swap(cell, cell.step(toward));
    }

    PushResult<Character> push =
        (alone ? PUSHER : PUSHER.bodies(kind.grouping())).limit(limit).push(grid, movers, toward);
    assertEquals(Boards.cellsWhere(grid, pushed::contains), push.pushed());
    assertEquals(List.of(moves, expected), List.of(push.moved(), push.grid()));
    assertEquals(
        Lists.transform(moved, cell -> List.of(cell, cell.step(toward))),
        Lists.transform(push.moves(), Move::path));
  }

  @Test
  void aCrateStaysWholeAcrossAWrappedEdge() {
    Topology ring = Topology.builder(1, 5).wrap(LEFT).build();
    Pusher<Character> pusher =
        Pusher.withEmpty('.')
            .topology(ring)
            .bodies(Grouping.<Character>sameValue(FOUR).topology(ring));
    assertEquals(board("AA..."), pusher.push(board("A...A"), new Cell(0, 0), RIGHT).grid());
  }
}
