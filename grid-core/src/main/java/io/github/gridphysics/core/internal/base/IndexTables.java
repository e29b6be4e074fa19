package io.github.gridphysics.core.internal.base;

/** Reads tables that have an int for each index of a grid, with 0 meaning "no entry". */
public final class IndexTables {
  private IndexTables() {}

  /**
   * Returns an index's entry, or 0 if the index is outside the table, as it may be after a step off
   * the grid.
   */
  public static int get(int[] table, int index) {
    return index >= 0 && index < table.length ? table[index] : 0;
  }
}
