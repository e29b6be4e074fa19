package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import squidpony.squidmath.GreasedRegion;

/** The contests of flooding, grouping and removal. */
final class ReachContests {
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** SquidLib grows a flood one cell a pass, which takes too long on more rows than this. */
  private static final int SQUIDLIB_ROWS = 64;

  private ReachContests() {}

  static Contest fill(int rows, int columns, Terrain terrain) {
    Inputs in = new Inputs(Inputs.countFor(rows), random -> terrain.make(rows, columns, random));
    FloodFill<Character> fill = FloodFill.through(is('.'));
    List<PlainFlood> plain = in.each(cells -> new PlainFlood(cells, '.'));
    List<OpenCv> openCv = in.each(OpenCv::new);
    Function<CellFunction<Boolean>, Object> asRegion =
        wet -> Grid.generate(rows, columns, wet).select(is(true));
    Contest contest =
        in.contest()
            .add("LIBRARY", i -> fill.run(in.grid(i)).reached(), reached -> reached)
            .add("LOOP:breadth first", i -> plain.get(i).outside(false), asRegion)
            .add("LOOP:spans", i -> plain.get(i).outside(true), asRegion)
            .add("OPENCV:floodFill", i -> openCv.get(i).outsideByFloodFill(), asRegion)
            .add("OPENCV:connectedComponents", i -> openCv.get(i).outsideByLabels(), asRegion);
    if (rows <= SQUIDLIB_ROWS) {
      List<GreasedRegion> floors = in.each(cells -> new GreasedRegion(cells, '.'));
      GreasedRegion border = new GreasedRegion(rows, columns).allOn().removeEdges().not();
      contest.add(
          "SQUIDLIB",
          i -> border.copy().and(floors.get(i)).flood(floors.get(i), rows * columns),
          wet -> asRegion.apply(wet::contains));
    }
    return contest;
  }

  static Contest groups(int rows, int columns, Terrain terrain) {
    Inputs in = new Inputs(Inputs.countFor(rows), random -> terrain.make(rows, columns, random));
    Grouping<Character> touching = Grouping.touching(FOUR);
    List<PlainFlood> plain = in.each(cells -> new PlainFlood(cells, '#'));
    List<OpenCv> openCv = in.each(OpenCv::new);
    Function<CellFunction<Integer>, Object> asGrid = labels -> renumber(rows, columns, labels);
    Contest contest =
        in.contest()
            .add(
                "LIBRARY",
                i -> touching.split(in.grid(i), is('.')),
                groups -> Grid.generate(rows, columns, groups::indexAt))
            .add("LOOP:breadth first", i -> plain.get(i).groups(false), asGrid)
            .add("LOOP:spans", i -> plain.get(i).groups(true), asGrid)
            .add("OPENCV", i -> openCv.get(i).groups(), asGrid);
    if (rows <= SQUIDLIB_ROWS) {
      List<GreasedRegion> floors = in.each(cells -> new GreasedRegion(cells, '.'));
      contest.add(
          "SQUIDLIB",
          i -> floors.get(i).split(),
          parts ->
              asGrid.apply(
                  (row, column) -> Iterables.indexOf(parts, part -> part.contains(row, column))));
    }
    return contest;
  }

  /** Numbers groups in reading order, which a peer need not do. */
  private static Grid<Integer> renumber(int rows, int columns, CellFunction<Integer> labels) {
    Map<Integer, Integer> numbers = new HashMap<>(Map.of(-1, -1));
    return Grid.generate(
        rows,
        columns,
        (row, column) ->
            numbers.computeIfAbsent(labels.apply(row, column), label -> numbers.size() - 1));
  }

  /** One request in ten is for the crane, and only for A to H, so that the stock lasts. */
  static Contest removal(int side, int length) {
    Inputs in =
        new Inputs(Inputs.countFor(side), random -> Inputs.noise(side, side, LETTERS, random));
    String choices = Ascii.toLowerCase(LETTERS).repeat(36) + LETTERS.substring(0, 8).repeat(13);
    SplittableRandom random = new SplittableRandom(-1);
    List<String> texts = in.each(cells -> new String(Inputs.noise(1, length, choices, random)[0]));
    List<List<Request<Character>>> requests =
        texts.stream()
            .map(
                text ->
                    Lists.charactersOf(text).stream()
                        .map(
                            letter ->
                                Request.of(
                                    is(Ascii.toUpperCase(letter)),
                                    Ascii.isUpperCase(letter) ? crane() : forklift()))
                        .toList())
            .toList();
    List<PlainFlood> plain = in.each(cells -> new PlainFlood(cells, '.'));
    Remover<Character> remover = Remover.withEmpty('.');
    return in.contest()
        .add(
            "LIBRARY", i -> remover.removeInOrder(in.grid(i), requests.get(i)).grid(), grid -> grid)
        .add(
            "LOOP",
            i -> plain.get(i).serve(texts.get(i)),
            cells -> Grid.generate(side, side, cells));
  }
}
