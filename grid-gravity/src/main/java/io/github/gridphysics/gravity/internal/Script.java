package io.github.gridphysics.gravity.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.storage.Coder;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel that plays ticks asks of the user, on codes: new cells, and leave to slide.
 *
 * <p>The user's functions must not be called after the verb has returned, but moves are found
 * later, by playing the ticks again. So a script notes each new code, and what it allowed to the
 * cells that were then chosen to slide. To allow just those leads to the same choices.
 */
public final class Script {
  private final long @Nullable [] spawners;
  private final IntBinaryOperator source;
  private final @Nullable Predicate<Surroundings> test;
  private final IntList newCodes = new IntList();
  private final Set<Surroundings> chosen = new HashSet<>();

  /**
   * The codes of a cell, of the cell below it, and of the cell on the side that it would slide to.
   */
  public record Surroundings(int value, int below, int beside) {}

  private Script(
      long @Nullable [] spawners,
      IntBinaryOperator source,
      @Nullable Predicate<Surroundings> test) {
    this.spawners = spawners;
    this.source = source;
    this.test = test;
  }

  /** Returns the script that asks the user, and has {@code coder} number the new values. */
  public static <T> Script live(
      Coder<T> coder, @Nullable Spawners<T> spawners, @Nullable Test<T> test) {
    return new Script(
        spawners == null ? null : spawners.cells(),
        (row, column) -> coder.code(checkNotNull(spawners).next(row, column)),
        test == null
            ? null
            : around ->
                test.test(
                    coder.value(around.value()),
                    coder.value(around.below()),
                    coder.value(around.beside())));
  }

  /**
   * Returns a maker of scripts that answer as this one did. It holds none of the user's functions.
   */
  public Supplier<Script> recording() {
    long[] cells = spawners;
    IntList codes = newCodes;
    Predicate<Surroundings> allowed = test == null ? null : chosen::contains;
    return () -> {
      int[] next = {0};
      return new Script(cells, (row, column) -> codes.get(next[0]++), allowed);
    };
  }

  /** Returns the cells that spawn, or null if this is no refill. */
  public long @Nullable [] spawners() {
    return spawners;
  }

  /** Returns the code of a new cell for the spawner at a position. */
  public int spawn(int row, int column) {
    int code = source.applyAsInt(row, column);
    newCodes.add(code);
    return code;
  }

  /** Returns whether any cell has spawned. */
  public boolean hasSpawned() {
    return !newCodes.isEmpty();
  }

  /** Returns whether slides need leave. */
  public boolean testsSlides() {
    return test != null;
  }

  /** Returns whether a cell has leave to slide. */
  public boolean allows(Surroundings around) {
    return test == null || test.test(around);
  }

  /** Notes that a cell that has leave is the one of its segment to slide. */
  public void noteChosen(Surroundings around) {
    chosen.add(around);
  }

  /** Says whether a cell may slide. */
  @FunctionalInterface
  public interface Test<T> {
    /** Judges a cell, with the cell below it and the cell on the side that it would slide to. */
    boolean test(T value, T below, T beside);
  }
}
