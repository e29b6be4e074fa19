package io.github.gridphysics.core.internal.storage;

import com.google.common.primitives.Booleans;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import java.util.Arrays;

/**
 * Decides when a value that is no longer in a grid is dropped from its palette.
 *
 * <p>On a game board, the same few values come and go every turn. Dropping a value and adding it
 * again would cost more than the turn itself. So a small grid with a short palette may keep
 * <i>spare</i> values, as long as they do not need an extra plane. Every other palette has exactly
 * the grid's values.
 */
final class Pruning {
  /** The longest palette that may have spare values. */
  static final int SHORT = 16;

  private static final int SMALL_GRID = 2048;

  private Pruning() {}

  static boolean allowsSpares(Layout layout, Palette<?> palette) {
    return palette.size() <= SHORT && layout.cells() <= SMALL_GRID;
  }

  /**
   * Returns the grid with these codes, after an edit of a grid that had {@code oldDepth} planes.
   */
  static <T> PackedGrid<T> afterEdit(
      Layout layout, Palette<T> palette, long[][] planes, int oldDepth) {
    return planes.length == oldDepth && allowsSpares(layout, palette)
        ? new PackedGrid<>(layout, palette, planes)
        : prune(layout, palette, planes);
  }

  /** Returns the grid with these codes, and with no spare value. */
  static <T> PackedGrid<T> prune(Layout layout, Palette<T> palette, long[][] planes) {
    return keep(
        Recoding.presentIn(layout, planes, palette.size(), layout.all()), layout, palette, planes);
  }

  /**
   * Drops the values that are not {@code present}, and the planes that only they needed. The last
   * values take the freed codes, so most cells keep theirs.
   */
  static <T> PackedGrid<T> keep(
      boolean[] present, Layout layout, Palette<T> palette, long[][] planes) {
    int size = Booleans.countTrue(present);
    if (size == palette.size()) {
      return PackedGrid.exact(layout, palette, planes);
    }
    int[] table = new int[palette.size()];
    Arrays.fill(table, Planes.ABSENT);
    Object[] kept = new Object[size];
    int last = palette.size();
    for (int code = 0; code < size; code++) {
      int old = code;
      while (!present[old]) {
        old = --last;
      }
      table[old] = code;
      kept[code] = palette.get(old);
    }
    return PackedGrid.exact(
        layout, Palette.copyOf(kept, size), Recoding.recode(layout, planes, table, size));
  }
}
