package io.github.gridphysics.core.internal.storage;

import io.github.gridphysics.core.internal.bits.Planes;
import java.util.Arrays;
import java.util.List;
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
   * <p>An enum's hash holds in one JVM only. So this field is transient, and is null in a copy that
   * a tool such as Kryo has made. Such a copy compares its values one by one.
   */
  private final transient byte @Nullable [] slots;

  private Palette(Object[] head, Page[] pages, int size) {
    this(head, slotsOf(head), pages, size);
  }

  private static byte[] slotsOf(Object[] head) {
    byte[] slots = new byte[16 * Integer.highestOneBit(Math.max(4, head.length))];
    for (int code = 0; code < head.length; code++) {
      enter(slots, head[code], code);
    }
    return slots;
  }

  private Palette(Object[] head, byte[] slots, Page[] pages, int size) {
    this.slots = slots;
    this.head = head;
    this.pages = pages;
    this.size = size;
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
    if (slots == null) {
      return toList().indexOf(value);
    }
    int code = slots[firstSlot(slots, hash)] - 1;
    // Enums, characters and small numbers are found without a call to equals.
    return code == Planes.ABSENT
        ? findInPages(value, hash)
        : head[code] == value ? code : search(slots, value, hash);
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
    if (slots == null) {
      return Palette.<T>copyOf(toArray(size), size).with(code, value);
    }
    int newSize = Math.max(size, code + 1);
    if (code < HEAD) {
      Object[] values = Arrays.copyOf(head, Math.min(newSize, HEAD));
      values[code] = value;
      if (code < size || 8 * newSize > slots.length) {
        return new Palette<>(values, pages, newSize);
      }
      byte[] more = slots.clone();
      enter(more, value, code);
      return new Palette<>(values, more, pages, newSize);
    }
    int page = (code - HEAD) / PAGE;
    Page[] newPages = Arrays.copyOf(pages, Math.max(pages.length, page + 1));
    newPages[page] =
        page < pages.length
            ? pages[page].with((code - HEAD) % PAGE, value)
            : new Page(new Object[] {value});
    return new Palette<>(head, slots, newPages, newSize);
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

    /** Null, and never read, if the palette's slots are null. */
    final transient int[] hashes;

    Page(Object[] values) {
      this(values, new int[values.length]);
      Arrays.setAll(hashes, i -> values[i].hashCode());
    }

    Page(Object[] values, int[] hashes) {
      this.values = values;
      this.hashes = hashes;
    }

    int find(Object value, int hash) {
      for (int i = 0; i < hashes.length; i++) {
        if (hashes[i] == hash && value.equals(values[i])) {
          return i;
        }
      }
      return -1;
    }

    Page with(int place, Object value) {
      int length = Math.max(values.length, place + 1);
      Page page = new Page(Arrays.copyOf(values, length), Arrays.copyOf(hashes, length));
      page.values[place] = value;
      page.hashes[place] = value.hashCode();
      return page;
    }
  }
}
