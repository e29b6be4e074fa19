package io.github.gridphysics.core.internal.bits;

/**
 * Decodes a game board: up to three planes, in which each row lies in one word. A row is then read
 * from three local variables. A row that repeats the row above, as the empty rows of a well do, is
 * copied.
 */
public final class NarrowRows {
  private NarrowRows() {}

  /** Returns whether this kernel supports some planes. */
  public static boolean supports(Layout layout, long[][] planes) {
    return layout.pitch() < Long.SIZE && planes.length <= 3;
  }

  /** Returns the rows as new arrays, given the character for each code. */
  public static char[][] toChars(Layout layout, long[][] planes, char[] palette) {
    char[][] rows = new char[layout.rows()][];
    long inRow = (1L << layout.columns()) - 1;
    long aboveLow = -1;
    long aboveHigh = -1;
    for (int row = 0; row < rows.length; row++) {
      int start = layout.index(row, 0);
      long a = (Planes.differ(planes, 0, start >>> 6, 0) >>> start) & inRow;
      long b = (Planes.differ(planes, 1, start >>> 6, 0) >>> start) & inRow;
      long c = (Planes.differ(planes, 2, start >>> 6, 0) >>> start) & inRow;
      long low = a | (b << 32);
      if (low == aboveLow && c == aboveHigh) {
        rows[row] = rows[row - 1].clone();
        continue;
      }
      aboveLow = low;
      aboveHigh = c;
      char[] chars = new char[layout.columns()];
      for (int column = 0; column < chars.length; column++) {
        chars[column] =
            palette[
                (int)
                    (((a >>> column) & 1)
                        | (((b >>> column) & 1) << 1)
                        | (((c >>> column) & 1) << 2))];
      }
      rows[row] = chars;
    }
    return rows;
  }
}
