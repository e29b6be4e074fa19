package io.github.gridphysics.core.internal.storage;

import com.google.common.base.Strings;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.bits.Shifts;
import java.util.Arrays;

/** The edits that replace values in a grid. Their arguments have been checked. */
final class GridEdits {
  private GridEdits() {}

  /** Replaces one cell, and copies only the planes in which its bit changes. */
  static <T> PackedGrid<T> withCell(PackedGrid<T> grid, int index, T value) {
    Shape shape = grid.shape();
    Palette<T> palette = grid.palette();
    int old = Planes.get(grid.planes(), index);
    int code = palette.find(value);
    if (code == old) {
      return grid;
    }
    if (code != Planes.ABSENT && Pruning.allowsSpares(shape, palette)) {
      return new PackedGrid<>(shape, palette, toggle(grid.planes(), index, old ^ code));
    }
    boolean oldLeaves = !Planes.occursElsewhere(shape, grid.planes(), old, index);
    if (code == Planes.ABSENT) {
      if (oldLeaves) {
        return new PackedGrid<>(shape, palette.with(old, value), grid.planes());
      }
      Palette<T> longer = palette.with(palette.size(), value);
      long[][] planes = toggle(grid.planesFor(longer), index, old ^ palette.size());
      return Pruning.allowsSpares(shape, palette)
          ? grid.edited(longer, planes)
          : new PackedGrid<>(shape, longer, planes);
    }
    long[][] planes = toggle(grid.planes(), index, old ^ code);
    if (!oldLeaves) {
      return new PackedGrid<>(shape, palette, planes);
    }
    boolean[] present = new boolean[palette.size()];
    Arrays.fill(present, true);
    present[old] = false;
    return Pruning.keep(present, shape, palette, planes);
  }

  private static long[][] toggle(long[][] planes, int index, int changes) {
    if (planes.length == 2) {
      return new long[][] {
        toggle(planes[0], index, changes), toggle(planes[1], index, changes >>> 1)
      };
    }
    long[][] result = new long[planes.length][];
    for (int p = 0; p < planes.length; p++) {
      result[p] = toggle(planes[p], index, changes >>> p);
    }
    return result;
  }

  private static long[] toggle(long[] plane, int index, int changes) {
    return (changes & 1) == 0 ? plane : Bits.toggled(plane, index);
  }

  static <T> PackedGrid<T> withCells(PackedGrid<T> grid, long[] cells, T value) {
    if (Bits.isEmpty(cells)) {
      return grid;
    }
    Palette<T> palette = grid.palette();
    long[][] planes = grid.planes();
    int code = palette.find(value);
    if (code == Planes.ABSENT) {
      code = palette.size();
      palette = palette.with(code, value);
      planes = grid.planesFor(palette);
    }
    return grid.edited(palette, Planes.overwrite(planes, cells, code));
  }

  static <T> PackedGrid<T> fill(
      PackedGrid<T> grid, long[] cells, CellFunction<? extends T> values) {
    Shape shape = grid.shape();
    GridBuffer<T> buffer = grid.toBuffer();
    Bits.forEach(
        cells,
        index -> {
          int row = shape.row(index);
          int column = shape.column(index);
          buffer.set(index, Checks.checkValue(values.apply(row, column), row, column));
        });
    return grid.edited(buffer.palette(), buffer.planes());
  }

  static <T> PackedGrid<T> swap(PackedGrid<T> grid, int first, int second) {
    long[][] planes = Planes.copy(grid.planes());
    for (long[] plane : planes) {
      long differ = ((plane[first >>> 6] >>> first) ^ (plane[second >>> 6] >>> second)) & 1;
      plane[first >>> 6] ^= differ << first;
      plane[second >>> 6] ^= differ << second;
    }
    return grid.rearranged(planes);
  }

  /** Copies the {@code chosen} cells of a patch, and throws if one of them misses the grid. */
  static <T> PackedGrid<T> paste(
      PackedGrid<T> grid, int row, int column, PackedGrid<? extends T> patch, long[] chosen) {
    Shape shape = grid.shape();
    long[] covered = Shifts.place(patch.shape(), chosen, shape, row, column);
    if (Bits.count(covered) != Bits.count(chosen)) {
      Bits.forEach(chosen, index -> checkLands(patch.shape().cell(index), row, column, shape));
    }
    PaletteBuilder<T> coder = new PaletteBuilder<>(grid.palette());
    long[][] pasted = patch.encode(chosen, value -> value, coder);
    long[][] planes = Planes.resize(shape, grid.planes(), pasted.length);
    for (int p = 0; p < planes.length; p++) {
      long[] plane = Shifts.place(patch.shape(), pasted[p], shape, row, column);
      long[] under = planes[p];
      for (int i = 0; i < plane.length; i++) {
        plane[i] = (plane[i] & covered[i]) | (under[i] & ~covered[i]);
      }
      planes[p] = plane;
    }
    return grid.edited(coder.palette(), planes);
  }

  private static void checkLands(Cell cell, int row, int column, Shape shape) {
    // A sum that overflows is negative, and so off the grid too.
    if (!shape.contains(row + cell.row(), column + cell.column())) {
      throw new IndexOutOfBoundsException(
          Strings.lenientFormat(
              "row %s, column %s of a patch at row %s, column %s is outside the %s grid",
              cell.row(), cell.column(), row, column, shape));
    }
  }
}
