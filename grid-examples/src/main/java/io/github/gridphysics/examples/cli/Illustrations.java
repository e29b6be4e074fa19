package io.github.gridphysics.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.examples.games.Hourglass;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.MergeResult;
import io.github.gridphysics.gravity.Merger;
import io.github.gridphysics.gravity.PushResult;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Draws the manual's animations, from the library's own results, into the folder that it is given.
 */
final class Illustrations {
  private Illustrations() {}

  public static void main(String[] args) throws IOException {
    checkArgument(args.length == 1, "name the folder to draw into, such as docs");
    System.setProperty("java.awt.headless", "true");
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (Map.Entry<String, Animation> animation : films().entrySet()) {
      SafeFiles.write(folder.resolve(animation.getKey() + ".gif"), animation.getValue().finish());
    }
  }

  static Map<String, Animation> films() {
    return ImmutableMap.of(
        "match3",
        matchThree(),
        "slides",
        slides(),
        "merging",
        merging(),
        "pushing",
        pushing(),
        "topology",
        TopologyAnimations.topology(),
        "routes",
        TopologyAnimations.routes());
  }

  /** The turn in the README. */
  private static Animation matchThree() {
    Grid<Character> board = Grid.of("_CBDC_", "BD#CAD", "CBDA#B", "DAABAC", "BCDACD");
    LineMatcher<Character> threes = LineMatcher.of(anyOf('A', 'B', 'C', 'D'), FOUR, 3);
    Refiller<Character> refiller =
        Refiller.of(SlideGravity.withEmpty('.').fixed(is('#')).holes(is('_')));
    Random random = new Random(1);
    Cell first = new Cell(2, 3);
    Cell second = new Cell(3, 3);
    Cascade<Character> turn =
        refiller.cascade(
            board.swap(first, second),
            threes,
            (row, column) -> "ABCD".charAt(random.nextInt(4)),
            50);

    Animation animation = new Animation(board, /* lettered= */ true);
    animation.tween(
        board.with(first, '.').with(second, '.'),
        List.of(
            new Animation.Tween(board.get(first), List.of(first, second)),
            new Animation.Tween(board.get(second), List.of(second, first))));
    for (Cascade.Round<Character> round : turn.rounds()) {
      Fall<Character> fall = round.fall();
      Grid<Character> cleared = round.before().with(round.cleared(), '.');
      animation.hold(round.before(), Animation.BEAT);
      animation.hold(round.before().with(round.cleared(), Colours.FLASH), Animation.BEAT);
      animation.hold(cleared, Animation.BEAT);
      animation.move(cleared, '.', fall.moves(), fall.arrivals(), fall.grid());
    }
    return animation;
  }

  private static Animation slides() {
    Grid<Character> glass = Hourglass.full(4).map(symbol -> symbol == 'o' ? 'D' : symbol);
    Fall<Character> run = Hourglass.run(glass);
    Animation animation = new Animation(glass, /* lettered= */ false);
    animation.move(glass, '.', run.moves(), run.arrivals(), run.grid());
    return animation;
  }

  private static Animation merging() {
    Merger<Integer> merger = Merger.of(CellGravity.withEmpty(0), Integer::equals, Integer::sum);
    Grid<Integer> board = Grid.parseTokens("2 2 4 0\n0 4 0 4\n2 2 2 2\n0 8 0 0", Integer::valueOf);
    Animation animation = new Animation(board, /* lettered= */ true);
    for (Direction toward : List.of(LEFT, DOWN, RIGHT, DOWN)) {
      MergeResult<Integer> result = merger.toward(toward).settle(board);
      animation.move(board, 0, result.moves(), List.of(), result.grid());
      animation.hold(result.grid(), Animation.BEAT);
      board = result.grid();
    }
    return animation;
  }

  private static Animation pushing() {
    Pusher<Character> pusher =
        Pusher.withEmpty('.').fixed(is('#')).bodies(Grouping.sameValue(FOUR));
    Grid<Character> board =
        Grid.of("########", "#......#", "#P.BBA.#", "#..BBC.#", "#......#", "########");
    Animation animation = new Animation(board, /* lettered= */ true);
    for (Direction toward : List.of(RIGHT, RIGHT, UP, RIGHT, DOWN)) {
      PushResult<Character> push = pusher.push(board, board.select(is('P')), toward);
      animation.move(board, '.', push.moves(), List.of(), push.grid());
      board = push.grid();
    }
    return animation;
  }
}
