package io.github.gridphysics.core.internal;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Grid;

/** The edits that replace values in a grid. Their arguments have been checked. */
final class GridEdits {
  private GridEdits() {}

  /** Replaces one cell, and copies only the planes in which its bit changes. */
  static <T> Grid<T> withCell(PackedGrid<T> grid, int row, int column, T value) {
    Shape shape = grid.shape();
    int word = shape.word(row, column);
    int old = Planes.get(grid.planes(), word, column);
    int code = grid.codeOf(value);
    if (code == old) {
      return grid;
    }
    ImmutableList<T> palette = grid.palette();
    if (code == Planes.ABSENT) {
      code = palette.size();
      palette = Palettes.append(palette, value);
    }
    long[][] planes = Planes.resize(shape, grid.planes(), Planes.countFor(palette.size()));
    for (int changes = old ^ code; changes != 0; changes &= changes - 1) {
      int p = Integer.numberOfTrailingZeros(changes);
      long[] plane = planes[p].clone();
      plane[word] ^= 1L << column;
      planes[p] = plane;
    }
    return Planes.occurs(shape, planes, old)
        ? new PackedGrid<>(shape, palette, planes)
        : Palettes.prune(shape, palette, planes);
  }

  static <T> Grid<T> withCells(PackedGrid<T> grid, long[] cells, T value) {
    if (Bits.isEmpty(cells)) {
      return grid;
    }
    ImmutableList<T> palette = grid.palette();
    long[][] planes = grid.planes();
    int code = grid.codeOf(value);
    if (code == Planes.ABSENT) {
      code = palette.size();
      palette = Palettes.append(palette, value);
      planes = Planes.resize(grid.shape(), planes, Planes.countFor(palette.size()));
    }
    return Palettes.prune(grid.shape(), palette, Planes.overwrite(planes, cells, code));
  }

  /** Copies the {@code chosen} cells of a patch, and throws if one of them misses the grid. */
  static <T> Grid<T> paste(
      PackedGrid<T> grid, int row, int column, PackedGrid<? extends T> patch, long[] chosen) {
    Shape shape = grid.shape();
    long[] covered = Motions.place(patch.shape(), chosen, shape, row, column);
    if (Bits.count(covered) != Bits.count(chosen)) {
      Bits.forEach(
          patch.shape(),
          chosen,
          (r, c) -> {
            // A sum that overflows is negative, and so off the grid too.
            if (!shape.contains(row + r, column + c)) {
              throw new IndexOutOfBoundsException(
                  "row "
                      + r
                      + ", column "
                      + c
                      + " of a patch at row "
                      + row
                      + ", column "
                      + column
                      + " overhangs the "
                      + shape
                      + " grid");
            }
          });
    }
    Coder<T> coder = new Coder<>(grid.palette());
    long[][] pasted = patch.encode(chosen, value -> value, coder);
    long[][] planes = Planes.resize(shape, grid.planes(), pasted.length);
    for (int p = 0; p < planes.length; p++) {
      long[] plane = Motions.place(patch.shape(), pasted[p], shape, row, column);
      long[] under = planes[p];
      for (int i = 0; i < plane.length; i++) {
        plane[i] = plane[i] & covered[i] | under[i] & ~covered[i];
      }
      planes[p] = plane;
    }
    return Palettes.prune(shape, coder.palette(), planes);
  }
}
