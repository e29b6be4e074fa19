package io.github.gridphysics.core.internal.groups;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * Cells sorted into numbered buckets, and in reading order within each bucket. It takes 4 bytes for
 * each cell.
 */
public final class CellBuckets {
  private final Layout layout;

  /** Where each bucket ends in {@link #indexes}. */
  private final int[] ends;

  private final int[] indexes;

  /**
   * Sorts cells by counting. {@code bucketOf} maps the index of each to a number below {@code
   * count}.
   */
  public CellBuckets(Layout layout, long[] cells, int count, IntUnaryOperator bucketOf) {
    this.layout = layout;
    int[] next = new int[count + 1];
    Bits.forEach(cells, index -> next[bucketOf.applyAsInt(index) + 1]++);
    for (int bucket = 0; bucket < count; bucket++) {
      next[bucket + 1] += next[bucket];
    }
    int[] sorted = new int[next[count]];
    Bits.forEach(cells, index -> sorted[next[bucketOf.applyAsInt(index)]++] = index);
    ends = next;
    indexes = sorted;
  }

  /** Gives {@code action} the index of each cell in one bucket. */
  public void forEach(int bucket, IntConsumer action) {
    for (int i = bucket == 0 ? 0 : ends[bucket - 1]; i < ends[bucket]; i++) {
      action.accept(indexes[i]);
    }
  }

  /** Returns the index of the first cell in a bucket that is not empty. */
  public int first(int bucket) {
    return indexes[bucket == 0 ? 0 : ends[bucket - 1]];
  }

  /** Returns the cells of one bucket. */
  public ImmutableList<Cell> cells(int bucket) {
    int start = bucket == 0 ? 0 : ends[bucket - 1];
    if (ends[bucket] - start == 1) {
      return ImmutableList.of(layout.cell(indexes[start]));
    }
    ImmutableList.Builder<Cell> cells = ImmutableList.builderWithExpectedSize(ends[bucket] - start);
    for (int i = start; i < ends[bucket]; i++) {
      cells.add(layout.cell(indexes[i]));
    }
    return cells.build();
  }
}
