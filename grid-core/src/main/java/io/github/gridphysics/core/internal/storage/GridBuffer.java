package io.github.gridphysics.core.internal.storage;

import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;

/** Planes and a palette that can be changed in place, one cell at a time. Codes never change. */
public final class GridBuffer<T> {
  private final Layout layout;
  private final PaletteBuilder<T> coder;
  private long[][] planes;

  /** Takes ownership of the planes. The caller must not keep them. */
  public GridBuffer(Layout layout, Palette<T> palette, long[][] planes) {
    this.layout = layout;
    this.coder = new PaletteBuilder<>(palette);
    this.planes = planes;
  }

  /** Returns the planes. Setting a new value may replace them with a longer array. */
  public long[][] planes() {
    return planes;
  }

  /** Returns the values so far, with those that have been overwritten. */
  public Palette<T> palette() {
    return coder.palette();
  }

  /** Returns the number of values so far. */
  public int paletteSize() {
    return coder.size();
  }

  /** Returns the code of a value, and makes room for the value if it is new. */
  public int codeOf(T value) {
    int code = coder.code(value);
    planes =
        (code >>> planes.length) == 0 ? planes : Planes.resize(layout, planes, planes.length + 1);
    return code;
  }

  /** Returns the value of a cell. */
  public T get(int index) {
    return coder.value(Planes.get(planes, index));
  }

  /** Replaces the value of a cell, and makes room for the value if it is new. */
  public void set(int index, T value) {
    int code = codeOf(value);
    Planes.set(planes, index, code);
  }
}
