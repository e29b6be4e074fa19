package io.github.gridphysics.core;

import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.Bits;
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
    long[] links = shape.newPlane();
    int offset = down * shape.stride();
    int end = Math.min(links.length, links.length - offset);
    for (int i = Math.max(0, -offset); i < end; i++) {
      links[i] = cells[i] & beside(cells, i + offset, right);
    }
    if (right != 0 && shape.lastWordMask() == -1L) {
      // With no padding between them, the end of one row has met the start of the next.
      Bits.remove(links, Bits.edges(shape, ImmutableSet.of(right < 0 ? LEFT : RIGHT)));
    }
    for (long[] plane : codes) {
      for (int i = Math.max(0, -offset); i < end; i++) {
        links[i] &= ~(plane[i] ^ beside(plane, i + offset, right));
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

  /**
   * Returns a word with each cell replaced by the one {@code right} of it, which is -1, 0 or 1. At
   * the ends of a row that is a cell of another row, which the caller must mask.
   */
  static long beside(long[] plane, int word, int right) {
    if (right < 0) {
      return plane[word] << 1 | wordOrZero(plane, word - 1) >>> 63;
    }
    return right == 0 ? plane[word] : plane[word] >>> 1 | wordOrZero(plane, word + 1) << 63;
  }

  static long wordOrZero(long[] plane, int word) {
    return word >= 0 && word < plane.length ? plane[word] : 0;
  }
}
