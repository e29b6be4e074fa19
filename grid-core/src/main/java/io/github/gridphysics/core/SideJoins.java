package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Shape;

/**
 * Joins across the sides of cells alone, where groups of three or four show without labelling.
 *
 * <p>A group has three or more cells if one of them has two joins. It has four or more if one has
 * three joins, or two that are joined have two each. Every other cell of such a group is joined
 * straight to one of those.
 */
final class SideJoins implements Joins {
  private final Shape shape;
  private final long[] cells;
  private final long[] left;
  private final long[] up;

  /**
   * Takes the cells that are joined to their neighbours on the {@code left}, and one row {@code
   * up}.
   */
  SideJoins(Shape shape, long[] cells, long[] left, long[] up) {
    this.shape = shape;
    this.cells = cells;
    this.left = left;
    this.up = up;
  }

  @Override
  public Runs label() {
    return new RunLabeling(shape, cells, left, up).finish();
  }

  @Override
  public long[] inGroupsOf(int minSize) {
    if (minSize != 3 && minSize != 4) {
      return Joins.super.inGroupsOf(minSize);
    }
    long[] twice = shape.newPlane();
    long[] core = shape.newPlane();
    for (int i = 0; i < cells.length; i++) {
      long right = right(i);
      long down = down(i);
      long bothAcross = left[i] & right;
      long bothAlong = up[i] & down;
      long someOfEach = (left[i] | right) & (up[i] | down);
      twice[i] = bothAcross | bothAlong | someOfEach;
      core[i] = (bothAcross | bothAlong) & someOfEach;
    }
    for (int i = 0; i < cells.length; i++) {
      core[i] |= minSize == 3 ? twice[i] : twice[i] & joinedTo(twice, i);
    }
    long[] result = shape.newPlane();
    for (int i = 0; i < cells.length; i++) {
      result[i] = core[i] | joinedTo(core, i);
    }
    return result;
  }

  /** Returns the cells of a word that are joined to one of {@code others}. */
  private long joinedTo(long[] others, int word) {
    return left[word] & Links.beside(others, word, -1)
        | right(word) & Links.beside(others, word, 1)
        | up[word] & Links.wordOrZero(others, word - shape.stride())
        | down(word) & Links.wordOrZero(others, word + shape.stride());
  }

  private long right(int word) {
    return Links.beside(left, word, 1);
  }

  private long down(int word) {
    return Links.wordOrZero(up, word + shape.stride());
  }
}
