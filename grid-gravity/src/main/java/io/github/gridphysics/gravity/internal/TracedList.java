package io.github.gridphysics.gravity.internal;

import io.github.gridphysics.core.internal.bits.Checks;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.Consumer;

/**
 * An unmodifiable list of what a trace reports, as objects of the API.
 *
 * <p>A game reads its moves once, straight after they are made. Guava's list would copy them first,
 * and its iterator serves too many classes for the JIT to take it apart. Together that was a sixth
 * of such a turn.
 */
public final class TracedList<E> extends AbstractList<E> implements RandomAccess {
  private final Object[] elements;
  private final int size;

  /** Runs {@code trace}, and makes an element of each move that it reports. */
  public TracedList(Consumer<MoveSource.Sink> trace, Factory<E> factory) {
    Collector collector = new Collector(factory);
    trace.accept(collector);
    elements = collector.elements;
    size = collector.size;
  }

  @Override
  @SuppressWarnings("unchecked") // The factory made it.
  public E get(int index) {
    Checks.checkIndex("index", index, size);
    return (E) elements[index];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Iterator<E> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size;
      }

      @Override
      public E next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(next++);
      }
    };
  }

  /** Makes the elements. */
  @FunctionalInterface
  public interface Factory<E> {
    /** Returns the element for one move. */
    E make(int fromRow, int fromColumn, int toRow, int toColumn, int distance, Itinerary itinerary);
  }

  private static final class Collector implements MoveSource.Sink {
    private final Factory<?> factory;
    Object[] elements = new Object[48];
    int size;

    Collector(Factory<?> factory) {
      this.factory = factory;
    }

    @Override
    public void accept(
        int fromRow, int fromColumn, int toRow, int toColumn, int distance, Itinerary itinerary) {
      if (size == elements.length) {
        elements = Arrays.copyOf(elements, size + size / 2);
      }
      elements[size++] = factory.make(fromRow, fromColumn, toRow, toColumn, distance, itinerary);
    }
  }
}
