package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import com.google.common.testing.NullPointerTester;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TopologyTest {
  private static final Cell ORIGIN = new Cell(0, 0);
  private static final Cell RIGHT_OF_IT = new Cell(0, 1);
  private static final Cell FAR = new Cell(0, 2);

  private static Topology.Builder row() {
    return Topology.builder(1, 3);
  }

  @Test
  void aWallClosesBothWaysAndForbidOne() {
    assertEquals(Optional.empty(), row().wall(ORIGIN, RIGHT).build().step(RIGHT_OF_IT, LEFT));
    Topology oneWay = row().forbid(ORIGIN, RIGHT).build();
    assertEquals(Optional.empty(), oneWay.step(ORIGIN, RIGHT));
    assertEquals(Optional.of(ORIGIN), oneWay.step(RIGHT_OF_IT, LEFT));
  }

  @Test
  void theLastPortalWinsEvenOverALaterWall() {
    Topology topology =
        row().portal(ORIGIN, RIGHT, ORIGIN).portal(ORIGIN, RIGHT, FAR).wall(ORIGIN, RIGHT).build();
    assertEquals(Optional.of(FAR), topology.step(ORIGIN, RIGHT));
    assertEquals(Optional.empty(), topology.step(RIGHT_OF_IT, LEFT));
  }

  @Test
  void aWallOnAWrappedEdgeClosesItBothWays() {
    assertEquals(Optional.of(FAR), row().wrap(RIGHT).build().step(ORIGIN, LEFT));
    assertEquals(Optional.empty(), row().wall(FAR, RIGHT).wrap(LEFT).build().step(ORIGIN, LEFT));
  }

  @Test
  void linksComeInReadingOrderWithTheirLastCosts() {
    Topology topology =
        row()
            .link(RIGHT_OF_IT, FAR, 1)
            .link(RIGHT_OF_IT, ORIGIN, 5)
            .link(RIGHT_OF_IT, FAR, 2)
            .portal(RIGHT_OF_IT, UP, FAR)
            .build();
    assertEquals(
        List.of(Map.entry(ORIGIN, 5), Map.entry(FAR, 2)),
        List.copyOf(topology.links(RIGHT_OF_IT).entrySet()));
  }

  @Test
  void aBuilderCanBeUsedOnAndABadCallChangesNothing() {
    Topology.Builder builder = row();
    Topology before = builder.build();
    assertThrows(
        IndexOutOfBoundsException.class, () -> builder.portal(ORIGIN, RIGHT, new Cell(1, 0)));
    assertEquals(
        "cost is 0, but must be at least 1",
        assertThrows(IllegalArgumentException.class, () -> builder.link(ORIGIN, FAR, 0))
            .getMessage());
    assertEquals("Topology{grid=1x3, plain=true}", builder.build().toString());
    assertEquals(Optional.empty(), builder.wall(ORIGIN, RIGHT).build().step(ORIGIN, RIGHT));
    assertEquals(Optional.of(RIGHT_OF_IT), before.step(ORIGIN, RIGHT));
  }

  @Property(seed = "86")
  void topologiesAreEqualIfTheirTextsAre(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = Grid.filled(random.between(1, 3), random.between(1, 3), '.');
    Topology one = random.topology(grid);
    Topology other = random.topology(grid);
    assertEquals(one.toText().equals(other.toText()), one.equals(other));
    new EqualsTester()
        .addEqualityGroup(one, Topology.parse(one.toText()), one.toBuilder().build())
        .addEqualityGroup(one.toBuilder().link(ORIGIN, ORIGIN, 77).build())
        .testEquals();
  }

  @Test
  void nullIsRejected() {
    LineMatcher<Character> matcher = LineMatcher.of(all(), FOUR, 3);
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(Cell.class, ORIGIN)
            .setDefault(Grid.class, board("AAB"))
            .setDefault(Region.class, region("###"))
            .setDefault(CellPredicate.class, all())
            .setDefault(List.class, List.of('A'))
            .setDefault(LineMatcher.class, matcher);
    for (Object instance :
        List.of(
            row(),
            row().build(),
            matcher,
            Dealer.of(matcher, all()),
            Dealer.of(matcher, all()).shuffle(board("AABA"), region("####"), 1).orElseThrow(),
            matcher.find(board("AAA")).get(0))) {
      tester.testAllPublicInstanceMethods(instance);
    }
    tester.testAllPublicStaticMethods(Dealer.class);
    tester.testAllPublicStaticMethods(Topology.class);
    tester.testAllPublicConstructors(CellSwap.class);
    tester.testAllPublicConstructors(GridFormatException.class);
  }

  @Property(seed = "60")
  void stepsAgreeWithTheCallsReadOneByOne(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid("..");
    Topology.Builder builder = Topology.builder(grid.rows(), grid.columns());
    Direction wrapped = random.oneOf(null, UP, RIGHT);
    BiFunction<Cell, Direction, Cell> neighbor =
        (cell, way) -> {
          Cell next = cell.step(way);
          return way == wrapped || way.opposite() == wrapped
              ? new Cell(
                  Math.floorMod(next.row(), grid.rows()),
                  Math.floorMod(next.column(), grid.columns()))
              : next;
        };
    Set<List<Object>> closed = new HashSet<>();
    Map<List<Object>, Cell> portals = new HashMap<>();
    for (int k = 0; k < 40; k++) {
      Cell cell = random.cellOf(grid);
      Direction way = random.oneOf(Direction.values());
      closed.add(List.of(cell, way));
      if (k % 3 == 0) {
        builder.wall(cell, way);
        closed.add(List.of(neighbor.apply(cell, way), way.opposite()));
      } else if (k % 3 == 1) {
        builder.forbid(cell, way);
      } else {
        Cell to =
            random.oneOf(
                random.cellOf(grid), grid.contains(cell.step(way)) ? cell.step(way) : cell);
        builder.portal(cell, way, to);
        portals.put(List.of(cell, way), to);
      }
    }
    Topology topology = (wrapped == null ? builder : builder.wrap(wrapped)).build();
    for (Cell cell : Boards.cells(grid)) {
      for (Direction way : Direction.values()) {
        List<Object> step = List.of(cell, way);
        assertEquals(
            Optional.ofNullable(
                    portals.getOrDefault(
                        step, closed.contains(step) ? null : neighbor.apply(cell, way)))
                .filter(grid::contains),
            topology.step(cell, way));
      }
    }
  }
}
