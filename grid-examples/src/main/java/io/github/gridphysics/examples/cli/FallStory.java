package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Fall;
import java.util.function.BiConsumer;

/** A fall straight down, animated at one row a frame. */
record FallStory<T>(String owner, Grid<T> start, Fall<T> fall) implements Story {
  @Override
  public void tell(BiConsumer<String, Grid<?>> listener) {
    listener.accept("Before" + owner + ":", start);
    listener.accept("After" + owner + ":", fall.grid());
  }

  @Override
  public Animator.Film film() {
    return new Animator.Film(start, fall::frames, 10, /* lettered= */ false);
  }
}
