package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.games.LevelGame;
import io.github.gridphysics.examples.games.MatchLevel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays the levels of the level-based recipe. */
final class MatchTab extends Tab {
  private static final double TICK = 95;

  private MatchLevel level;
  private MatchArt art;
  private LevelGame game;
  private Cell selected;
  private CellSwap hint;
  private int swaps;
  private int cleared;

  MatchTab() {
    super("match");
    control("levels", "change", this::deal);
    control("seed", "change", this::deal);
    control("deal", "click", this::deal);
    control(
        "hint",
        "click",
        () -> {
          hint = Iterables.getFirst(game.hints(), null);
          say(
              hint == null
                  ? "No swap is left."
                  : "Try " + Page.name(hint.first()) + " with " + Page.name(hint.second()) + ".");
        });
    deal();
  }

  private void deal() {
    Long seed = Longs.tryParse(Page.value("match-seed").trim());
    if (seed == null && game != null) {
      say("The seed must be a whole number of up to 18 digits, such as 42.");
      return;
    }
    String name = Page.choice("level");
    level =
        name.equals("portals")
            ? MatchLevel.portals()
            : name.equals("stream") ? MatchLevel.stream() : MatchLevel.conveyor();
    art = new MatchArt(painter, level);
    game = new LevelGame(level, seed == null ? 1 : seed);
    selected = null;
    hint = null;
    swaps = 0;
    cleared = 0;
    say(
        level.exits().isEmpty()
            ? "Make a line of three, or a square. Four or more leave a wild star."
            : "Bring the orange ring down to an exit. The belt turns after each swap.");
  }

  @Override
  Grid<Character> board() {
    return game.board();
  }

  @Override
  void draw() {
    art.draw(board(), () -> {});
  }

  @Override
  void decorate() {
    if (hint != null) {
      painter.outline(hint.first(), Painter.ACCENT);
      painter.outline(hint.second(), Painter.ACCENT);
    }
    if (selected != null) {
      painter.outline(selected, "#8ecbff");
    }
  }

  @Override
  void press(Cell cell, Direction side) {
    if (selected != null && FOUR.around(selected).contains(cell)) {
      request(cell);
    } else {
      selected = board().get(cell) == '_' ? null : cell;
    }
  }

  @Override
  void beginDrag(Cell cell) {
    selected = cell;
  }

  @Override
  void drag(Cell from, Direction way) {
    if (from.equals(selected)) {
      request(from.step(way));
    }
  }

  private void request(Cell other) {
    CellSwap swap = CellSwap.of(selected, other);
    selected = null;
    timeline.then(() -> play(swap));
  }

  private void play(CellSwap swap) {
    Grid<Character> before = board();
    Cell first = swap.first();
    Cell second = swap.second();
    if (!before.contains(second)
        || !before.contains(first)
        || "#_".indexOf(before.get(first)) >= 0
        || "#_".indexOf(before.get(second)) >= 0) {
      say("Only gems can be swapped.");
      return;
    }
    Optional<LevelGame.Turn> turn = game.play(swap);
    boolean walled =
        Stream.of(RIGHT, DOWN)
            .noneMatch(way -> level.topology().step(first, way).equals(Optional.of(second)));
    if (turn.isEmpty()) {
      say(walled ? "A wall is in the way." : "That swap makes no match.");
    }
    int length = turn.isPresent() ? 2 : walled ? 1 : 3;
    show(
        before,
        130,
        List.of(
            new Tween(before.get(first), List.of(first, second, first).subList(0, length)),
            new Tween(before.get(second), List.of(second, first, second).subList(0, length))));
    turn.ifPresent(this::show);
  }

  private void show(LevelGame.Turn turn) {
    hint = null;
    for (LevelGame.Beat beat : turn.beats()) {
      boolean belt = beat.cleared().isEmpty();
      timeline.show(
          belt ? 80 : 200,
          part ->
              art.draw(
                  beat.before().with(beat.cleared(), '.'),
                  () -> {
                    for (Cell cell : beat.cleared()) {
                      art.gem(
                          beat.before().get(cell),
                          cell.row(),
                          cell.column(),
                          (1 - part) * (1 + 1.6 * part));
                      art.gem(beat.remains().get(cell), cell.row(), cell.column(), part);
                    }
                  }));
      show(
          beat.remains(),
          belt ? 3 * TICK : TICK,
          Tween.of(beat.remains(), beat.fall(), belt ? cell -> RIGHT : level.flow()::get));
      cleared += beat.cleared().size();
    }
    Grid<Character> last = Iterables.getLast(turn.beats()).fall().grid();
    turn.shuffle()
        .ifPresent(
            shuffle ->
                show(
                    last,
                    600,
                    shuffle.destinations().entrySet().stream()
                        .map(
                            move ->
                                new Tween(
                                    last.get(move.getKey()),
                                    List.of(move.getKey(), move.getValue())))
                        .toList()));
    boolean delivered = !level.exits().isEmpty() && board().count(is('@')) == 0;
    say(
        Page.count(++swaps, "swap")
            + ", "
            + cleared
            + " cleared."
            + (delivered ? " The ring is delivered!" : "")
            + (turn.shuffle().isPresent() ? " No swap was left, so the gems were shuffled." : ""));
  }

  private void show(Grid<Character> board, double tickTime, List<Tween> tweens) {
    Grid<Character> still = Tween.lift(board, tweens);
    int ticks = Tween.ticks(tweens);
    timeline.show(
        tickTime * ticks,
        part ->
            art.draw(
                still,
                () ->
                    tweens.forEach(
                        tween ->
                            tween.draw(
                                part * ticks,
                                (value, row, column) -> art.gem(value, row, column, 1)))));
  }
}
