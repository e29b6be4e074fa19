package io.github.gridphysics.core.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Booleans;
import java.util.Arrays;

/** Keeps a grid's palette equal to the values in the grid, as values come and go. */
final class Palettes {
  private Palettes() {}

  /** Returns the palette with one more value, which takes the next code. */
  static <T> ImmutableList<T> append(ImmutableList<T> palette, T value) {
    return ImmutableList.<T>builderWithExpectedSize(palette.size() + 1)
        .addAll(palette)
        .add(value)
        .build();
  }

  /**
   * Returns the grid with these codes, less the values that no cell has any longer and the planes
   * that only they needed. The last values take the freed codes, so most cells keep theirs.
   */
  static <T> PackedGrid<T> prune(Shape shape, ImmutableList<T> palette, long[][] planes) {
    boolean[] present = Recoding.present(shape, planes, palette.size());
    int size = Booleans.countTrue(present);
    if (size == palette.size()) {
      return new PackedGrid<>(shape, palette, planes);
    }
    int[] table = new int[palette.size()];
    Arrays.fill(table, Planes.ABSENT);
    ImmutableList.Builder<T> kept = ImmutableList.builderWithExpectedSize(size);
    int last = palette.size();
    for (int code = 0; code < size; code++) {
      int old = code;
      while (!present[old]) {
        old = --last;
      }
      table[old] = code;
      kept.add(palette.get(old));
    }
    return new PackedGrid<>(shape, kept.build(), Recoding.recode(shape, planes, table, size));
  }
}
