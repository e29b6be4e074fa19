package io.github.gridphysics.examples.cli;

import com.google.common.collect.Iterators;
import io.github.gridphysics.core.Grid;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Draws boards as the frames of an animation. */
final class Animator {
  private static final int MAX_SIDE = 256;
  static final int MAX_FRAMES = 1000;

  /** How long a film's first and last frames last, in hundredths of a second. */
  private static final int PAUSE = 100;

  private Animator() {}

  /**
   * Boards of one size, to show in turn.
   *
   * @param boards gives the boards. It is called only if they are not too large to draw.
   * @param frameTime how long each board is shown, in hundredths of a second
   * @param lettered whether each letter or number is written on its tile
   */
  record Film(
      Grid<?> start, Supplier<List<? extends Grid<?>>> boards, int frameTime, boolean lettered) {}

  /**
   * Returns the frames of some films, one film after another. Each is drawn when it is asked for.
   */
  static Iterator<GifEncoder.Frame> frames(List<Film> films) {
    if (films.isEmpty()) {
      throw new CommandException("--gif has no board to draw");
    }
    int rows = 0;
    int columns = 0;
    long frames = 0;
    for (Film film : films) {
      Grid<?> board = film.start();
      if (Math.max(board.rows(), board.columns()) > MAX_SIDE) {
        throw new CommandException(
            "a %sx%s board is too large to draw; --gif takes up to %s rows and columns"
                .formatted(board.rows(), board.columns(), MAX_SIDE));
      }
      rows = Math.max(rows, board.rows());
      columns = Math.max(columns, board.columns());
      frames += film.boards().get().size();
    }
    if (frames > MAX_FRAMES) {
      throw new CommandException(
          "an animation of at least %s frames is too long to draw; --gif takes up to %s"
              .formatted(frames, MAX_FRAMES));
    }
    BoardPainter painter = new BoardPainter(rows, columns);
    return Iterators.concat(Iterators.transform(films.iterator(), film -> frames(film, painter)));
  }

  private static Iterator<GifEncoder.Frame> frames(Film film, BoardPainter painter) {
    List<? extends Grid<?>> boards = film.boards().get();
    return IntStream.range(0, boards.size())
        .mapToObj(
            k ->
                new GifEncoder.Frame(
                    painter.paint(boards.get(k), film.lettered()),
                    k == 0 || k == boards.size() - 1 ? PAUSE : film.frameTime()))
        .iterator();
  }
}
