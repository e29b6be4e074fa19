package io.github.gridphysics.examples.cli;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Move;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * An animation under construction, whose tiles are tweened along the paths that the library gives.
 */
final class Animation {
  private static final int FRAMES_PER_TICK = 3;

  // In hundredths of a second.
  private static final int FRAME_TIME = 4;
  static final int BEAT = 30;
  static final int PAUSE = 110;

  private final BoardPainter painter;
  private final List<GifEncoder.Frame> frames = new ArrayList<>();

  private final List<BoardPainter.Mark> marks;

  /**
   * A value that goes along a path, by one cell in each tick. In some ticks it may jump, down out
   * of one cell and into the next.
   */
  record Tween(Object value, List<Cell> path, IntPredicate jumps) {
    Tween(Object value, List<Cell> path) {
      this(value, path, tick -> false);
    }

    Stream<BoardPainter.Sprite> at(double tick) {
      Cell from = path.get(Math.min((int) tick, path.size() - 1));
      Cell to = path.get(Math.min((int) tick + 1, path.size() - 1));
      double part = tick % 1;
      return jumps.test((int) tick + 1)
          ? Stream.of(between(from, from.step(DOWN), part), between(to.step(UP), to, part))
          : Stream.of(between(from, to, part));
    }

    private BoardPainter.Sprite between(Cell from, Cell to, double part) {
      return new BoardPainter.Sprite(
          value.toString(),
          from.row() + part * (to.row() - from.row()),
          from.column() + part * (to.column() - from.column()));
    }
  }

  /** Starts with a pause on the first board. */
  Animation(Grid<?> start, boolean lettered) {
    this(start, lettered, List.of());
  }

  Animation(Grid<?> start, boolean lettered, List<BoardPainter.Mark> marks) {
    this.marks = marks;
    painter = new BoardPainter(start.rows(), start.columns(), lettered);
    hold(start, PAUSE);
  }

  void hold(Grid<?> board, int time) {
    frames.add(new GifEncoder.Frame(painter.paint(board, List.of(), marks), time));
  }

  /** Shows some tweens over a board. */
  void tween(Grid<?> background, List<Tween> tweens) {
    int ticks = tweens.stream().mapToInt(tween -> tween.path().size() - 1).max().orElse(0);
    for (int frame = 1; frame <= ticks * FRAMES_PER_TICK; frame++) {
      double tick = (double) frame / FRAMES_PER_TICK;
      frames.add(
          new GifEncoder.Frame(
              painter.paint(
                  background, tweens.stream().flatMap(tween -> tween.at(tick)).toList(), marks),
              FRAME_TIME));
    }
  }

  /** Shows the moves from one board, and the arrivals on the next. */
  <T> void move(Grid<T> before, T empty, List<Move> moves, List<Move> arrivals, Grid<T> after) {
    List<Tween> tweens = new ArrayList<>();
    moves.forEach(
        move -> tweens.add(new Tween(before.get(move.from()), move.path(), move::teleportsAt)));
    arrivals.forEach(
        move -> tweens.add(new Tween(after.get(move.to()), move.path(), move::teleportsAt)));
    tween(
        before.with(
            Region.of(before.rows(), before.columns(), Lists.transform(moves, Move::from)), empty),
        tweens);
    hold(after, BEAT);
  }

  /** Ends with a pause, and returns the GIF. */
  byte[] finish() throws IOException {
    frames.add(new GifEncoder.Frame(frames.remove(frames.size() - 1).image(), PAUSE));
    return GifEncoder.encode(frames.iterator());
  }
}
