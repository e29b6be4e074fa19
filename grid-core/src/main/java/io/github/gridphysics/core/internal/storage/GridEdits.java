package io.github.gridphysics.core.internal.storage;

import com.google.common.base.Strings;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shifts;
import java.util.Arrays;

/** The edits that replace values in a grid. Their arguments have been checked. */
final class GridEdits {
  private GridEdits() {}

  /** Replaces one cell, and copies only the planes in which its bit changes. */
  static <T> PackedGrid<T> withCell(PackedGrid<T> grid, int index, T value) {
    Layout layout = grid.layout();
    Palette<T> palette = grid.palette();
    int old = Planes.get(grid.planes(), index);
    int code = palette.find(value);
    if (code == old) {
      return grid;
    }
    if (code != Planes.ABSENT && Pruning.allowsSpares(layout, palette)) {
      return new PackedGrid<>(layout, palette, toggle(grid.planes(), index, old ^ code));
    }
    return withOtherValues(grid, index, value, old, code);
  }

  /** Replaces a cell, if its old value may leave the palette or its new value may join it. */
  private static <T> PackedGrid<T> withOtherValues(
      PackedGrid<T> grid, int index, T value, int old, int code) {
    Layout layout = grid.layout();
    Palette<T> palette = grid.palette();
    boolean oldLeaves = !Planes.occursElsewhere(layout, grid.planes(), old, index);
    if (code == Planes.ABSENT) {
      if (oldLeaves) {
        return new PackedGrid<>(layout, palette.with(old, value), grid.planes());
      }
      Palette<T> longer = palette.with(palette.size(), value);
      long[][] planes = toggle(grid.planesFor(longer), index, old ^ palette.size());
      return Pruning.allowsSpares(layout, palette)
          ? grid.edited(longer, planes)
          : new PackedGrid<>(layout, longer, planes);
    }
    long[][] planes = toggle(grid.planes(), index, old ^ code);
    if (!oldLeaves) {
      return new PackedGrid<>(layout, palette, planes);
    }
    boolean[] present = new boolean[palette.size()];
    Arrays.fill(present, true);
    present[old] = false;
    return Pruning.keep(present, layout, palette, planes);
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
    Layout layout = grid.layout();
    GridBuffer<T> buffer = grid.toBuffer();
    Bits.forEach(
        cells,
        index -> {
          int row = layout.row(index);
          int column = layout.column(index);
          buffer.set(index, Checks.checkValue(values.apply(row, column), row, column));
        });
    return grid.edited(buffer.palette(), buffer.planes());
  }

  static <T> PackedGrid<T> swap(PackedGrid<T> grid, int first, int second) {
    long[][] planes = Planes.copy(grid.planes());
    Planes.swap(planes, first, second);
    return grid.rearranged(planes);
  }

  /** Copies the {@code chosen} cells of a patch, and throws if one of them misses the grid. */
  static <T> PackedGrid<T> paste(
      PackedGrid<T> grid, int row, int column, PackedGrid<? extends T> patch, long[] chosen) {
    Layout layout = grid.layout();
    long[] covered = Shifts.place(patch.layout(), chosen, layout, row, column);
    if (Bits.count(covered) != Bits.count(chosen)) {
      Bits.forEach(chosen, index -> checkLands(patch.layout().cell(index), row, column, layout));
    }
    int word = Bits.nextWord(chosen, 0);
    if (word == chosen.length) {
      return grid;
    }
    int code = Planes.get(patch.planes(), Bits.firstIndex(word, chosen[word]));
    if (Bits.containsAll(Planes.select(patch.layout(), patch.planes(), code), chosen)) {
      // A piece of one value needs no table of codes.
      return withCells(grid, covered, patch.palette().get(code));
    }
    return pasteByTable(grid, row, column, patch, chosen, covered);
  }

  /** Gives the patch's values their codes in the grid, and then moves each plane. */
  static <T> PackedGrid<T> pasteByTable(
      PackedGrid<T> grid,
      int row,
      int column,
      PackedGrid<? extends T> patch,
      long[] chosen,
      long[] covered) {
    Layout layout = grid.layout();
    PaletteBuilder<T> coder = new PaletteBuilder<>(grid.palette());
    long[][] pasted = patch.encode(chosen, value -> value, coder);
    long[][] planes = Planes.resize(layout, grid.planes(), pasted.length);
    for (int p = 0; p < planes.length; p++) {
      long[] plane = Shifts.place(patch.layout(), pasted[p], layout, row, column);
      long[] under = planes[p];
      for (int i = 0; i < plane.length; i++) {
        plane[i] = (plane[i] & covered[i]) | (under[i] & ~covered[i]);
      }
      planes[p] = plane;
    }
    return grid.edited(coder.palette(), planes);
  }

  private static void checkLands(Cell cell, int row, int column, Layout layout) {
    // A sum that overflows is negative, and so off the grid too.
    if (!layout.contains(row + cell.row(), column + cell.column())) {
      throw new IndexOutOfBoundsException(
          Strings.lenientFormat(
              "row %s, column %s of a patch at row %s, column %s is outside the %s grid",
              cell.row(), cell.column(), row, column, layout));
    }
  }
}
