package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Chars;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.groups.GeneralGroups;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.core.internal.matches.GeneralMatches;
import io.github.gridphysics.core.internal.matches.KeyedCells;
import io.github.gridphysics.core.internal.storage.GeneralEdits;
import io.github.gridphysics.core.internal.storage.GeneralHash;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.bodies.BodyDrop;
import io.github.gridphysics.gravity.internal.bodies.BodyFalls;
import io.github.gridphysics.gravity.internal.bodies.GeneralDrop;
import io.github.gridphysics.gravity.internal.flow.FlowMerging;
import io.github.gridphysics.gravity.internal.flow.GeneralMerging;
import io.github.gridphysics.gravity.internal.flow.LaneCache;
import io.github.gridphysics.gravity.internal.lanes.Compaction;
import io.github.gridphysics.gravity.internal.lanes.GeneralCells;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import io.github.gridphysics.reachability.internal.flood.BoardFlood;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.StepCosts;
import io.github.gridphysics.reachability.internal.flood.TileFlood;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Each special case against the general kernel, on the same input. This is what earns it its place.
 */
final class SpecialCaseContests {
  private SpecialCaseContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    all.put(
        "Restacking: settle 20x10, 2 values",
        () -> settle(TurnContests.boards(20, 10, ".A"), DOWN));
    all.put(
        "Restacking: settle 1000x1000, 2 values",
        () -> settle(new Inputs(1, random -> Inputs.noise(1000, 1000, ".A", random)), DOWN));

    all.put("WordMerging: merge 4x4", SpecialCaseContests::merge);
    all.put(
        "NarrowRows: toChars, a Tetris well",
        () -> versus(wells(), Grids::toChars, GeneralEdits::toChars, Grid::copyOf));
    all.put("Paste one value: a Tetris piece", SpecialCaseContests::paste);
    all.put("Bodies at rest, 8x14", SpecialCaseContests::atRest);
    all.put("Threes: lines and swaps, 9x9", SpecialCaseContests::threes);
    all.put("WildThrees: wild gems and squares, 9x9", SpecialCaseContests::wildThrees);
    all.put("BoardFlood: fill 7x10", SpecialCaseContests::flood);
    all.put("BodyDrop by trial: clearance 20x10", SpecialCaseContests::clearance);
    all.put("SmallGroups: groups of four, 13x6", SpecialCaseContests::fours);
    all.put(
        "Hash by value, 15x15",
        () ->
            versus(
                TurnContests.boards(15, 15, ".ABCDE"),
                GeneralHash::byValue,
                GeneralHash::byCell,
                null));
    all.put("Stock: 100 forklifts, 50x50", () -> removal(forklift()));
    all.put("Stock: 100 cranes, 50x50", () -> removal(crane()));
  }

  private static <R> Contest versus(
      Inputs in,
      Function<PackedGrid<Character>, R> special,
      Function<PackedGrid<Character>, R> general,
      Function<R, Object> answer) {
    return in.contest()
        .add("LIBRARY", i -> special.apply(PackedGrid.from(in.grid(i))), answer)
        .add("GENERAL", i -> general.apply(PackedGrid.from(in.grid(i))), answer);
  }

  private static Object codes(Outcome<Character> outcome) {
    return Arrays.deepToString(outcome.planes());
  }

  private static Contest settle(Inputs in, Direction toward) {
    GravityOptions<Character> options = GravityOptions.withEmpty('.').withDirection(toward);
    return versus(
        in,
        grid -> Compaction.settle(options.evaluate(grid)),
        grid -> GeneralCells.settle(options.evaluate(grid)),
        SpecialCaseContests::codes);
  }

  /** Returns Tetris wells with six rows of blocks. */
  private static Inputs wells() {
    return new Inputs(
        64,
        random ->
            Grids.toChars(
                Grid.filled(20, 10, '.')
                    .paste(14, 0, Grid.copyOf(Inputs.noise(6, 10, ".IOTSZJL", random)))));
  }

  private static Contest paste() {
    PackedGrid<Character> piece = PackedGrid.from(Grid.of(".T.", "TTT"));
    CellPredicate<Character> blocks = not(is('.'));
    return versus(
        wells(),
        grid -> grid.paste(12, 3, piece, blocks),
        grid -> GeneralEdits.paste(grid, 12, 3, piece),
        grid -> grid);
  }

  private static Contest atRest() {
    GravityOptions<Character> options = GravityOptions.withEmpty('.');
    Function<PackedGrid<Character>, JoinedCells> bodies =
        grid ->
            JoinedCells.neighbors(grid.layout(), grid.otherThan('.'), grid.planes(), Stencil.FOUR);
    return versus(
        new Inputs(
            64,
            random ->
                Grids.toChars(
                    RigidGravity.withEmpty('.')
                        .settle(Grid.copyOf(Inputs.noise(8, 14, "..............rgb", random)))
                        .grid())),
        grid -> BodyFalls.fall(options.evaluate(grid), bodies.apply(grid), Integer.MAX_VALUE),
        grid -> GeneralDrop.fall(options.evaluate(grid), bodies.apply(grid)),
        SpecialCaseContests::codes);
  }

  private static Contest merge() {
    GravityOptions<Character> options = GravityOptions.withEmpty('.');
    LaneCache cache = new LaneCache(options);
    return versus(
        TurnContests.boards(4, 4, "....ABCDEFGHI"),
        grid ->
            FlowMerging.merge(
                    options.evaluate(grid),
                    cache,
                    '.',
                    /* oneTick= */ false,
                    Character::equals,
                    (a, b) -> a)
                .outcome(),
        grid -> GeneralMerging.merge(options.evaluate(grid), cache),
        SpecialCaseContests::codes);
  }

  private static Contest wildThrees() {
    Function<PackedGrid<Character>, KeyedCells> keyed =
        grid ->
            new KeyedCells(grid.layout(), grid.otherThan('*'), grid.planes(), grid.equalTo('*'));
    return versus(
        TurnContests.boards(9, 9, "*" + "ABCDE".repeat(10)),
        grid -> GeneralMatches.withWildCells(keyed.apply(grid), false),
        grid -> GeneralMatches.withWildCells(keyed.apply(grid), true),
        count -> count);
  }

  private static Contest threes() {
    Function<PackedGrid<Character>, KeyedCells> evaluate =
        grid -> new KeyedCells(grid.layout(), grid.layout().all(), grid.planes(), null);
    return versus(
        TurnContests.boards(9, 9, "ABCDE"),
        grid -> GeneralMatches.linesAndSwaps(evaluate.apply(grid), false),
        grid -> GeneralMatches.linesAndSwaps(evaluate.apply(grid), true),
        Arrays::toString);
  }

  private static Contest flood() {
    Function<PackedGrid<Character>, FloodMap> evaluate =
        grid ->
            new FloodMap(
                Passages.ordinary(grid.layout()),
                Stencil.FOUR,
                grid.equalTo('.'),
                ImmutableSet.of(UP),
                null,
                null,
                StepCosts.NONE,
                FloodMap.NO_LIMIT,
                /* reversed= */ false);
    return versus(
        TurnContests.boards(7, 10, "...#"),
        grid -> BoardFlood.flood(evaluate.apply(grid)),
        grid -> TileFlood.flood(evaluate.apply(grid)),
        Arrays::toString);
  }

  private static Contest clearance() {
    GravityOptions<Character> options = GravityOptions.withEmpty('.');
    long[] piece =
        PackedRegion.from(
                Grid.filled(20, 10, '.').paste(0, 3, Grid.of("AAA", ".A.")).select(is('A')))
            .bits();
    return versus(
        TurnContests.boards(20, 10, ".".repeat(30) + "AB"),
        grid -> BodyDrop.clearance(options.evaluate(grid), piece),
        grid -> GeneralDrop.clearance(options.evaluate(grid), piece),
        distance -> distance);
  }

  private static Contest fours() {
    Function<PackedGrid<Character>, JoinedCells> join =
        grid ->
            JoinedCells.neighbors(grid.layout(), grid.otherThan('.'), grid.planes(), Stencil.FOUR);
    return versus(
        TurnContests.boards(13, 6, ".RGBY"),
        grid -> join.apply(grid).inGroupsOf(4),
        grid -> GeneralGroups.inGroupsOf(join.apply(grid), 4),
        Arrays::toString);
  }

  /** A request for {@code anyOf(value)} is not recognised as one for a single value. */
  private static Contest removal(RemovalPolicy policy) {
    String letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    List<Character> wanted =
        Chars.asList(Inputs.noise(1, 100, letters, new SplittableRandom(-1))[0]);
    List<Request<Character>> byValue =
        wanted.stream().map(letter -> Request.of(is(letter), policy)).toList();
    // A predicate of the user's own may look at anything, so each request is served on its own.
    List<Request<Character>> disguised =
        wanted.stream()
            .map(letter -> Request.<Character>of(grid -> grid.select(is(letter)), policy))
            .toList();
    Remover<Character> remover = Remover.withEmpty('.');
    return versus(
        TurnContests.boards(50, 50, letters),
        grid -> remover.removeInOrder(grid, byValue),
        grid -> remover.removeInOrder(grid, disguised),
        Removal::grid);
  }
}
