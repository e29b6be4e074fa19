package io.github.gridphysics.core.internal;

/** A grid that can be changed in place, one cell at a time. */
public final class GridBuffer<T> {
  private final Shape shape;
  private Coder<T> coder;
  private long[][] planes;

  /** The size of palette at which overwritten values are next thrown out. */
  private int sweepAt;

  /** Starts with the values of {@code grid}. */
  public GridBuffer(PackedGrid<T> grid) {
    shape = grid.shape();
    load(grid);
  }

  private void load(PackedGrid<T> grid) {
    coder = new Coder<>(grid.palette());
    planes = Planes.copy(grid.planes());
    // A sweep costs a pass over the cells, so it waits for a fair share of that many new values.
    sweepAt = 2 * coder.size() + shape.cells() / 8 + 16;
  }

  /** Returns the value of a cell. */
  public T get(int row, int column) {
    shape.checkCell(row, column);
    return coder.value(Planes.get(planes, shape.word(row, column), column));
  }

  /** Replaces the value of a cell. */
  public void set(int row, int column, T value) {
    shape.checkCell(row, column);
    Checks.checkValue(value, row, column);
    if (coder.size() >= sweepAt) {
      load(build());
    }
    int code = coder.code(value);
    if (code >>> planes.length != 0) {
      planes = Planes.resize(shape, planes, planes.length + 1);
    }
    int word = shape.word(row, column);
    for (int p = 0; p < planes.length; p++) {
      planes[p][word] ^= (planes[p][word] ^ Bits.broadcast(code, p)) & 1L << column;
    }
  }

  /** Returns a grid of the present values, which later changes leave alone. */
  public PackedGrid<T> build() {
    return Palettes.prune(shape, coder.palette(), Planes.copy(planes));
  }
}
