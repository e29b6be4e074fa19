package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import java.util.function.BiConsumer;

/** What happened to one board, in a form to show. Every value prints as one character. */
interface Story {
  /** Gives the boards for {@code --show}, each with a caption. */
  void tell(BiConsumer<String, Grid<?>> listener);

  /** Returns the animation for {@code --gif}. */
  Animator.Film film();
}
