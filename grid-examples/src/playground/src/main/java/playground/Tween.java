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
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A value on its way along a path, by one cell in each tick. {@code jumps} gives its direction in
 * the ticks in which it teleports, and otherwise null.
 */
record Tween(char value, List<Cell> path, int entersAt, IntFunction<Direction> jumps) {
  Tween(char value, List<Cell> path) {
    this(value, path, 0, tick -> null);
  }

  /** Returns the tweens of a fall from a board, whose cells go the given ways. */
  static List<Tween> of(
      Grid<Character> before, Fall<Character> fall, Function<Cell, Direction> ways) {
    List<Tween> tweens = new ArrayList<>();
    for (Move move : Iterables.concat(fall.moves(), fall.arrivals())) {
      char value = move.entersAt() == 0 ? before.get(move.from()) : fall.grid().get(move.to());
      List<Cell> path = move.path();
      tweens.add(
          new Tween(
              value,
              path,
              move.entersAt(),
              tick -> move.teleportsAt(tick) ? ways.apply(path.get(tick - 1)) : null));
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
    Direction jump = jumps.apply(tick);
    glide(from, jump == null ? to : from.step(jump), part, sprite);
    if (jump != null) {
      glide(to.step(jump.opposite()), to, part, sprite);
    }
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
