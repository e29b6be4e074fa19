package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.testing.Boards;
import io.github.gridphysics.testing.Seeded;
import io.github.gridphysics.testing.Threads;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gravity, refill, merging and pushing under a topology or a flow. */
class FlowTest {
  private static final CellGravity<Character> CELLS =
      CellGravity.withEmpty('.').fixed(is('#')).holes(is('_'));
  private static final SlideGravity<Character> SAND = SlideGravityTest.SAND;
  private static final Cell ORIGIN = new Cell(0, 0);

  static Grid<Direction> arrows(String text) {
    return board(text).map(arrow -> List.of(UP, DOWN, LEFT, RIGHT).get("^v<>".indexOf(arrow)));
  }

  private static CellFunction<Character> gems() {
    int[] calls = {0};
    return (row, column) -> PlainSlides.gem(calls[0]++);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a stream turns, >>v/vvv/vvv, AB./.../..., .../..A/..B",
    "lanes end face to face, >><<, A..B, .AB.",
    "side streams join in reading order, >v</vvv, A.B/#.#, .B./#A#",
    "a hole keeps two streams apart, >>v/vvv, A_./..., A_./...",
  })
  void settle(String rule, String flow, String before, String after) {
    assertEquals(board(after), CELLS.flow(arrows(flow)).settle(board(before)).grid());
  }

  @Test
  void aFallThroughAPortalSaysWhenItJumps() {
    Topology portal = Topology.builder(2, 2).portal(new Cell(1, 0), DOWN, new Cell(0, 1)).build();
    Move move = CELLS.topology(portal).settle(board("A./..")).moves().get(0);
    assertEquals(List.of(ORIGIN, new Cell(1, 0), new Cell(0, 1), new Cell(1, 1)), move.path());
    assertEquals(List.of(2), IntStream.range(-1, 9).filter(move::teleportsAt).boxed().toList());
    assertEquals(
        Grid.filled(2, 2, 0),
        Refiller.of(CellGravity.withEmpty(-1).topology(portal))
            .refill(Grid.filled(2, 2, -1), (row, column) -> column)
            .grid());
  }

  @Test
  void aRingTurnsButNeverSettles() {
    CellGravity<Character> belt = CELLS.flow(arrows(">v/^<"));
    assertEquals(board("DA/CB"), belt.step(board("AB/DC")).grid());
    assertEquals(
        "row 1, column 0 is a loose cell on a ring (a closed loop of cells, where falling never ends); break the loop with a wall or a fixed cell, or use step",
        assertThrows(IllegalArgumentException.class, () -> belt.settle(board("../A.")))
            .getMessage());
    assertEquals(board("#./A."), belt.settle(board("#A/..")).grid());
  }

  @Test
  void slidesRoundACircleEnd() {
    SlideGravity<Character> rule =
        SAND.topology(
            Topology.builder(2, 2)
                .portal(new Cell(1, 1), DOWN, ORIGIN)
                .wall(ORIGIN, DOWN)
                .wall(new Cell(0, 1), RIGHT)
                .build());
    Fall<Character> fall = rule.settle(board("A./.."));
    assertEquals(List.of(ORIGIN, new Cell(1, 1), ORIGIN), fall.moves().get(0).path());
  }

  @Test
  void towardAndFlowReplaceEachOtherAndSizesAreChecked() {
    assertEquals(board("./A"), CELLS.flow(arrows(">")).toward(DOWN).settle(board("A/.")).grid());
    assertEquals(
        "flow is 1x1, but must be 2x1",
        assertThrows(
                IllegalArgumentException.class, () -> SAND.flow(arrows(">")).step(board("A/.")))
            .getMessage());
    Topology small = Topology.builder(1, 1).build();
    assertEquals(
        "topology is 1x1, but must be 1x2",
        assertThrows(
                IllegalArgumentException.class,
                () -> Pusher.withEmpty('.').topology(small).push(board("A."), ORIGIN, RIGHT))
            .getMessage());
  }

  @Test
  void aRuleThatKeepsItsLanesServesOtherHolesAndThreads() throws Exception {
    List<Grid<Character>> grids = List.of(board("A../..."), board("A_./..."), board("A.#/..."));
    CellGravity<Character> rule = CELLS.flow(arrows(">>v/vvv"));
    assertEquals(
        List.of(board(".../..A"), board("A_./..."), board(".A#/...")),
        Lists.transform(grids, grid -> rule.settle(grid).grid()));
    Threads.assertAgree(
        round -> CELLS.flow(arrows(">>v/vvv")),
        shared -> grids.stream().map(grid -> shared.settle(grid).moves()).toList());
  }

  @Test
  void aFullRowRotatesAndTwoCellsCannotShareALanding() {
    PushResult<Character> turn =
        Pusher.withEmpty('.')
            .topology(Topology.builder(1, 3).wrap(LEFT).build())
            .push(board("ABC"), ORIGIN, RIGHT);
    assertEquals(board("CAB"), turn.grid());
    assertEquals(
        List.of(true, false, false), Lists.transform(turn.moves(), move -> move.teleportsAt(1)));
    Pusher<Character> funnel =
        Pusher.withEmpty('.')
            .topology(Topology.builder(2, 2).portal(ORIGIN, RIGHT, new Cell(1, 1)).build());
    assertFalse(funnel.push(board("A./B."), region("#./#."), RIGHT).moved());
  }

  @Property(seed = "63", tries = 600)
  void ticksAgreeWithFollowingEachCell(
      @ForAll long seed, @ForAll boolean slides, @ForAll boolean mirrored) {
    Seeded random = new Seeded(seed);
    int[] size =
        random.oneOf(
            new int[] {4, 4},
            new int[] {7, 6},
            new int[] {5, 9},
            new int[] {1, 9},
            new int[] {2, 65});
    Grid<Character> grid = random.grid(size[0], size[1], random.oneOf(".AB", ".ABC#", ".ABCD#_"));
    Topology topology = random.topology(grid);
    Direction toward = random.oneOf(DOWN, random.oneOf(Direction.values()));
    Grid<Direction> flow =
        random.oneOf(null, arrows(random.grid(size[0], size[1], "v<>^").toString()));
    SlideGravity.Test<Character> test =
        !slides ? (value, below, beside) -> false : random.oneOf(null, SlideGravityTest.PICKY);
    CellGravity<Character> cells =
        (flow == null ? CELLS.toward(toward) : CELLS.flow(flow)).topology(topology);
    SlideGravity<Character> any =
        (flow == null ? SAND.toward(toward) : SAND.flow(flow))
            .topology(topology)
            .mirrored(mirrored);
    SlideGravity<Character> sand = test == null ? any : any.slidesIf(test);
    Gravity<Character> rule = slides ? sand : cells;
    Refiller<Character> refiller = slides ? Refiller.of(sand) : Refiller.of(cells);
    PlainLanes lanes =
        new PlainLanes(
            topology,
            flow == null ? grid.map(value -> toward) : flow,
            grid.select(is('#')),
            grid.select(is('_')));
    Function<Region, PlainFlow> plain =
        spawners ->
            new PlainFlow(
                grid,
                lanes,
                mirrored,
                test == null ? (value, below, beside) -> true : test,
                spawners);
    Direction floor = flow == null ? toward : DOWN;
    Region named = random.cellsOf(grid).intersection(random.cellsOf(grid));

    plain.apply(grid.select(none())).assertMatches(true, floor, () -> rule.step(grid));
    plain.apply(grid.select(none())).assertMatches(false, floor, () -> rule.settle(grid));
    plain
        .apply(lanes.defaultSpawners())
        .assertMatches(false, floor, () -> refiller.refill(grid, gems()));
    plain
        .apply(named)
        .assertMatches(false, floor, () -> refiller.spawners(in(named)).refill(grid, gems()));
  }

  /** A flow goes to the general kernels even if it points one way. */
  @Property(seed = "64", tries = 300)
  void theGeneralKernelsAgreeWithTheWordKernels(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.smallGrid(random.oneOf("AB", ".AB", ".AAB#", ".ABCD#_"));
    Grid<Direction> flow = grid.map(value -> toward);
    Topology plain = Topology.builder(grid.rows(), grid.columns()).build();
    SlideGravity<Character> sand =
        random.oneOf(SAND, SAND.mirrored(true), SAND.slidesIf(SlideGravityTest.PICKY));
    assertEquals(
        everything(grid, CELLS.toward(toward), sand.toward(toward)),
        everything(grid, CELLS.flow(flow).topology(plain), sand.flow(flow).topology(plain)));
  }

  private static List<Object> everything(
      Grid<Character> grid, CellGravity<Character> cells, SlideGravity<Character> sand) {
    List<Object> all = new ArrayList<>();
    for (Fall<Character> fall :
        List.of(
            cells.step(grid),
            cells.settle(grid),
            sand.step(grid),
            sand.settle(grid),
            Refiller.of(cells).refill(grid, gems()),
            Refiller.of(sand).refill(grid, gems()))) {
      all.add(
          List.of(
              fall.grid(),
              fall.totalDistance(),
              paths(fall.moves()),
              paths(fall.arrivals()),
              fall.arrivals()));
    }
    for (boolean oneTick : List.of(true, false)) {
      CellFunction<Character> results = gems();
      Merger<Character> merger =
          Merger.of(
              cells,
              (front, back) -> front <= back,
              (front, back) -> (char) (results.apply(0, 0) + 100 * front + 30 * back));
      MergeResult<Character> merge = oneTick ? merger.step(grid) : merger.settle(grid);
      all.add(List.of(merge.grid(), merge.merged(), paths(merge.moves())));
    }
    return all;
  }

  private static Map<Move, List<Cell>> paths(List<Move> moves) {
    return Maps.toMap(moves, Move::path);
  }

  @Property(seed = "65", tries = 500)
  void pushesAgreeWithFollowingEachStep(@ForAll long seed, @ForAll Direction toward) {
    Seeded random = new Seeded(seed);
    Grid<Character> grid = random.grid(random.between(1, 6), random.oneOf(2, 5, 65), ".ABC#");
    Topology topology = random.topology(grid);
    Region loose = grid.select(not(anyOf('.', '#')));
    Region movers =
        loose.intersection(
            Region.of(grid.rows(), grid.columns(), random.cellOf(grid), random.cellOf(grid)));
    Map<Cell, Optional<Cell>> landings = new HashMap<>();
    for (Cell mover : movers) {
      for (Optional<Cell> cell = Optional.of(mover);
          cell.filter(loose::contains).isPresent() && !landings.containsKey(cell.get());
          cell = landings.get(cell.get())) {
        landings.put(
            cell.get(), topology.step(cell.get(), toward).filter(next -> grid.get(next) != '#'));
      }
    }
    Region pushed = Boards.cellsWhere(grid, landings::containsKey);
    Grid<Character> expected = grid;
    if (landings.values().stream().flatMap(Optional::stream).distinct().count()
        == landings.size()) {
      expected = grid.with(pushed, '.');
      for (Cell from : pushed) {
        expected = expected.with(landings.get(from).orElseThrow(), grid.get(from));
      }
    }
    PushResult<Character> push =
        Pusher.withEmpty('.').fixed(is('#')).topology(topology).push(grid, movers, toward);
    assertEquals(List.of(expected, pushed), List.of(push.grid(), push.pushed()));
    for (Move move : push.moves()) {
      assertEquals(List.of(move.from(), landings.get(move.from()).orElseThrow()), move.path());
      assertEquals(!move.from().step(toward).equals(move.to()), move.teleportsAt(1));
    }
  }
}
