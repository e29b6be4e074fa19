package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Dealer;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.LineMatch;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Shuffle;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Refiller;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A match-3 game on a {@link MatchLevel}. The same seed and swaps replay the same game on any
 * platform.
 *
 * <p>Gems are the letters A to E, and match in lines or squares. An ingredient ({@code @}) can be
 * swapped, and leaves the board when it reaches an exit.
 *
 * <p>A match of four or more leaves a wild gem ({@code *}) where the player swapped, or later in a
 * cascade, in its second cell.
 */
public final class LevelGame {
  private static final List<Character> KINDS = List.of('A', 'B', 'C', 'D', 'E');
  private static final CellPredicate<Character> GEMS = where(KINDS::contains);
  private static final CellPredicate<Character> MOVABLE = GEMS.or(anyOf('*', '@'));

  private final LineMatcher<Character> matcher;
  private final Dealer<Character> dealer;
  private final Refiller<Character> refiller;
  private final CellGravity<Character> conveyor;
  private final CellPredicate<Character> leaving;
  private Grid<Character> board;
  private long state;

  /**
   * One stage of a turn: some cells vanish, and the rest move. When the conveyor turns, no cell
   * vanishes.
   *
   * @param before the board at the start
   * @param cleared the cells that vanish
   * @param remains the board without them, and with the wild gems that they leave
   * @param fall the tweens from there
   */
  public record Beat(
      Grid<Character> before, Region cleared, Grid<Character> remains, Fall<Character> fall) {}

  /** The stages that a swap caused, and the shuffle that followed if no legal swap was left. */
  public record Turn(List<Beat> beats, Optional<Shuffle<Character>> shuffle) {}

  /**
   * Deals a level.
   *
   * @throws IllegalArgumentException if it has no room for a swap
   */
  public LevelGame(MatchLevel level, long seed) {
    Grid<Character> layout = level.layout();
    matcher = LineMatcher.of(GEMS, FOUR, 3).squares(true).wild(is('*')).topology(level.topology());
    refiller = Refiller.of(level.gravity());
    // A row that wraps round is a ring, and a step turns it by one place.
    conveyor =
        CellGravity.withEmpty('.')
            .toward(RIGHT)
            .fixed(not(in(level.belt())))
            .topology(Topology.builder(layout.rows(), layout.columns()).wrap(RIGHT).build());
    leaving = matcher.or(is('@').and(in(level.exits())));
    dealer = Dealer.of(matcher, MOVABLE);
    state = seed;
    board =
        dealer
            .deal(layout, layout.select(is('.')), KINDS, seed)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "the level cannot be dealt with a swap and no match"));
  }

  /** Returns the board as it now stands. */
  public Grid<Character> board() {
    return board;
  }

  /**
   * Returns the swaps that make a match. If there is none, even a shuffle did not help, and the
   * game is over.
   */
  public List<CellSwap> hints() {
    return matcher.swaps(board, MOVABLE);
  }

  /** Plays a swap, if it is one of the {@link #hints}. */
  public Optional<Turn> play(CellSwap swap) {
    if (!hints().contains(swap)) {
      return Optional.empty();
    }
    List<Beat> beats = new ArrayList<>();
    board = board.swap(swap.first(), swap.second());
    resolve(beats, List.of(swap.first(), swap.second()));
    Fall<Character> turned = conveyor.step(board);
    if (turned.moved()) {
      beats.add(new Beat(board, board.select(none()), board, turned));
      board = turned.grid();
      resolve(beats, List.of());
    }
    Optional<Shuffle<Character>> shuffle =
        hints().isEmpty() ? dealer.shuffle(board, board.select(GEMS), next()) : Optional.empty();
    board = shuffle.map(Shuffle::grid).orElse(board);
    return Optional.of(new Turn(List.copyOf(beats), shuffle));
  }

  /** Clears and refills until nothing matches. An ingredient on an exit is one more match. */
  private void resolve(List<Beat> beats, List<Cell> swapped) {
    for (; board.count(leaving) > 0; swapped = List.of()) {
      Region cleared = board.select(leaving);
      Grid<Character> remains = board.with(cleared, '.');
      for (LineMatch match : matcher.find(board)) {
        if (match.cells().size() > 3) {
          Optional<Cell> place = swapped.stream().filter(match.cells()::contains).findFirst();
          remains = remains.with(place.orElse(match.cells().get(1)), '*');
        }
      }
      Fall<Character> fall = refiller.refill(remains, (row, column) -> anyGem());
      beats.add(new Beat(board, cleared, remains, fall));
      board = fall.grid();
    }
  }

  private char anyGem() {
    return KINDS.get(next() % KINDS.size());
  }

  /**
   * Knuth's linear congruential generator, since {@link java.util.Random} differs between
   * platforms.
   */
  private int next() {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return (int) (state >>> 33);
  }

  /** Plays the first hint on the level with portals. */
  public static void main(String[] args) {
    LevelGame game = new LevelGame(MatchLevel.portals(), 1);
    Grid<Character> before = game.board();
    CellSwap hint = game.hints().get(0);
    game.play(hint);
    System.out.println("Before:\n" + before + "\n\nAfter " + hint + ":\n" + game.board());
  }
}
