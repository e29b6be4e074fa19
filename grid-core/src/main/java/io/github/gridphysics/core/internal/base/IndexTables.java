package io.github.gridphysics.core.internal.base;

/** Reads tables that have an int for each index of a grid, and 0 for none. */
public final class IndexTables {
  private IndexTables() {}

  /** Returns an index's entry, or 0 for one that a step off the grid has led to. */
  public static int get(int[] table, int index) {
    return index >= 0 && index < table.length ? table[index] : 0;
  }
}
