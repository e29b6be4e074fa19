package io.github.gridphysics.core.internal.storage;

import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The state of a {@code Grid.Builder}. It notes each value that it overwrites, so a build looks for
 * just those values, and need not read every cell to find which values are left.
 */
public final class GridEditor<T> {
  /** Looking for this many values by word logic costs about as much as reading every cell. */
  private static final int FEW = 32;

  private final Layout layout;
  private GridBuffer<T> buffer;

  /** The codes that may be in no cell. */
  private final BitSet doubtful = new BitSet();

  /** When the palette grows to this size, values that have been overwritten are dropped. */
  private int pruneAt;

  /** Starts with the values of a grid. */
  public GridEditor(PackedGrid<T> start) {
    layout = start.layout();
    load(start.pruned());
  }

  private void load(PackedGrid<T> exact) {
    buffer = exact.toBuffer();
    doubtful.clear();
    // Pruning costs a pass over the cells, so it waits until the number of new values is a fair
    // share of the number of cells.
    pruneAt = 2 * exact.palette().size() + layout.cells() / 8 + 16;
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Returns the value of a cell. */
  public T get(int index) {
    return buffer.get(index);
  }

  /** Replaces the value of a cell. */
  public void set(int index, T value) {
    if (buffer.paletteSize() >= pruneAt) {
      load(build());
    }
    doubtful.set(Planes.get(buffer.planes(), index));
    buffer.set(index, value);
  }

  /** Returns a grid of the current values. */
  public PackedGrid<T> build() {
    long[][] planes = Planes.copy(buffer.planes());
    if (doubtful.cardinality() > FEW) {
      PackedGrid<T> grid = Pruning.prune(layout, buffer.palette(), planes);
      load(grid);
      return grid;
    }
    long[] all = layout.all();
    boolean[] present = new boolean[buffer.paletteSize()];
    Arrays.fill(present, true);
    for (int code = doubtful.nextSetBit(0); code >= 0; code = doubtful.nextSetBit(code + 1)) {
      present[code] = Planes.occursIn(planes, all, code);
      doubtful.set(code, !present[code]);
    }
    return Pruning.keep(present, layout, buffer.palette(), planes);
  }
}
