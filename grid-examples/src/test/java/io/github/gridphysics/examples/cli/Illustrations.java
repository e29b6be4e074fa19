package io.github.gridphysics.examples.cli;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.examples.games.ContainerYard;
import io.github.gridphysics.examples.games.Hourglass;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Merger;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Trip;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The manual's animations, made from the library's own results, and drawn by the command line's
 * animator.
 */
final class Illustrations {
  private static final int TILE = 32;
  private static final int TICK = 14;
  private static final int WALL = 252;
  private static final int PORTAL = 135;
  private static final int ARROW = 245;

  private Illustrations() {}

  /** A bar along one side of a cell, such as a wall or a portal; or an arrow on its floor. */
  private record Mark(Cell cell, Direction way, int colour) {}

  /** Returns each GIF by its name. */
  static Map<String, byte[]> gifs() throws IOException {
    return Map.of(
        "match3",
        matchThree(),
        "slides",
        slides(),
        "merging",
        merging(),
        "pushing",
        pushing(),
        "topology",
        topology(),
        "routes",
        routes());
  }

  private static byte[] gif(List<? extends Grid<?>> boards, boolean lettered, List<Mark> marks)
      throws IOException {
    List<GifEncoder.Frame> frames =
        ImmutableList.copyOf(
            Animator.frames(
                List.of(new Animator.Film(boards.get(0), () -> boards, TICK, lettered))));
    for (int k = 0; k < frames.size(); k++) {
      for (Mark mark : marks) {
        if (mark.colour() != ARROW || boards.get(k).get(mark.cell()).equals('.')) {
          draw(mark, frames.get(k).image());
        }
      }
    }
    return GifEncoder.encode(frames.iterator());
  }

  /**
   * Draws a line of dots across a cell: straight at its edge, or bent into a point at its middle.
   */
  private static void draw(Mark mark, BufferedImage image) {
    boolean arrow = mark.colour() == ARROW;
    int dot = arrow ? 2 : 4;
    int half = arrow ? TILE / 5 : (TILE - dot) / 2;
    int[] pixels = new int[dot * dot];
    Arrays.fill(pixels, mark.colour());
    for (int across = -half; across <= half; across++) {
      int along = arrow ? half / 2 - Math.abs(across) : (TILE - dot) / 2;
      int x = mark.way().columnStep() * along + mark.way().rowStep() * across;
      int y = mark.way().rowStep() * along + mark.way().columnStep() * across;
      image
          .getRaster()
          .setPixels(
              mark.cell().column() * TILE + (TILE - dot) / 2 + x + 1,
              mark.cell().row() * TILE + (TILE - dot) / 2 + y + 1,
              dot,
              dot,
              pixels);
    }
  }

  private static <T> List<Grid<T>> hold(Grid<T> board) {
    return Collections.nCopies(3, board);
  }

  /** The turn in the README. */
  private static byte[] matchThree() throws IOException {
    Grid<Character> board = Grid.of("_CBDC_", "BD#CAD", "CBDA#B", "DAABAC", "BCDACD");
    Random random = new Random(1);
    Cascade<Character> turn =
        Refiller.of(SlideGravity.withEmpty('.').fixed(is('#')).holes(is('_')))
            .cascade(
                board.swap(new Cell(2, 3), new Cell(3, 3)),
                LineMatcher.of(anyOf('A', 'B', 'C', 'D'), FOUR, 3),
                (row, column) -> "ABCD".charAt(random.nextInt(4)),
                50);
    List<Grid<Character>> boards = new ArrayList<>(List.of(board));
    for (Cascade.Round<Character> round : turn.rounds()) {
      boards.addAll(hold(round.before()));
      boards.addAll(hold(round.before().with(round.cleared(), Colours.FLASH)));
      boards.addAll(round.fall().frames());
    }
    return gif(boards, /* lettered= */ true, List.of());
  }

  private static byte[] slides() throws IOException {
    Grid<Character> glass = Hourglass.full(4).map(symbol -> symbol == 'o' ? 'D' : symbol);
    return gif(Hourglass.run(glass).frames(), /* lettered= */ false, List.of());
  }

  private static byte[] merging() throws IOException {
    Merger<Integer> merger = Merger.of(CellGravity.withEmpty(0), Integer::equals, Integer::sum);
    List<Grid<Integer>> boards =
        new ArrayList<>(
            List.of(Grid.parseTokens("2 2 4 0\n0 4 0 4\n2 2 2 2\n0 8 0 0", Integer::valueOf)));
    for (Direction toward : List.of(LEFT, DOWN, RIGHT, DOWN)) {
      Grid<Integer> board = Iterables.getLast(boards);
      boards.addAll(CellGravity.withEmpty(0).toward(toward).settle(board).frames());
      boards.addAll(Collections.nCopies(6, merger.toward(toward).settle(board).grid()));
    }
    return gif(boards, /* lettered= */ true, List.of());
  }

  private static byte[] pushing() throws IOException {
    Pusher<Character> pusher =
        Pusher.withEmpty('.').fixed(is('#')).bodies(Grouping.sameValue(FOUR));
    List<Grid<Character>> boards =
        new ArrayList<>(
            List.of(
                Grid.of("########", "#......#", "#P.BBA.#", "#..BBC.#", "#......#", "########")));
    for (Direction toward : List.of(RIGHT, RIGHT, UP, RIGHT, DOWN)) {
      Grid<Character> board = Iterables.getLast(boards);
      boards.addAll(hold(pusher.push(board, board.select(is('P')), toward).grid()));
    }
    return gif(boards, /* lettered= */ true, List.of());
  }

  /** Two streams turn a corner, go through portals, and slide off a thin floor. */
  private static byte[] topology() throws IOException {
    Grid<Character> level = Grid.of("...._...", "...._...", "__.._...", "__.._...", "_____...");
    Grid<Direction> flow = Grid.generate(5, 8, (row, column) -> row + column < 3 ? RIGHT : DOWN);
    Topology.Builder topology = Topology.builder(5, 8).wall(new Cell(1, 6), DOWN);
    List<Mark> marks = new ArrayList<>(List.of(new Mark(new Cell(1, 6), DOWN, WALL)));
    for (int column = 2; column < 4; column++) {
      topology.portal(new Cell(3, column), DOWN, new Cell(0, column + 3));
      marks.add(new Mark(new Cell(3, column), DOWN, PORTAL));
      marks.add(new Mark(new Cell(0, column + 3), UP, PORTAL));
    }
    level.select(is('.')).forEach(cell -> marks.add(new Mark(cell, flow.get(cell), ARROW)));
    Fall<Character> fall =
        Refiller.of(
                SlideGravity.withEmpty('.').holes(is('_')).topology(topology.build()).flow(flow))
            .refill(level, (row, column) -> column > 0 ? 'C' : row == 0 ? 'A' : 'B');
    return gif(fall.frames(), /* lettered= */ false, marks);
  }

  /** A truck digs out T, with a trip round the one-way lanes for each container. */
  private static byte[] routes() throws IOException {
    Grid<Character> paint =
        Grid.of(".>>>>>>>.", "........v", "........v", "........v", "........v", ".<<<<<<<.");
    Grid<Character> stock =
        Grid.of(".........", ".AAAABBE.", ".FCCDD#E.", ".F#TTGGH.", ".JJ##KKH.", ".........");
    List<Mark> marks = new ArrayList<>();
    Map.of('>', RIGHT, 'v', DOWN, '<', LEFT)
        .forEach(
            (arrow, way) ->
                paint.select(is(arrow)).forEach(cell -> marks.add(new Mark(cell, way, ARROW))));
    ContainerYard yard = new ContainerYard(new Cell(0, 0), paint);
    Removal<Character> plan = yard.digOut(stock, new Cell(3, 3)).orElseThrow();
    List<Grid<Character>> boards = new ArrayList<>(List.of(stock));
    for (int step = 0; step < plan.steps(); step++) {
      Trip trip = yard.trip(stock, plan.removedCells(step).get(0)).orElseThrow();
      for (Cell cell : trip.in()) {
        boards.add(stock.with(cell, Colours.FLASH));
      }
      boards.addAll(hold(Iterables.getLast(boards)));
      char load = stock.get(plan.removedCells(step).get(0));
      stock = stock.with(plan.removed(step), '.');
      for (Cell cell : trip.out()) {
        boards.add(stock.with(cell, load));
      }
    }
    boards.add(stock);
    return gif(boards, /* lettered= */ true, marks);
  }
}
