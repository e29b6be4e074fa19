package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Each job on 50x50, with one option that changes nothing on its board, beside the same job without
 * it. Give each new option a row here.
 */
final class IdleContests {
  private static final int SIDE = 50;

  /** This cell is a wall on every board, so no option on it changes an answer. */
  private static final Cell CORNER = new Cell(SIDE - 1, SIDE - 1);

  private static final FloodFill<Character> WALK = FloodFill.through(is('.')).fromDoors(at(0, 0));

  private IdleContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    Grid<Character> floor = board("....#").paste(0, 0, Grid.filled(3, 3, '.'));
    addWarehouseJobs(all, floor);
    addGameJobs(all, floor);
  }

  private static void addWarehouseJobs(Map<String, Supplier<Contest>> all, Grid<Character> floor) {
    Grid<Character> yard = board("ABCDEFGHIJKLMNOPQRSTUVWXYZ").with(0, 0, '.');
    Remover<Character> truck = Remover.withEmpty('.').fixed(is('#'));
    List<Request<Character>> requests =
        IntStream.range(0, 500)
            .mapToObj(k -> Request.of(is((char) ('A' + k % 26)), forklift()))
            .toList();
    Map<String, FloodFill<Character>> fills =
        ImmutableMap.of(
            "a one-way step", WALK.topology(level().forbid(CORNER, UP).build()),
            "a portal", WALK.topology(level().portal(CORNER, RIGHT, CORNER.step(UP)).build()),
            "a lift", WALK.topology(level().link(CORNER, new Cell(0, 0), 3).build()),
            "a range", WALK.within(SIDE * SIDE));
    add(all, "a fill", WALK, fills, fill -> fill.run(floor).reached());
    add(
        all,
        "emptying a yard",
        WALK,
        fills,
        fill -> truck.access(fill).removeUntilStable(yard, all(), forklift()).steps());
    add(
        all,
        "requests in order",
        WALK,
        fills,
        fill -> truck.access(fill).removeInOrder(yard, requests).grid());
    add(
        all,
        "digging out",
        WALK,
        fills,
        fill ->
            truck
                .access(fill)
                .digOut(yard, new Cell(SIDE / 2, SIDE / 2), forklift())
                .orElseThrow()
                .steps());
  }

  private static void addGameJobs(Map<String, Supplier<Contest>> all, Grid<Character> floor) {
    Grid<Character> gems = board("ABCDEABCDEABCDE....#");
    CellGravity<Character> gravity = CellGravity.withEmpty('.').fixed(is('#'));
    add(
        all,
        "cells fall",
        gravity,
        ImmutableMap.of(
            "a wall",
            gravity.topology(level().wall(CORNER, LEFT).build()),
            "a flow",
            gravity.flow(Grid.filled(SIDE, SIDE, DOWN))),
        rule -> rule.settle(gems).grid());
    CellPredicate<Character> colours = not(anyOf('.', '#'));
    LineMatcher<Character> threes = LineMatcher.of(colours, FOUR, 3);
    add(
        all,
        "legal swaps",
        threes,
        ImmutableMap.of(
            "a wild gem",
            threes.wild(is('*')),
            "a predicate on positions",
            LineMatcher.of(colours.and(not(at(CORNER))), FOUR, 3)),
        matcher -> matcher.swaps(gems, colours));

    Grid<Character> crowded =
        floor.paste(
            SIDE - 7, 0, Grid.generate(6, 10, (row, column) -> (char) (300 + 10 * row + column)));
    add(
        all,
        "an edit and a build",
        floor.toBuilder(),
        ImmutableMap.of("60 more values", crowded.toBuilder()),
        builder -> builder.set(1, 1, 'x').set(1, 1, '.').build().get(1, 1));
  }

  private static Grid<Character> board(String symbols) {
    return Grid.copyOf(Inputs.noise(SIDE, SIDE, symbols, new SplittableRandom(0)))
        .with(CORNER, '#');
  }

  private static Topology.Builder level() {
    return Topology.builder(SIDE, SIDE);
  }

  private static <R> void add(
      Map<String, Supplier<Contest>> all,
      String job,
      R plain,
      Map<String, R> options,
      Function<R, Object> work) {
    options.forEach(
        (option, rule) ->
            all.put(
                "Idle: " + job + ", " + option,
                () ->
                    new Contest(1)
                        .add("LIBRARY", i -> work.apply(rule), answer -> answer)
                        .add("NO_OPTIONS", i -> work.apply(plain), answer -> answer)));
  }
}
