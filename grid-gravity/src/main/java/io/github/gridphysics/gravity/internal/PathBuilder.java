package io.github.gridphysics.gravity.internal;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.collect.UnmodifiableIterator;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/**
 * Collects the places of a path as numbers. A loop that reads a path's cells and drops them then
 * need allocate none.
 */
public final class PathBuilder {
  private long[] places;
  private int size;

  /** Creates a trail with room for so many places, which must be at least one. */
  public PathBuilder(int expectedSize) {
    places = new long[expectedSize];
  }

  /** Appends a place, which may be off the grid. */
  public void add(int row, int column) {
    if (size == places.length) {
      places = Arrays.copyOf(places, 2 * size);
    }
    places[size++] = ((long) row << 32) | (column & 0xFFFFFFFFL);
  }

  /** Appends the cell that has an index. */
  public void add(Shape shape, int index) {
    add(shape.row(index), shape.column(index));
  }

  /** Returns the number of places so far, which is the tick that the next one belongs to. */
  public int size() {
    return size;
  }

  /** Returns the places so far, as an immutable list. */
  public List<Cell> toList() {
    return new Cells(places, size);
  }

  private static final class Cells extends AbstractList<Cell> implements RandomAccess {
    private final long[] places;
    private final int size;

    Cells(long[] places, int size) {
      this.places = places;
      this.size = size;
    }

    @Override
    public Cell get(int index) {
      long place = places[checkElementIndex(index, size)];
      return new Cell((int) (place >> 32), (int) place);
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public Iterator<Cell> iterator() {
      return new UnmodifiableIterator<>() {
        private int next;

        @Override
        public boolean hasNext() {
          return next < size;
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
}
