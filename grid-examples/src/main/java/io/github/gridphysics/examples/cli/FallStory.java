package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Move;
import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** A fall straight down, animated from its moves at one row a frame. */
record FallStory<T>(String owner, Grid<T> start, Fall<T> fall, T empty) implements Story {
  @Override
  public void tell(BiConsumer<String, Grid<?>> listener) {
    listener.accept("Before" + owner + ":", start);
    listener.accept("After" + owner + ":", fall.grid());
  }

  @Override
  public Iterator<Grid<T>> frames() {
    return IntStream.range(0, frameCount()).mapToObj(this::frame).iterator();
  }

  private Grid<T> frame(int tick) {
    Grid.Builder<T> frame = start.toBuilder();
    for (Move move : fall.moves()) {
      Cell from = move.from();
      frame.set(from.row(), from.column(), empty);
      frame.set(from.row() + Math.min(tick, move.distance()), from.column(), start.get(from));
    }
    return frame.build();
  }

  @Override
  public int frameCount() {
    return fall.longestDistance() + 1;
  }

  @Override
  public int frameTime() {
    return 10;
  }
}
