package io.github.gridphysics.reachability;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Shape;

/**
 * The cells that each step took, as the words of a plane that are not zero. A cell is taken only
 * once, so all the steps together have at most one entry a cell.
 */
final class StepLog {
  /** Where each step's entries start, and after the last, where they end. */
  private final int[] offsets;

  private final int[] words;
  private final long[] bits;

  private StepLog(int[] offsets, int[] words, long[] bits) {
    this.offsets = offsets;
    this.words = words;
    this.bits = bits;
  }

  /** Sorts the {@code taken} cells by step, given for each cell in reading order and from 1. */
  static StepLog sort(Shape shape, long[] taken, int[] stepOfCell, int steps) {
    int[] offsets = new int[steps + 1];
    Bits.forEach(
        shape, taken, (row, column) -> offsets[stepOfCell[row * shape.columns() + column]]++);
    for (int step = 0; step < steps; step++) {
      offsets[step + 1] += offsets[step];
    }
    StepLog log = new StepLog(offsets, new int[offsets[steps]], new long[offsets[steps]]);
    int[] next = offsets.clone();
    Bits.forEach(
        shape,
        taken,
        (row, column) -> {
          int entry = next[stepOfCell[row * shape.columns() + column] - 1]++;
          log.words[entry] = shape.word(row, column);
          log.bits[entry] = 1L << column;
        });
    return log;
  }

  long[] plane(Shape shape, int step) {
    long[] plane = shape.newPlane();
    for (int entry = offsets[step]; entry < offsets[step + 1]; entry++) {
      plane[words[entry]] |= bits[entry];
    }
    return plane;
  }

  ImmutableList<Cell> cells(Shape shape, int step) {
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (int entry = offsets[step]; entry < offsets[step + 1]; entry++) {
      for (long rest = bits[entry]; rest != 0; rest &= rest - 1) {
        cells.add(shape.firstCell(words[entry], rest));
      }
    }
    return cells.build();
  }

  /** Collects steps as they happen. */
  static final class Builder {
    private final ImmutableIntArray.Builder offsets = ImmutableIntArray.builder().add(0);
    private final ImmutableIntArray.Builder words = ImmutableIntArray.builder();
    private final ImmutableLongArray.Builder bits = ImmutableLongArray.builder();
    private int entries;

    void addStep(long[] taken) {
      for (int i = Bits.nextWord(taken, 0); i < taken.length; i = Bits.nextWord(taken, i + 1)) {
        words.add(i);
        bits.add(taken[i]);
        entries++;
      }
      offsets.add(entries);
    }

    StepLog build() {
      return new StepLog(
          offsets.build().toArray(), words.build().toArray(), bits.build().toArray());
    }
  }
}
