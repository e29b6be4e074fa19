package io.github.gridphysics.core;

/**
 * Gives a value for a position.
 *
 * @param <T> the type of the values
 */
@FunctionalInterface
public interface CellFunction<T> {
  /** Returns the value for a cell, never null. */
  T apply(int row, int column);
}
