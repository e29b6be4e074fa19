package io.github.gridphysics.examples.cli;

import com.google.common.collect.Iterators;
import io.github.gridphysics.core.Grid;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Draws some stories, one after another, as the frames of an animation. */
final class StoryFrames {
  private static final int MAX_SIDE = 256;
  private static final int MAX_FRAMES = 1000;

  /** How long a story's first and last frames last, in hundredths of a second. */
  private static final int PAUSE = 100;

  private StoryFrames() {}

  /** Returns the frames, each drawn only when it is asked for. */
  static Iterator<GifEncoder.Frame> of(List<Story> stories) {
    BoardPainter painter = painterFor(stories);
    return Iterators.concat(
        Iterators.transform(stories.iterator(), story -> frames(story, painter)));
  }

  private static Iterator<GifEncoder.Frame> frames(Story story, BoardPainter painter) {
    Iterator<? extends Grid<?>> boards = story.frames();
    int count = story.frameCount();
    return IntStream.range(0, count)
        .mapToObj(
            frame ->
                new GifEncoder.Frame(
                    painter.paint(boards.next(), List.of()),
                    frame == 0 || frame == count - 1 ? PAUSE : story.frameTime()))
        .iterator();
  }

  /** Returns a painter with room for every board. Throws if there is too much to draw. */
  private static BoardPainter painterFor(List<Story> stories) {
    if (stories.isEmpty()) {
      throw new CommandException("--gif has no board to draw");
    }
    int rows = 0;
    int columns = 0;
    long frames = 0;
    for (Story story : stories) {
      Grid<?> board = story.start();
      if (Math.max(board.rows(), board.columns()) > MAX_SIDE) {
        throw new CommandException(
            "a "
                + board.rows()
                + "x"
                + board.columns()
                + " board is too large to draw; --gif takes up to "
                + MAX_SIDE
                + " rows and columns");
      }
      rows = Math.max(rows, board.rows());
      columns = Math.max(columns, board.columns());
      frames += story.frameCount();
    }
    if (frames > MAX_FRAMES) {
      throw new CommandException(
          "an animation of "
              + frames
              + " frames is too long to draw; --gif takes up to "
              + MAX_FRAMES);
    }
    return new BoardPainter(rows, columns, stories.get(0) instanceof RemovalStory);
  }
}
