package io.github.gridphysics.core.internal.base;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** A list of ints that grows, for the queues, stacks and logs of kernels. */
public final class IntList {
  private int[] values;
  private int size;

  /** Creates an empty list. */
  public IntList() {
    this(8);
  }

  /** Creates an empty list with an initial capacity, which must be at least 2. */
  public IntList(int room) {
    values = new int[room];
  }

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns whether there are no values. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** Returns the value at a position below the size. */
  public int get(int position) {
    return values[position];
  }

  /** Appends a value. */
  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  /** Removes the last value, and returns it. */
  public int removeLast() {
    return values[--size];
  }

  /** Removes all values. */
  public void clear() {
    size = 0;
  }

  /** Sorts the values in ascending order. */
  public void sort() {
    // In a game, these lists are short and usually sorted already, so checking first is faster.
    for (int k = 1; k < size; k++) {
      if (values[k - 1] > values[k]) {
        Arrays.sort(values, 0, size);
        return;
      }
    }
  }

  /** Gives {@code action} each value in turn. */
  public void forEach(IntConsumer action) {
    for (int k = 0; k < size; k++) {
      action.accept(values[k]);
    }
  }

  /** Returns whether any value passes a test. */
  public boolean anyMatch(IntPredicate test) {
    for (int k = 0; k < size; k++) {
      if (test.test(values[k])) {
        return true;
      }
    }
    return false;
  }

  /** Returns the values, in a new array. */
  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
