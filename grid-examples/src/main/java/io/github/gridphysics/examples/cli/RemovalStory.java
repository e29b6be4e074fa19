package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.reachability.Removal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** A run of requests. In the animation, the containers that each one takes flash and then go. */
record RemovalStory(Grid<Character> start, List<String> requests, Removal<Character> removal)
    implements Story {
  @Override
  public void tell(BiConsumer<String, Grid<?>> listener) {
    Grid<Character> board = start;
    listener.accept("Before:", board);
    for (int step = 0; step < removal.steps(); step++) {
      board = board.with(removal.removed(step), '.');
      listener.accept("After request " + (step + 1) + ", " + requests.get(step) + ":", board);
    }
  }

  @Override
  public Iterator<Grid<Character>> frames() {
    List<Grid<Character>> frames = new ArrayList<>(List.of(start));
    busySteps()
        .forEach(
            step -> {
              Grid<Character> board = frames.get(frames.size() - 1);
              frames.add(board.with(removal.removed(step), Colours.FLASH));
              frames.add(board.with(removal.removed(step), '.'));
            });
    return frames.iterator();
  }

  @Override
  public int frameCount() {
    return 1 + 2 * (int) busySteps().count();
  }

  private IntStream busySteps() {
    return IntStream.range(0, removal.steps())
        .filter(step -> !removal.removedCells(step).isEmpty());
  }

  @Override
  public int frameTime() {
    return 40;
  }
}
