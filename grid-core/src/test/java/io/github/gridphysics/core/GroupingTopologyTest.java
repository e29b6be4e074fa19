package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.Traverser;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.groups.LazyJoins;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.testing.Seeded;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GroupingTopologyTest {
  private static final Grouping<Character> ALIKE = Grouping.sameValue(FOUR);
  private static final Topology HOUSE =
      Topology.builder(2, 3).wall(new Cell(0, 0), RIGHT).wall(new Cell(1, 0), RIGHT).build();

  @Test
  void aThinWallPartsAMatch() {
    assertEquals(
        region(".##/.##"),
        board("AAA/AAA").select(Matches.groups(all(), ALIKE.topology(HOUSE), 3)));
  }

  @Test
  void aSecondTopologyReplacesTheFirst() {
    Grouping<Character> ring =
        ALIKE.topology(HOUSE).topology(Topology.builder(1, 5).wrap(LEFT).build());
    assertEquals(1, ring.split(board("X..XX"), is('X')).count());
    assertEquals("sameValue(FOUR).topology(Topology{grid=1x5, plain=false})", ring.toString());
  }

  @Test
  void onlyFourNeighboursOnAGridOfTheSameSizeAreAllowed() {
    for (Grouping<Character> other :
        List.<Grouping<Character>>of(
            Grouping.sameValue(EIGHT), Grouping.touching(HEX_ODD_ROWS), Grouping.byKey(v -> v))) {
      assertEquals(
          "the grouping is "
              + other
              + ", but under a topology it must join the FOUR neighbours of a cell",
          assertThrows(IllegalArgumentException.class, () -> other.topology(HOUSE)).getMessage());
    }
    assertThrows(
        IllegalArgumentException.class, () -> ALIKE.topology(HOUSE).split(board("A"), all()));
    assertThrows(
        IllegalArgumentException.class,
        () ->
            Internals.of(ALIKE.topology(HOUSE))
                .joinOnDemand(PackedGrid.from(board("A")), new long[1]));
  }

  @Property(seed = "87")
  void groupsAgreeWithAWalkAlongTheSteps(@ForAll long seed) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid("ABC#");
    Topology topology = random.topology(grid);
    Region cells = grid.select(not(is('#')));
    Grouping.Link<Character> right = (a, way, b) -> a == 'A' && way == RIGHT;
    Map.Entry<Grouping<Character>, Grouping.Link<Character>> kind =
        random.oneOf(
            Map.entry(Grouping.touching(FOUR), (a, way, b) -> true),
            Map.entry(ALIKE, (a, way, b) -> a.equals(b)),
            Map.entry(Grouping.sameKey(FOUR, v -> v % 2), (a, way, b) -> a % 2 == b % 2),
            Map.entry(Grouping.linked(right), right));
    Grouping<Character> grouping = kind.getKey().topology(topology);
    List<Set<Cell>> expected = walk(grid, cells, topology, kind.getValue());

    Groups groups = grouping.split(grid, in(cells));
    assertEquals(
        expected,
        IntStream.range(0, groups.count()).mapToObj(k -> Set.copyOf(groups.cells(k))).toList());
    int least = random.between(1, 6);
    assertEquals(
        Region.of(
            grid.rows(),
            grid.columns(),
            Iterables.concat(expected.stream().filter(group -> group.size() >= least).toList())),
        grid.select(Matches.groups(in(cells), grouping, least)));

    Layout layout = PackedGrid.from(grid).layout();
    LazyJoins joins =
        Internals.of(grouping).joinOnDemand(PackedGrid.from(grid), PackedRegion.from(cells).bits());
    for (Set<Cell> group : expected) {
      Set<Cell> found = new HashSet<>();
      joins
          .groupOf(layout.checkedIndex("cell", Iterables.getLast(group)), layout.newPlane())
          .forEach(index -> found.add(layout.cell(index)));
      assertEquals(group, found);
    }
  }

  private static List<Set<Cell>> walk(
      Grid<Character> grid, Region cells, Topology topology, Grouping.Link<Character> link) {
    SetMultimap<Cell, Cell> joined = LinkedHashMultimap.create();
    for (Cell from : cells) {
      for (Direction way : Direction.values()) {
        Cell to = topology.step(from, way).orElse(from);
        if (cells.contains(to)
            && (link.test(grid.get(from), way, grid.get(to))
                || link.test(grid.get(to), way.opposite(), grid.get(from)))) {
          joined.put(from, to);
          joined.put(to, from);
        }
      }
    }
    List<Set<Cell>> groups = new ArrayList<>();
    Set<Cell> seen = new HashSet<>();
    for (Cell cell : cells) {
      if (!seen.contains(cell)) {
        groups.add(ImmutableSet.copyOf(Traverser.<Cell>forGraph(joined::get).breadthFirst(cell)));
        seen.addAll(Iterables.getLast(groups));
      }
    }
    return groups;
  }
}
