package io.github.gridphysics.gravity;

/**
 * Moves sets of cells down a {@link View}, in any order.
 *
 * <p>What a cell carries is its difference from the empty value. Exclusive-or with that empties the
 * cell it leaves, and fills the one it lands in, whether that one has been left yet or not. A plane
 * is copied only once something in it moves.
 */
final class Mover {
  private final View view;
  private final long[][] planes;

  Mover(View view) {
    this.view = view;
    this.planes = view.planes().clone();
  }

  /** Moves those of {@code cells} that are in the words {@code from} to {@code to}. */
  void move(long[] cells, int from, int to, int distance) {
    if (distance == 0) {
      return;
    }
    int offset = distance * view.shape().stride();
    for (int p = 0; p < planes.length; p++) {
      long[] source = view.planes()[p];
      long empty = view.emptyWord(p);
      int first = from;
      while (first < to && ((source[first] ^ empty) & cells[first]) == 0) {
        first++;
      }
      if (first < to && planes[p] == source) {
        planes[p] = source.clone();
      }
      long[] target = planes[p];
      for (int i = first; i < to; i++) {
        long carried = (source[i] ^ empty) & cells[i];
        target[i] ^= carried;
        target[i + offset] ^= carried;
      }
    }
  }

  long[][] planes() {
    return planes;
  }
}
