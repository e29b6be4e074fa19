package io.github.gridphysics.gravity.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.storage.Coder;
import io.github.gridphysics.core.internal.storage.Palette;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel that plays ticks asks of the user's functions, in terms of codes.
 *
 * <p>Moves are found later, by playing the ticks again, when those functions may no longer be
 * called. The second play asks the same questions in the same order, so it needs only one bit for
 * each answer of {@code slidesIf}, and no values at all.
 */
public interface Callbacks {
  /** Returns the code of a new cell for the spawner at a position. */
  int spawn(int row, int column);

  /** Returns whether the kernel must ask {@link #allows} before each slide. */
  boolean testsSlides();

  /** Returns whether a cell may slide, given its code and the codes below it and beside it. */
  boolean allows(int value, int below, int beside);

  /** Calls the user's functions. */
  final class Live<T> implements Callbacks {
    private final Coder<T> coder;
    private final Spawners.@Nullable Source<T> source;
    private final SlideOptions.@Nullable Test<T> test;
    private boolean spawned;
    private long questions;

    /** A bit for each question that the test has answered with no, or null if there is none. */
    private long @Nullable [] refusals;

    /** Numbers new values after those of {@code palette}. */
    public Live(
        Palette<T> palette,
        Spawners.@Nullable Source<T> source,
        SlideOptions.@Nullable Test<T> test) {
      this.coder = new Coder<>(palette);
      this.source = source;
      this.test = test;
    }

    @Override
    public int spawn(int row, int column) {
      spawned = true;
      return coder.code(checkNotNull(source).next(row, column));
    }

    @Override
    public boolean testsSlides() {
      return test != null;
    }

    @Override
    public boolean allows(int value, int below, int beside) {
      long question = questions++;
      if (checkNotNull(test).test(coder.value(value), coder.value(below), coder.value(beside))) {
        return true;
      }
      int word = (int) (question >>> 6);
      if (refusals == null || word >= refusals.length) {
        refusals = Arrays.copyOf(refusals == null ? new long[0] : refusals, word + word / 2 + 1);
      }
      refusals[word] |= 1L << question;
      return false;
    }

    /** Returns whether any cell has spawned. */
    public boolean hasSpawned() {
      return spawned;
    }

    /** Returns the values so far, with the new ones. */
    public Palette<T> palette() {
      return coder.palette();
    }

    /** Returns what a {@link Recorded} needs to answer as the test did. */
    public long @Nullable [] refusals() {
      return refusals;
    }
  }

  /** Answers as an earlier {@link Live} did. */
  final class Recorded implements Callbacks {
    private final long @Nullable [] refusals;
    private long questions;

    /** Starts at the first question. */
    public Recorded(long @Nullable [] refusals) {
      this.refusals = refusals;
    }

    @Override
    public int spawn(int row, int column) {
      return 0;
    }

    @Override
    public boolean testsSlides() {
      return refusals != null;
    }

    @Override
    public boolean allows(int value, int below, int beside) {
      long question = questions++;
      return (Bits.word(checkNotNull(refusals), (int) (question >>> 6)) & (1L << question)) == 0;
    }
  }
}
