package io.github.gridphysics.core.internal;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A palette under construction: numbers distinct values from 0, in the order it meets them. */
public final class Coder<T> {
  /** Up to this many values are searched one by one, which beats building a hash table. */
  private static final int SHORT = 8;

  private final List<T> values;
  private final Map<T, Integer> index = new HashMap<>();

  /** Starts with no values. */
  public Coder() {
    this(ImmutableList.of());
  }

  /** Starts with the values of a palette, which keep their codes. */
  public Coder(List<T> palette) {
    values = new ArrayList<>(palette);
  }

  /** Returns the code of {@code value}, or {@link Planes#ABSENT}. */
  public int find(Object value) {
    if (values.size() <= SHORT) {
      return values.indexOf(value);
    }
    for (int code = index.size(); code < values.size(); code++) {
      index.put(values.get(code), code);
    }
    return index.getOrDefault(value, Planes.ABSENT);
  }

  /** Returns the code of {@code value}, and gives it the next one if it has none. */
  public int code(T value) {
    int code = find(value);
    if (code != Planes.ABSENT) {
      return code;
    }
    values.add(value);
    return values.size() - 1;
  }

  /** Returns the value that has {@code code}. */
  T value(int code) {
    return values.get(code);
  }

  /** Returns the number of values. */
  public int size() {
    return values.size();
  }

  /** Returns the values so far, in the order of their codes. */
  public ImmutableList<T> palette() {
    return ImmutableList.copyOf(values);
  }
}
