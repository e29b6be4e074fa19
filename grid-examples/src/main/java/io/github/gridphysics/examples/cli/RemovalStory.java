package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.reachability.Removal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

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
  public Animator.Film film() {
    return new Animator.Film(start, this::boards, 40, /* lettered= */ true);
  }

  private List<Grid<Character>> boards() {
    List<Grid<Character>> boards = new ArrayList<>(List.of(start));
    // Past the limit there is nothing to draw, and so no need for more boards.
    for (int step = 0; step < removal.steps() && boards.size() <= Animator.MAX_FRAMES; step++) {
      if (!removal.removedCells(step).isEmpty()) {
        Grid<Character> board = boards.get(boards.size() - 1);
        boards.add(board.with(removal.removed(step), Colours.FLASH));
        boards.add(board.with(removal.removed(step), '.'));
      }
    }
    return boards;
  }
}
