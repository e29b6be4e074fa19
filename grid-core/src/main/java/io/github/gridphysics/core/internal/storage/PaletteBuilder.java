package io.github.gridphysics.core.internal.storage;

import io.github.gridphysics.core.internal.bits.Planes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A palette under construction. It numbers distinct values in the order in which it sees them. */
public final class PaletteBuilder<T> {
  /** Up to this many values are kept as a palette, which is copied each time a value is added. */
  private static final int SHORT = 32;

  private static final Palette<?> EMPTY = Palette.copyOf(new Object[0], 0);

  /** The values so far. While there is a table, it may lack the newest. */
  private Palette<T> palette;

  /** All the values. It is created at the first search among many values. */
  private @Nullable Table<T> table;

  /** Starts with no values. */
  @SuppressWarnings("unchecked") // It holds no value of any type.
  public PaletteBuilder() {
    this((Palette<T>) EMPTY);
  }

  /** Starts with the values of a palette, which keep their codes. */
  public PaletteBuilder(Palette<T> palette) {
    this.palette = palette;
  }

  /** Returns the code of {@code value}, or {@link Planes#ABSENT}. */
  public int find(Object value) {
    return palette.size() <= SHORT
        ? palette.find(value)
        : table().codes.getOrDefault(value, Planes.ABSENT);
  }

  /** Returns the code of {@code value}, and gives it the next one if it has none. */
  public int code(T value) {
    int code = find(value);
    return code != Planes.ABSENT ? code : add(value);
  }

  private int add(T value) {
    int code = size();
    if (table == null) {
      palette = palette.with(code, value);
    } else {
      table.add(value);
    }
    return code;
  }

  private Table<T> table() {
    if (table == null) {
      table = new Table<>();
      for (int code = 0; code < palette.size(); code++) {
        table.add(palette.get(code));
      }
    }
    return table;
  }

  /** Returns the value that has {@code code}. */
  public T value(int code) {
    return table == null ? palette.get(code) : table.values.get(code);
  }

  /** Returns the number of values. */
  public int size() {
    return table == null ? palette.size() : table.values.size();
  }

  /** Returns the values so far. */
  public Palette<T> palette() {
    if (table != null && size() != palette.size()) {
      palette = Palette.copyOf(table.values.toArray(), size());
    }
    return palette;
  }

  private static final class Table<T> {
    final List<T> values = new ArrayList<>();
    final Map<T, Integer> codes = new HashMap<>();

    void add(T value) {
      codes.put(value, values.size());
      values.add(value);
    }
  }
}
