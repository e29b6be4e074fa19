package io.github.gridphysics.core.internal.groups;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.function.IntUnaryOperator;

/**
 * Cells sorted into numbered buckets, and in reading order within each bucket. It takes 4 bytes for
 * each cell.
 */
public final class CellBuckets {
  private final Shape shape;

  /** Where each bucket ends in {@link #indexes}. */
  private final int[] ends;

  private final int[] indexes;

  /**
   * Sorts cells by counting. {@code bucketOf} maps the index of each to a number below {@code
   * count}.
   */
  public CellBuckets(Shape shape, long[] cells, int count, IntUnaryOperator bucketOf) {
    this.shape = shape;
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

  /** Returns the cells of one bucket. */
  public ImmutableList<Cell> cells(int bucket) {
    int start = bucket == 0 ? 0 : ends[bucket - 1];
    ImmutableList.Builder<Cell> cells = ImmutableList.builderWithExpectedSize(ends[bucket] - start);
    for (int i = start; i < ends[bucket]; i++) {
      cells.add(shape.cell(indexes[i]));
    }
    return cells.build();
  }
}
