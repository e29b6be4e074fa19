package io.github.gridphysics.gravity.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.storage.Palette;
import io.github.gridphysics.core.internal.storage.PaletteBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The user's functions, as a kernel that plays ticks calls them: with codes instead of values.
 *
 * <p>Moves are found later by replaying the ticks, when those functions may no longer be called.
 * The replay asks the same questions in the same order. So it needs only one bit for each answer of
 * {@code slidesIf}, and no values at all.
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
    private final PaletteBuilder<T> coder;
    private final Spawners.@Nullable Source<T> source;
    private final SlideOptions.@Nullable Test<T> test;
    private boolean spawned;
    private long questions;

    /** A bit for each question that the test has answered with no, or null if there is none. */
    private long @Nullable [] denied;

    /** Numbers new values after those of {@code palette}. */
    public Live(
        Palette<T> palette,
        Spawners.@Nullable Source<T> source,
        SlideOptions.@Nullable Test<T> test) {
      this.coder = new PaletteBuilder<>(palette);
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
      if (denied == null || word >= denied.length) {
        denied = Arrays.copyOf(denied == null ? new long[0] : denied, word + word / 2 + 1);
      }
      denied[word] |= 1L << question;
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
    public long @Nullable [] denied() {
      return denied;
    }
  }

  /** Answers as an earlier {@link Live} did. */
  final class Recorded implements Callbacks {
    private final long @Nullable [] denied;
    private long questions;

    /** Starts at the first question. */
    public Recorded(long @Nullable [] denied) {
      this.denied = denied;
    }

    @Override
    public int spawn(int row, int column) {
      return 0;
    }

    @Override
    public boolean testsSlides() {
      return denied != null;
    }

    @Override
    public boolean allows(int value, int below, int beside) {
      long question = questions++;
      return (Bits.word(checkNotNull(denied), (int) (question >>> 6)) & (1L << question)) == 0;
    }
  }
}
