package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import java.util.Iterator;
import java.util.function.BiConsumer;

/** What happened to one board, in a form to show. Every value prints as one character. */
interface Story {
  /** Returns the board before anything happened. */
  Grid<?> start();

  /** Gives the boards for {@code --show}, each with a caption. */
  void tell(BiConsumer<String, Grid<?>> listener);

  /** Returns the frames for {@code --gif}. */
  Iterator<? extends Grid<?>> frames();

  /** Returns how many frames there are. */
  int frameCount();

  /** Returns how long each frame lasts, in hundredths of a second. */
  int frameTime();
}
