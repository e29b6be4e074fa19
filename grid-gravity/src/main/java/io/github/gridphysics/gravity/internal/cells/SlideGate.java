package io.github.gridphysics.gravity.internal.cells;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A test of which cells may slide, on codes.
 *
 * <p>The user's test must not be called after the verb has returned, but moves are found later, by
 * playing the ticks again. So a gate notes what it allowed to the cells that were then chosen to
 * slide. To allow just those leads to the same choices, and they are at most twice as many as the
 * slides.
 */
final class SlideGate {
  private final int pitch;
  private final Predicate<Surroundings> test;
  private final @Nullable Set<Surroundings> chosen;

  /**
   * The codes of a cell, of the cell below it, and of the cell on the side that it would slide to.
   */
  record Surroundings(int value, int below, int beside) {}

  SlideGate(Shape shape, Predicate<Surroundings> test) {
    this(shape.pitch(), test, new HashSet<>());
  }

  private SlideGate(int pitch, Predicate<Surroundings> test, @Nullable Set<Surroundings> chosen) {
    this.pitch = pitch;
    this.test = test;
    this.chosen = chosen;
  }

  /** Returns the gate for playing the ticks again, which threads may share. */
  SlideGate forReplay() {
    return new SlideGate(pitch, ImmutableSet.copyOf(checkNotNull(chosen))::contains, null);
  }

  /** Returns those of some cells of a word that pass the test. */
  long filter(long[][] planes, int word, long cells, int side) {
    long passed = 0;
    for (long bits = cells; bits != 0; bits &= bits - 1) {
      if (test.test(around(planes, Bits.firstIndex(word, bits), side))) {
        passed |= Long.lowestOneBit(bits);
      }
    }
    return passed;
  }

  void noteChosen(long[][] planes, int word, long cells, int side) {
    for (long bits = cells; chosen != null && bits != 0; bits &= bits - 1) {
      chosen.add(around(planes, Bits.firstIndex(word, bits), side));
    }
  }

  private Surroundings around(long[][] planes, int index, int side) {
    return new Surroundings(
        Planes.get(planes, index),
        Planes.get(planes, index + pitch),
        Planes.get(planes, index + side));
  }
}
