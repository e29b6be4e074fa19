package io.github.gridphysics.core.internal.storage;

/** Lets the benchmarks call both ways of hashing a grid, which give different numbers. */
public final class GeneralHash {
  private GeneralHash() {}

  /** Hashes the cells of each value. */
  public static long byValue(PackedGrid<?> grid) {
    return GridEquality.hashByValue(grid);
  }

  /** Hashes each cell. */
  public static long byCell(PackedGrid<?> grid) {
    return GridEquality.hashByCell(grid);
  }
}
