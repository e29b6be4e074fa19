package io.github.gridphysics.gravity.internal;

import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Palette;

/**
 * What a kernel gives back: the grid afterwards, and a source of the moves and their distance.
 *
 * @param palette the values, which may include some that are no longer in any cell
 * @param planes the codes
 * @param sameValues whether no value has come or gone
 * @param moves how the cells got there
 */
@SuppressWarnings("ArrayRecordComponent") // Outcomes are never compared.
public record Outcome<T>(
    Palette<T> palette, long[][] planes, boolean sameValues, MoveSource moves) {
  /** Returns whether anything changed. */
  public boolean moved() {
    return moves != MoveSource.NONE;
  }

  /**
   * Returns the grid that {@code before} has become, which is that very grid if nothing changed.
   */
  public PackedGrid<T> applyTo(PackedGrid<T> before) {
    if (!moved()) {
      return before;
    }
    return sameValues ? before.rearranged(planes) : before.edited(palette, planes);
  }
}
