package io.github.gridphysics.core.internal.bits;

/** The smallest rectangle that holds some cells: its top left corner, and its size. */
public record Bounds(int top, int left, Layout layout) {
  /** Returns the bounds of a plane that is not empty, in one pass. */
  public static Bounds of(Layout grid, long[] plane) {
    int first = Bits.nextWord(plane, 0);
    int last = Bits.endWord(plane) - 1;
    int top = grid.row(Bits.firstIndex(first, plane[first]));
    int bottom = grid.row(Bits.firstIndex(last, Long.highestOneBit(plane[last])));
    int left = grid.columns();
    int right = 0;
    for (int row = top; row <= bottom; row++) {
      for (int column = 0; column < grid.columns(); column += Long.SIZE) {
        long cells = grid.read(plane, row, column);
        if (cells != 0) {
          left = Math.min(left, column + Long.numberOfTrailingZeros(cells));
          right = Math.max(right, column + Long.SIZE - Long.numberOfLeadingZeros(cells));
        }
      }
    }
    return new Bounds(top, left, Layout.of(bottom + 1 - top, right - left));
  }
}
