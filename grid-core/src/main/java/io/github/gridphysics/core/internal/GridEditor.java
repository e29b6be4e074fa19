package io.github.gridphysics.core.internal;

import io.github.gridphysics.core.internal.bits.Checks;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;

/** The state of a {@code Grid.Builder}: a buffer that now and then drops its overwritten values. */
public final class GridEditor<T> {
  private final Shape shape;
  private GridBuffer<T> buffer;

  /** The size of palette at which overwritten values are next dropped. */
  private int pruneAt;

  /** Starts with the values of {@code grid}. */
  public GridEditor(PackedGrid<T> grid) {
    shape = grid.shape();
    load(grid);
  }

  private void load(PackedGrid<T> grid) {
    buffer = grid.toBuffer();
    // Pruning costs a pass over the cells, so it waits for a fair share of that many new values.
    pruneAt = 2 * grid.palette().size() + shape.cells() / 8 + 16;
  }

  /** Returns the value of a cell. */
  public T get(int row, int column) {
    return buffer.get(shape.checkedIndex(row, column));
  }

  /** Replaces the value of a cell. */
  public void set(int row, int column, T value) {
    int index = shape.checkedIndex(row, column);
    Checks.checkValue(value, row, column);
    if (buffer.paletteSize() >= pruneAt) {
      load(build());
    }
    buffer.set(index, value);
  }

  /** Returns a grid of the present values, which later changes leave alone. */
  public PackedGrid<T> build() {
    return Pruning.prune(shape, buffer.palette(), Planes.copy(buffer.planes()));
  }
}
