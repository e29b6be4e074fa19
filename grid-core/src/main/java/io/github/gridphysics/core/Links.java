package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Motions;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Shape;

/** Finds the cells that are joined to their neighbour at a given step, as a plane. */
final class Links {
  private Links() {}

  /**
   * Returns those of {@code cells} whose neighbour is among them too and has the same code. With no
   * planes, all codes are the same.
   */
  static long[] equal(Shape shape, long[] cells, long[][] codes, int down, int right) {
    long[] links = Motions.translate(shape, cells, -down, -right);
    for (int i = 0; i < links.length; i++) {
      links[i] &= cells[i];
    }
    for (long[] plane : codes) {
      long[] neighbors = Motions.translate(shape, plane, -down, -right);
      for (int i = 0; i < links.length; i++) {
        links[i] &= ~(plane[i] ^ neighbors[i]);
      }
    }
    return links;
  }

  /**
   * Returns those of {@code cells} whose neighbour is among them too, and linked from either end.
   */
  static <T> long[] tested(
      PackedGrid<T> grid, long[] cells, Direction toward, Grouping.Link<? super T> link) {
    Shape shape = grid.shape();
    long[] pairs = equal(shape, cells, new long[0][], toward.rowStep(), toward.columnStep());
    long[] links = shape.newPlane();
    Bits.forEach(
        shape,
        pairs,
        (row, column) -> {
          T here = grid.get(row, column);
          T there = grid.get(row + toward.rowStep(), column + toward.columnStep());
          if (link.test(here, toward, there) || link.test(there, toward.opposite(), here)) {
            Bits.set(shape, links, row, column);
          }
        });
    return links;
  }
}
