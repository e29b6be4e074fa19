package io.github.gridphysics.core;

/** The four directions on a grid, and the sides that they point to. There will never be more. */
public enum Direction {
  /** Toward row 0. */
  UP(-1, 0),
  /** Toward the last row. */
  DOWN(1, 0),
  /** Toward column 0. */
  LEFT(0, -1),
  /** Toward the last column. */
  RIGHT(0, 1);

  private final int rowStep;
  private final int columnStep;

  Direction(int rowStep, int columnStep) {
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** Returns what a step in this direction adds to the row: -1, 0 or 1. */
  public int rowStep() {
    return rowStep;
  }

  /** Returns what a step in this direction adds to the column: -1, 0 or 1. */
  public int columnStep() {
    return columnStep;
  }

  /** Returns the direction that points the other way. */
  public Direction opposite() {
    return rowStep == 0 ? (columnStep < 0 ? RIGHT : LEFT) : (rowStep < 0 ? DOWN : UP);
  }
}
