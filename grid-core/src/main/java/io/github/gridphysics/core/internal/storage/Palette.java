package io.github.gridphysics.core.internal.storage;

import io.github.gridphysics.core.internal.bits.Planes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of distinct values, numbered by their codes.
 *
 * <p>The first 64 values are in one array, with a hash table of their codes. That is all that most
 * games need. Further values are in pages, together with their hashes. So if every cell has its own
 * value, an edit copies only one page, and a search compares mostly ints.
 */
public final class Palette<T> {
  private static final int HEAD = 64;
  private static final int PAGE = 256;
  private static final Page[] NO_PAGES = {};

  private final Object[] head;
  private final Page[] pages;
  private final int size;

  /**
   * An open-addressing table: each slot has a code plus 1, or 0 if it is free. It is at most an
   * eighth full, so collisions are rare.
   *
   * <p>It is built by the first search, since most of a solver's grids are never searched. Threads
   * may race, since they build equal tables. It is transient, since an enum's hash holds in one JVM
   * only.
   */
  private transient volatile byte @Nullable [] slots;

  private Palette(Object[] head, Page[] pages, int size) {
    this.head = head;
    this.pages = pages;
    this.size = size;
  }

  private byte[] buildSlots() {
    byte[] table = new byte[16 * Integer.highestOneBit(Math.max(4, head.length))];
    for (int code = 0; code < head.length; code++) {
      enter(table, head[code], code);
    }
    slots = table;
    return table;
  }

  /** Returns the palette of one value. */
  public static <T> Palette<T> of(T value) {
    return new Palette<>(new Object[] {value}, NO_PAGES, 1);
  }

  /** Returns the palette of the first {@code size} values of an array, which is copied. */
  static <T> Palette<T> copyOf(Object[] values, int size) {
    Page[] pages = size <= HEAD ? NO_PAGES : new Page[(size - HEAD + PAGE - 1) / PAGE];
    for (int i = 0; i < pages.length; i++) {
      int start = HEAD + i * PAGE;
      pages[i] = new Page(Arrays.copyOfRange(values, start, Math.min(size, start + PAGE)));
    }
    return new Palette<>(Arrays.copyOf(values, Math.min(size, HEAD)), pages, size);
  }

  /**
   * Returns the palette of the distinct values that a function gives for the indexes of {@code
   * codes}, and fills that array with the code of each. A null gets {@link Planes#ABSENT}.
   */
  static <T> Palette<T> number(IntFunction<? extends @Nullable T> function, int[] codes) {
    Object[] values = new Object[codes.length];
    // A game's few values are compared one by one, which is faster than building a map.
    Map<Object, Integer> known = codes.length > Pruning.SHORT ? new HashMap<>() : null;
    int size = 0;
    for (int k = 0; k < codes.length; k++) {
      Object value = function.apply(k);
      if (value == null) {
        codes[k] = Planes.ABSENT;
        continue;
      }
      codes[k] = known == null ? indexOf(value, values, size) : known.merge(value, size, Math::min);
      if (codes[k] == size) {
        values[size++] = value;
      }
    }
    return copyOf(values, size);
  }

  /**
   * Returns the place of a value among the first {@code size} of an array, or else {@code size}.
   */
  private static int indexOf(Object value, Object[] values, int size) {
    int place = 0;
    while (place < size && !value.equals(values[place])) {
      place++;
    }
    return place;
  }

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns the value that has a code. */
  @SuppressWarnings("unchecked") // Only values of type T are put in.
  public T get(int code) {
    return (T)
        (code < head.length
            ? head[code]
            : pages[(code - HEAD) / PAGE].values[(code - HEAD) % PAGE]);
  }

  /** Returns the code of a value, or {@link Planes#ABSENT}. */
  public int find(Object value) {
    int hash = value.hashCode();
    byte[] known = slots;
    byte[] table = known != null ? known : buildSlots();
    int code = table[firstSlot(table, hash)] - 1;
    // Enums, characters and small numbers are found without a call to equals.
    return code == Planes.ABSENT
        ? findInPages(value, hash)
        : head[code] == value ? code : search(table, value, hash);
  }

  private static int firstSlot(byte[] slots, int hash) {
    return ((hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1))
        & (slots.length - 1);
  }

  private static void enter(byte[] slots, Object value, int code) {
    int slot = firstSlot(slots, value.hashCode());
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = (byte) (code + 1);
  }

  private int search(byte[] slots, Object value, int hash) {
    for (int slot = firstSlot(slots, hash);
        slots[slot] != 0;
        slot = (slot + 1) & (slots.length - 1)) {
      Object other = head[slots[slot] - 1];
      if (value == other || value.equals(other)) {
        return slots[slot] - 1;
      }
    }
    return findInPages(value, hash);
  }

  private int findInPages(Object value, int hash) {
    for (int i = 0; i < pages.length; i++) {
      int place = pages[i].find(value, hash);
      if (place >= 0) {
        return HEAD + i * PAGE + place;
      }
    }
    return Planes.ABSENT;
  }

  /**
   * Returns true only if the other palette has equal values with the same codes. It may return
   * false even then.
   */
  boolean isCopyOf(Palette<?> other) {
    return this == other
        || (size == other.size && pages == other.pages && Arrays.equals(head, other.head));
  }

  /**
   * Returns a copy with a value at this code. The code must be in use, or be the next free code.
   */
  public Palette<T> with(int code, T value) {
    byte[] table = slots;
    int newSize = Math.max(size, code + 1);
    if (code < HEAD) {
      Object[] values = Arrays.copyOf(head, Math.min(newSize, HEAD));
      values[code] = value;
      Palette<T> changed = new Palette<>(values, pages, newSize);
      if (table != null && code == size && 8 * newSize <= table.length) {
        byte[] more = table.clone();
        enter(more, value, code);
        changed.slots = more;
      }
      return changed;
    }
    int page = (code - HEAD) / PAGE;
    Page[] newPages = Arrays.copyOf(pages, Math.max(pages.length, page + 1));
    newPages[page] =
        page < pages.length
            ? pages[page].with((code - HEAD) % PAGE, value)
            : new Page(new Object[] {value});
    Palette<T> changed = new Palette<>(head, newPages, newSize);
    changed.slots = table;
    return changed;
  }

  /** Returns the values, in a new array of at least their number. */
  Object[] toArray(int length) {
    Object[] values = Arrays.copyOf(head, length);
    for (int i = 0; i < pages.length; i++) {
      System.arraycopy(pages[i].values, 0, values, HEAD + i * PAGE, pages[i].values.length);
    }
    return values;
  }

  /** Returns the values in the order of their codes, in a new list. */
  @SuppressWarnings("unchecked") // Only values of type T are put in.
  public List<T> toList() {
    return (List<T>) Arrays.asList(toArray(size));
  }

  private static final class Page {
    final Object[] values;

    /** Like the palette's slots, they are computed by the first search. */
    private transient volatile int @Nullable [] hashes;

    Page(Object[] values) {
      this.values = values;
    }

    private int[] hashes() {
      int[] known = hashes;
      if (known == null) {
        known = Arrays.stream(values).mapToInt(Object::hashCode).toArray();
        hashes = known;
      }
      return known;
    }

    int find(Object value, int hash) {
      int[] known = hashes();
      for (int i = 0; i < known.length; i++) {
        if (known[i] == hash && value.equals(values[i])) {
          return i;
        }
      }
      return -1;
    }

    Page with(int place, Object value) {
      int length = Math.max(values.length, place + 1);
      Page page = new Page(Arrays.copyOf(values, length));
      int[] known = Arrays.copyOf(hashes(), length);
      page.values[place] = value;
      known[place] = value.hashCode();
      page.hashes = known;
      return page;
    }
  }
}
