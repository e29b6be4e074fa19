package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.primitives.Chars;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.Move;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.FloodFill;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
  private static final List<String> ROOM =
      List.of(
          "#########",
          "#   #   #",
          "# $   $ #",
          "#  # #  #",
          "# $ @   #",
          "#     # #",
          "#########");
  private static final CellPredicate<Character> GEMS = where(gem -> gem >= 'A' && gem <= 'E');
  private static final CellPredicate<Character> MOVABLE = GEMS.or(anyOf('*', '@'));

  private GameContests() {}

  static void addTo(Map<String, Supplier<Contest>> all) {
    Map<String, GameLevel> levels = new LinkedHashMap<>();
    levels.put("open", GameLevel.open());
    levels.put("blockers", GameLevel.blockers(false));
    levels.put("blockers and thin walls", GameLevel.thinWalls());
    levels.put("blockers and portals", GameLevel.portals());
    levels.put("blockers in a turning stream", GameLevel.stream());
    levels.put("blockers, squares and wild gems", GameLevel.blockers(true));
    levels.forEach(
        (name, level) -> {
          all.put("Match-3 game, " + name, () -> game(level, false));
          all.put("Match-3 game, " + name + ", every path", () -> game(level, true));
        });
    all.put(
        "Sokoban, all states of a level",
        () ->
            new Contest(2)
                .add("LIBRARY", i -> states(), count -> count)
                .add("LOOP", i -> plainStates(), count -> count));
  }

  /** Every option is set, as {@code LevelGame} sets them, whether the level needs it or not. */
  private static Contest game(GameLevel level, boolean tweens) {
    Refiller<Character> refiller =
        Refiller.of(
            SlideGravity.withEmpty('.')
                .fixed(is('#'))
                .holes(is('_'))
                .topology(level.topology())
                .flow(level.flow())
                .slidesIf((value, below, beside) -> value != '@'));
    LineMatcher<Character> lines = LineMatcher.of(GEMS, FOUR, 3).topology(level.topology());
    LineMatcher<Character> matcher = level.specials() ? lines.squares(true).wild(is('*')) : lines;
    PlainLevel tables = new PlainLevel(level);
    return new Contest(GAMES)
        .add("LIBRARY", seed -> play(level, refiller, matcher, tweens, seed), sums -> sums[0])
        .add("LOOP", seed -> new PlainGame(tables, tweens, seed).play(TURNS), game -> game.cleared);
  }

  /** Returns the gems cleared, and a sum over the paths. */
  private static long[] play(
      GameLevel level,
      Refiller<Character> refiller,
      LineMatcher<Character> matcher,
      boolean tweens,
      long seed) {
    Grid<Character> board = level.layout();
    SplittableRandom random = new SplittableRandom(seed);
    long[] sums = new long[2];
    for (int turn = 0; turn <= TURNS; turn++) {
      Cascade<Character> chain =
          refiller.cascade(
              board, matcher, (row, column) -> "ABCDE*".charAt(level.draw(random)), 1000);
      for (Cascade.Round<Character> round : chain.rounds()) {
        sums[0] += round.cleared().size();
        sums[1] +=
            tweens ? rowsOnPaths(round.fall().moves()) + rowsOnPaths(round.fall().arrivals()) : 0;
      }
      List<CellSwap> swaps = turn < TURNS ? matcher.swaps(chain.grid(), MOVABLE) : List.of();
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
