package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.primitives.Chars;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.Move;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.FloodFill;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Whole games: a bot that plays random legal swaps, and a Sokoban solver. */
final class GameContests {
  private static final int GAMES = 64;
  private static final int TURNS = 100;
  private static final List<String> OPEN = Collections.nCopies(PlainGame.SIDE, ".........");
  private static final List<String> BLOCKED =
      List.of(
          "_......._",
          ".........",
          "...#.#...",
          ".........",
          "_.......#",
          "..#...#..",
          ".........",
          "....#....",
          "_......._");
  private static final List<String> ROOM =
      List.of(
          "#########",
          "#   #   #",
          "# $   $ #",
          "#  # #  #",
          "# $ @   #",
          "#     # #",
          "#########");
  private static final CellPredicate<Character> GEMS = anyOf('A', 'B', 'C', 'D', 'E');
  private static final LineMatcher<Character> THREES = LineMatcher.of(GEMS, FOUR, 3);

  private GameContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    all.put("Match-3 game, open 9x9", () -> game(OPEN, false, false));
    all.put("Match-3 game, blockers and holes", () -> game(BLOCKED, false, false));
    all.put("Match-3 game, portals", () -> game(OPEN, true, false));
    all.put("Match-3 game, open, every path", () -> game(OPEN, false, true));
    all.put("Match-3 game, blockers and holes, every path", () -> game(BLOCKED, false, true));
    all.put("Match-3 game, portals, every path", () -> game(OPEN, true, true));
    all.put(
        "Sokoban, all states of a level",
        () ->
            new Contest(2)
                .add("LIBRARY", i -> states(), count -> count)
                .add("LOOP", i -> plainStates(), count -> count));
  }

  /** The loop's slides are a simpler rule, so with blockers the two play different games. */
  private static Contest game(List<String> level, boolean portals, boolean tweens) {
    Topology.Builder topology = Topology.builder(PlainGame.SIDE, PlainGame.SIDE);
    for (int column = 0; column < 4; column++) {
      topology.portal(new Cell(PlainGame.SIDE - 1, column), DOWN, new Cell(0, column + 5));
    }
    SlideGravity<Character> gravity = SlideGravity.withEmpty('.').fixed(is('#')).holes(is('_'));
    Refiller<Character> refiller =
        Refiller.of(portals ? gravity.topology(topology.build()) : gravity);
    PlainGame.Lane[] lanes = PlainGame.lanes(level, portals);
    boolean same = level.equals(OPEN);
    return new Contest(GAMES)
        .add(
            "LIBRARY",
            seed -> play(Grid.of(level), refiller, tweens, seed),
            same ? sums -> sums[0] : null)
        .add(
            "LOOP",
            seed -> new PlainGame(level, lanes, tweens, seed).play(TURNS),
            same ? game -> game.cleared : null);
  }

  /** Returns the gems cleared, and a sum over the paths. */
  private static long[] play(
      Grid<Character> board, Refiller<Character> refiller, boolean tweens, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    long[] sums = new long[2];
    for (int turn = 0; turn <= TURNS; turn++) {
      Cascade<Character> chain =
          refiller.cascade(board, THREES, (row, column) -> (char) ('A' + random.nextInt(5)), 1000);
      for (Cascade.Round<Character> round : chain.rounds()) {
        sums[0] += round.cleared().size();
        sums[1] +=
            tweens ? rowsOnPaths(round.fall().moves()) + rowsOnPaths(round.fall().arrivals()) : 0;
      }
      List<CellSwap> swaps = turn < TURNS ? THREES.swaps(chain.grid(), GEMS) : List.of();
      if (swaps.isEmpty()) {
        break;
      }
      CellSwap swap = swaps.get(random.nextInt(swaps.size()));
      board = chain.grid().swap(swap.first(), swap.second());
    }
    return sums;
  }

  private static int rowsOnPaths(List<Move> moves) {
    int sum = 0;
    for (Move move : moves) {
      for (Cell cell : move.path()) {
        sum += cell.row();
      }
    }
    return sum;
  }

  /** A state is the boxes, with the keeper on the first cell that it can walk to. */
  private static int states() {
    FloodFill<Character> walk = FloodFill.through(is(' ')).from(is('@'));
    Set<Grid<Character>> seen = new HashSet<>();
    Queue<Grid<Character>> open = new ArrayDeque<>(List.of(Grid.of(ROOM)));
    while (!open.isEmpty()) {
      Region floor = walk.run(open.peek()).reached();
      Grid<Character> boxes = open.remove().with(floor, ' ');
      if (seen.add(boxes.with(floor.iterator().next(), '@'))) {
        for (Cell box : boxes.select(is('$'))) {
          for (Direction way : Direction.values()) {
            if (floor.contains(box.step(way.opposite())) && boxes.get(box.step(way)) == ' ') {
              open.add(boxes.with(box, '@').with(box.step(way), '$'));
            }
          }
        }
      }
    }
    return seen.size();
  }

  private static int plainStates() {
    int[] ways = {-1, 1, -ROOM.get(0).length(), ROOM.get(0).length()};
    String start = String.join("", ROOM);
    int[] walked = new int[start.length()];
    int[] visit = new int[start.length()];
    Set<String> seen = new HashSet<>();
    Queue<char[]> open = new ArrayDeque<>(List.of(start.toCharArray()));
    for (int turn = 1; !open.isEmpty(); turn++) {
      char[] room = open.remove();
      int keeper = Chars.indexOf(room, '@');
      room[keeper] = ' ';
      walked[0] = keeper;
      visit[keeper] = turn;
      for (int head = 0, tail = 1; head < tail; head++) {
        keeper = Math.min(keeper, walked[head]);
        for (int way : ways) {
          int next = walked[head] + way;
          if (room[next] == ' ' && visit[next] != turn) {
            visit[next] = turn;
            walked[tail++] = next;
          }
        }
      }
      room[keeper] = '@';
      boolean fresh = seen.add(new String(room));
      room[keeper] = ' ';
      for (int box = 0; fresh && box < room.length; box++) {
        for (int k = 0; room[box] == '$' && k < ways.length; k++) {
          if (visit[box - ways[k]] == turn && room[box + ways[k]] == ' ') {
            char[] pushed = room.clone();
            pushed[box] = '@';
            pushed[box + ways[k]] = '$';
            open.add(pushed);
          }
        }
      }
    }
    return seen.size();
  }
}
