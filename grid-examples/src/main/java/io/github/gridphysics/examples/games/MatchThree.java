package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.EIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.base.Ascii;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Dealer;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.LineMatch;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Shuffle;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Move;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A match-3 engine: an irregular board with blockers, special gems, hints, reshuffles and saved
 * games. Every turn can be replayed from its seed, and comes with a tween for each gem.
 *
 * <p>Gems are the letters A to E. They fall past holes ({@code _}), and slide round blockers
 * ({@code #}). Lines that cross leave a bomb, which blasts its neighbours.
 *
 * <p>Four in a line leave a striped gem, which blasts its row or column up to a blocker. It appears
 * in the second cell of the line. Most games put it where the player swapped, as the manual's
 * tutorial does. This recipe keeps its rule so that saved replays stay valid.
 *
 * <p>Its replays depend on {@link Random}, so they hold on one platform only. For replays that hold
 * on every platform, see {@link LevelGame}.
 */
public final class MatchThree {
  private static final String COLOURS = "ABCDE";
  private static final int MAX_SHUFFLES = 10_000;
  static final Tile EMPTY = Tile.plain('.');
  private static final CellPredicate<Tile> BLOCKERS = is(Tile.plain('#'));
  static final CellPredicate<Tile> GEMS = where(tile -> isColour(tile.symbol()));
  private static final LineMatcher<Tile> THREES = LineMatcher.of(GEMS, FOUR, 3, Tile::symbol);
  static final Refiller<Tile> REFILLER =
      Refiller.of(SlideGravity.withEmpty(EMPTY).fixed(BLOCKERS).holes(is(Tile.plain('_'))));

  private MatchThree() {}

  /** What a gem does when it is cleared. */
  public enum Power {
    NONE(""),
    ROW("-"),
    COLUMN("|"),
    BOMB("*");

    private final String mark;

    Power(String mark) {
      this.mark = mark;
    }
  }

  /** What a cell holds. It prints as its symbol, and then the mark of its power: {@code - | *}. */
  public record Tile(char symbol, Power power) {
    static Tile plain(char symbol) {
      return new Tile(symbol, Power.NONE);
    }

    static Tile parse(String token) {
      char symbol = Ascii.toUpperCase(token.charAt(0));
      return Arrays.stream(Power.values())
          .filter(power -> token.substring(1).equals(power.mark))
          .filter(power -> isColour(symbol) || (power == Power.NONE && ".#_".indexOf(symbol) >= 0))
          .map(power -> new Tile(symbol, power))
          .findFirst()
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      "a tile is . # or _, or A to E with perhaps - | or * after it"));
    }

    @Override
    public String toString() {
      return symbol + power.mark;
    }
  }

  /**
   * One clearing, and the refill after it.
   *
   * @param cleared the gems that vanish
   * @param remains the board without them, and with the special gems that they leave
   * @param fall the refill, whose moves and arrivals are the tweens
   */
  public record Round(Region cleared, Grid<Tile> remains, Fall<Tile> fall) {}

  /**
   * The rounds that a swap caused, and the board after them. The board was reshuffled if it had no
   * legal swap left.
   */
  public record Turn(List<Round> rounds, Grid<Tile> board) {}

  /** Reads a level or a saved game. */
  public static Grid<Tile> load(String text) {
    return Grid.parseTokens(text, Tile::parse);
  }

  /** Writes a board for {@link #load}. */
  public static String save(Grid<Tile> board) {
    return Grids.toTokens(board);
  }

  /**
   * Fills a level with gems, and {@linkplain #reshuffle reshuffles} them if they match or cannot be
   * played. Where that fails, a {@link Dealer} takes over.
   */
  public static Optional<Grid<Tile>> deal(Grid<Tile> level, Random random) {
    Grid<Tile> board = drop(level, random).grid();
    // Plain shuffles come first, so that old games replay. On a large board they seldom succeed.
    return reshuffle(board, random)
        .or(
            () ->
                Dealer.of(THREES, GEMS)
                    .shuffle(board, board.select(GEMS), random.nextLong())
                    .map(Shuffle::grid));
  }

  /** Returns the swaps that make a match. */
  public static List<CellSwap> hints(Grid<Tile> board) {
    return THREES.swaps(board, GEMS);
  }

  /**
   * Plays a swap, if it is one of the {@link #hints}. If no shuffle can then save the board, the
   * game is over.
   */
  public static Optional<Turn> play(Grid<Tile> board, CellSwap swap, Random random) {
    if (!hints(board).contains(swap)) {
      return Optional.empty();
    }
    List<Round> rounds = new ArrayList<>();
    Grid<Tile> now = board.swap(swap.first(), swap.second());
    for (List<LineMatch> matches = THREES.find(now);
        !matches.isEmpty();
        matches = THREES.find(now)) {
      Region cleared = blast(now, now.select(THREES));
      Grid<Tile> remains = now.with(cleared, EMPTY);
      for (LineMatch match : matches) {
        remains = reward(remains, match, now.get(match.cells().get(0)).symbol());
      }
      Fall<Tile> fall = drop(remains, random);
      rounds.add(new Round(cleared, remains, fall));
      now = fall.grid();
    }
    return Optional.of(new Turn(List.copyOf(rounds), reshuffle(now, random).orElse(now)));
  }

  /** Leaves the special gem that the shape of a match has earned. */
  private static Grid<Tile> reward(Grid<Tile> board, LineMatch match, char colour) {
    if (!match.crossings().isEmpty()) {
      return board.with(match.crossings().get(0), new Tile(colour, Power.BOMB));
    }
    List<Cell> line = match.cells();
    Power stripes = line.get(0).row() == line.get(1).row() ? Power.ROW : Power.COLUMN;
    return line.size() > 3 ? board.with(line.get(1), new Tile(colour, stripes)) : board;
  }

  /**
   * Adds the gems that are hit by the special gems in {@code cleared}, including chain reactions.
   */
  private static Region blast(Grid<Tile> board, Region cleared) {
    Region open = board.select(not(BLOCKERS));
    for (int size = 0; size < cleared.size(); ) {
      size = cleared.size();
      Region hit =
          having(Power.ROW, board, cleared)
              .rays(open, LEFT, RIGHT)
              .union(having(Power.COLUMN, board, cleared).rays(open, UP, DOWN))
              .union(having(Power.BOMB, board, cleared).neighbors(EIGHT));
      cleared = cleared.union(hit.intersection(board.select(GEMS)));
    }
    return cleared;
  }

  private static Region having(Power power, Grid<Tile> board, Region cells) {
    return cells.intersection(board.select(where(tile -> tile.power() == power)));
  }

  private static Fall<Tile> drop(Grid<Tile> board, Random random) {
    return REFILLER.refill(board, (row, column) -> Tile.plain(anyColour(random)));
  }

  /**
   * Shuffles the gems until they have no match and at least one legal swap. The result is empty if
   * it gives up.
   */
  public static Optional<Grid<Tile>> reshuffle(Grid<Tile> board, Random random) {
    Region places = board.select(GEMS);
    List<Tile> gems = new ArrayList<>(places.stream().map(board::get).toList());
    for (int tries = 0; tries < MAX_SHUFFLES; tries++) {
      if (board.count(THREES) == 0 && !hints(board).isEmpty()) {
        return Optional.of(board);
      }
      Collections.shuffle(gems, random);
      Iterator<Tile> next = gems.iterator();
      board = board.fill(places, (row, column) -> next.next());
    }
    return Optional.empty();
  }

  static boolean isColour(char symbol) {
    return COLOURS.indexOf(symbol) >= 0;
  }

  static char anyColour(Random random) {
    return COLOURS.charAt(random.nextInt(COLOURS.length()));
  }

  /**
   * One beat of {@link #swap}.
   *
   * @deprecated Use {@link Round}.
   */
  @Deprecated
  public record Beat(Region cleared, List<Move> tweens, Grid<Character> refilled) {}

  /**
   * Swaps two plain gems, and plays out the result with no slides or special gems. There are no
   * beats if the swap is not allowed.
   *
   * @deprecated Use {@link #play}.
   */
  @Deprecated
  public static List<Beat> swap(Grid<Character> board, Cell cell, Direction toward, Random random) {
    return PlainMatchThree.swap(board, cell, toward, random);
  }

  /**
   * Puts a random plain gem in each empty cell that a gem could fall or slide to from the top.
   *
   * @deprecated Use {@link #deal}.
   */
  @Deprecated
  public static Grid<Character> refill(Grid<Character> board, Random random) {
    return PlainMatchThree.refill(board, random);
  }
}
