package io.github.gridphysics.core.internal.base;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;

/** Argument checks whose messages give the argument, its value and what is allowed. */
public final class Checks {
  private Checks() {}

  /** Throws {@link IndexOutOfBoundsException} unless {@code 0 <= index < size}. */
  public static void checkIndex(String name, int index, int size) {
    if (index < 0 || index >= size) {
      throw badIndex(name, index, size);
    }
  }

  private static IndexOutOfBoundsException badIndex(String name, int index, int size) {
    String allowed = size == 0 ? "there are none" : "must be 0 to " + (size - 1);
    return new IndexOutOfBoundsException(name + " is " + index + ", but " + allowed);
  }

  /** Throws {@link IllegalArgumentException} unless {@code value} is at least {@code least}. */
  public static void checkAtLeast(String name, int value, int least) {
    if (value < least) {
      throw new IllegalArgumentException(name + " is " + value + ", but must be at least " + least);
    }
  }

  /** Returns {@code value}, or throws a {@link NullPointerException} that names its cell. */
  public static <T> T checkValue(@Nullable T value, int row, int column) {
    return checkNotNull(value, "the value for row %s, column %s is null", row, column);
  }

  /** Returns the message for a row that is not as long as row 0. */
  public static String raggedRow(int row, int cells, int columns) {
    return Strings.lenientFormat(
        "row %s has %s %s, but row 0 has %s", row, cells, cells == 1 ? "cell" : "cells", columns);
  }
}
