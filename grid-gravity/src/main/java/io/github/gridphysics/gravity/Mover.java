package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Planes;

/**
 * Moves sets of cells down a {@link View}, in any order.
 *
 * <p>What a cell carries is its difference from the empty value. Exclusive-or with that empties the
 * cell it leaves, and fills the one it lands in, whether that one has been left yet or not.
 */
final class Mover {
  private final View view;
  private long[][] planes;
  private long totalDistance;

  Mover(View view) {
    this.view = view;
    this.planes = view.planes();
  }

  /** Moves those of {@code cells} that are in the words {@code from} to {@code to}. */
  void move(long[] cells, int from, int to, int distance) {
    if (distance == 0) {
      return;
    }
    copyOnce();
    int offset = distance * view.shape().stride();
    for (int p = 0; p < planes.length; p++) {
      long[] source = view.planes()[p];
      long[] target = planes[p];
      long empty = view.emptyWord(p);
      for (int i = from; i < to; i++) {
        long carried = (source[i] ^ empty) & cells[i];
        target[i] ^= carried;
        target[i + offset] ^= carried;
      }
    }
    totalDistance += (long) distance * Bits.count(cells, from, to);
  }

  private void copyOnce() {
    if (planes == view.planes()) {
      planes = Planes.copy(planes);
    }
  }

  long[][] planes() {
    return planes;
  }

  long totalDistance() {
    return totalDistance;
  }
}
