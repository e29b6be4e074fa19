package playground;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A value on its way along a path, by one cell in each tick. {@code jumps} gives its direction in
 * the ticks in which it teleports.
 */
record Tween(char value, List<Cell> path, int entersAt, IntFunction<Optional<Direction>> jumps) {
  Tween(char value, List<Cell> path) {
    this(value, path, 0, tick -> Optional.empty());
  }

  /** Returns the tweens of a fall. {@code flow} gives the direction of each cell. */
  static List<Tween> of(Fall<?> fall, Grid<Character> after, Function<Cell, Direction> flow) {
    List<Tween> tweens = new ArrayList<>();
    for (Move move : Iterables.concat(fall.moves(), fall.arrivals())) {
      List<Cell> path = move.path();
      tweens.add(
          new Tween(
              after.get(move.to()),
              path,
              move.entersAt(),
              tick ->
                  move.teleportsAt(tick)
                      ? Optional.of(flow.apply(path.get(tick - 1)))
                      : Optional.empty()));
    }
    return tweens;
  }

  static int ticks(List<Tween> tweens) {
    return tweens.stream().mapToInt(tween -> tween.path.size() - 1).max().orElse(0);
  }

  /** Returns a board without the cells that some tweens start from. */
  static Grid<Character> lift(Grid<Character> board, List<Tween> tweens) {
    List<Cell> starts =
        tweens.stream()
            .filter(tween -> tween.entersAt == 0)
            .map(tween -> tween.path.get(0))
            .toList();
    return board.with(Region.of(board.rows(), board.columns(), starts), '.');
  }

  /**
   * Draws the value at a time in ticks. In a teleport it goes out of one cell as it comes into the
   * next.
   */
  void draw(double time, Sprite sprite) {
    int tick = Math.min((int) time + 1, path.size() - 1);
    double part = Math.min(1, time - tick + 1);
    if (tick < entersAt) {
      return;
    }
    Cell from = path.get(Math.max(tick - 1, 0));
    Cell to = path.get(tick);
    Optional<Direction> jump = jumps.apply(tick);
    glide(from, jump.map(from::step).orElse(to), part, sprite);
    jump.ifPresent(direction -> glide(to.step(direction.opposite()), to, part, sprite));
  }

  private void glide(Cell from, Cell to, double part, Sprite sprite) {
    sprite.draw(
        value,
        from.row() + part * (to.row() - from.row()),
        from.column() + part * (to.column() - from.column()));
  }

  /** Draws values. */
  @FunctionalInterface
  interface Sprite {
    void draw(char value, double row, double column);
  }
}
