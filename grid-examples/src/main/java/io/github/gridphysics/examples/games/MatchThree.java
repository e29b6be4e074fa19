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
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.LineMatch;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Shuffle;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.SlideGravity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A match-3 engine: an irregular board with blockers, special gems, hints, reshuffles and saved
 * games. Every turn can be replayed from its seed, and comes with a tween for each gem.
 *
 * <p>Gems are the letters A to E. They fall past holes ({@code _}), and slide round blockers
 * ({@code #}). Lines that cross leave a bomb, which blasts its neighbours.
 *
 * <p>Four in a line leave a striped gem, which blasts its row or column up to a blocker. A special
 * gem appears where the player swapped.
 *
 * <p>Its replays depend on {@link Random}, so they hold on one platform only. For replays that hold
 * on every platform, see {@link LevelGame}.
 */
public final class MatchThree {
  private static final String COLOURS = "ABCDE";
  private static final Tile EMPTY = Tile.plain('.');
  private static final CellPredicate<Tile> BLOCKERS = is(Tile.plain('#'));
  private static final CellPredicate<Tile> GEMS = where(tile -> isColour(tile.symbol()));
  private static final LineMatcher<Tile> THREES = LineMatcher.of(GEMS, FOUR, 3, Tile::symbol);
  private static final Dealer<Tile> DEALER = Dealer.of(THREES, GEMS);
  private static final Refiller<Tile> REFILLER =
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
   * played.
   */
  public static Optional<Grid<Tile>> deal(Grid<Tile> level, Random random) {
    return reshuffle(drop(level, random).grid(), random);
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
    for (List<Cell> swapped = List.of(swap.first(), swap.second());
        now.count(THREES) > 0;
        swapped = List.of()) {
      Region cleared = blast(now, now.select(THREES));
      Grid<Tile> remains = now.with(cleared, EMPTY);
      for (LineMatch match : THREES.find(now)) {
        remains = reward(remains, match, swapped, now.get(match.cells().get(0)).symbol());
      }
      Fall<Tile> fall = drop(remains, random);
      rounds.add(new Round(cleared, remains, fall));
      now = fall.grid();
    }
    return Optional.of(new Turn(List.copyOf(rounds), reshuffle(now, random).orElse(now)));
  }

  /** Leaves the special gem that a match has earned. Later in a cascade, no cell was swapped. */
  private static Grid<Tile> reward(
      Grid<Tile> board, LineMatch match, List<Cell> swapped, char colour) {
    List<Cell> cells = match.cells();
    Power stripes = cells.get(0).row() == cells.get(1).row() ? Power.ROW : Power.COLUMN;
    Power power = match.crossings().isEmpty() ? stripes : Power.BOMB;
    Cell place =
        Stream.concat(swapped.stream(), match.crossings().stream())
            .filter(cells::contains)
            .findFirst()
            .orElse(cells.get(1));
    return cells.size() > 3 ? board.with(place, new Tile(colour, power)) : board;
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
    return REFILLER.refill(
        board, (row, column) -> Tile.plain(COLOURS.charAt(random.nextInt(COLOURS.length()))));
  }

  /**
   * Shuffles the gems if they match, or have no legal swap. The result is empty if no shuffle
   * helps.
   */
  public static Optional<Grid<Tile>> reshuffle(Grid<Tile> board, Random random) {
    return board.count(THREES) == 0 && !hints(board).isEmpty()
        ? Optional.of(board)
        : DEALER.shuffle(board, board.select(GEMS), random.nextLong()).map(Shuffle::grid);
  }

  private static boolean isColour(char symbol) {
    return COLOURS.indexOf(symbol) >= 0;
  }

  /** Makes a line of four, which leaves a striped gem. */
  public static void main(String[] args) {
    Grid<Tile> board = load("C D B E\nA A C A\nB D A E");
    Turn turn =
        play(board, CellSwap.of(new Cell(1, 2), new Cell(2, 2)), new Random(1)).orElseThrow();
    System.out.println("Before:\n" + save(board) + "\n\nAfter:\n" + save(turn.board()));
  }
}
