package io.github.gridphysics.gravity.internal;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.collect.UnmodifiableIterator;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/**
 * A path whose positions are kept as numbers, so that a loop over its cells need not allocate any.
 */
public final class PathList extends AbstractList<Cell> implements RandomAccess {
  private final long[] positions;

  /** Takes over the results of {@link #pack}. */
  public PathList(long[] positions) {
    this.positions = positions;
  }

  /** Returns a position, which may be off the grid, as one number. */
  public static long pack(int row, int column) {
    return ((long) row << 32) | (column & 0xFFFFFFFFL);
  }

  /** Returns the position of an index as one number. */
  public static long pack(Layout layout, int index) {
    return pack(layout.row(index), layout.column(index));
  }

  @Override
  public Cell get(int index) {
    long position = positions[checkElementIndex(index, positions.length)];
    return new Cell((int) (position >> 32), (int) position);
  }

  @Override
  public int size() {
    return positions.length;
  }

  @Override
  public Iterator<Cell> iterator() {
    return new UnmodifiableIterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < positions.length;
      }

      @Override
      public Cell next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(next++);
      }
    };
  }
}
