package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Neighbors;
import io.github.gridphysics.core.internal.Shape;

/**
 * Which of a grid's cells a {@link Grouping} joins. All of the user's functions have been called.
 */
@FunctionalInterface
interface Joins {
  /** Finds the groups. */
  Runs label();

  /** Returns the cells in groups of at least {@code minSize}. */
  default long[] inGroupsOf(int minSize) {
    Runs runs = label();
    int[] sizes = runs.sizes();
    return runs.inGroups(group -> sizes[group] >= minSize);
  }

  /** Joins neighbours that have the same code. With no planes, all codes are the same. */
  static Joins neighbors(Shape shape, long[] cells, long[][] codes, Neighborhood neighborhood) {
    long[] left = Links.equal(shape, cells, codes, 0, -1);
    long[] up = Links.equal(shape, cells, codes, -1, 0);
    if (!Neighbors.hasDiagonals(neighborhood)) {
      return new SideJoins(shape, cells, left, up);
    }
    // A cell that is joined to the one above reaches both corners through that one.
    return () ->
        new RunLabeling(shape, cells, left, up)
            .joinDiagonally(Bits.andNot(Links.equal(shape, cells, codes, -1, -1), up), -1)
            .joinDiagonally(Bits.andNot(Links.equal(shape, cells, codes, -1, 1), up), 1)
            .finish();
  }

  /** Joins cells that have the same code, which is below {@code codeCount}, wherever they are. */
  static Joins sameCode(Shape shape, long[] cells, long[][] codes, int codeCount) {
    long[] left = Links.equal(shape, cells, codes, 0, -1);
    return () ->
        new RunLabeling(shape, cells, left, shape.newPlane()).joinByCode(codes, codeCount).finish();
  }
}
