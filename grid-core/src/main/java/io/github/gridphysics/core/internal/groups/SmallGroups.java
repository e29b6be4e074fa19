package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;

/**
 * Finds the groups of at least two, three or four cells without labelling them. The method is that
 * of puyoai's {@code FieldBits}.
 *
 * <ul>
 *   <li>A cell is in a group of two or more if it has a join.
 *   <li>A group has three or more cells if some cell has two joins.
 *   <li>It has four or more if some cell has three joins, or if two joined cells have two joins
 *       each.
 *   <li>Every other cell of such a group is directly joined to one of those cells.
 * </ul>
 *
 * <p>This holds only if no three cells all touch each other, so it is for joins across the sides of
 * square cells.
 */
final class SmallGroups {
  private SmallGroups() {}

  /**
   * Takes the cells that are joined to their neighbours on the {@code left}, and one row {@code
   * up}.
   */
  static long[] find(Layout layout, long[] left, long[] up, int minSize) {
    if (minSize == 2) {
      return joined(layout, left, up);
    }
    long[] twice = layout.newPlane();
    long[] core = layout.newPlane();
    for (int i = 0; i < core.length; i++) {
      long right = Layout.fromRight(left[i], Bits.word(left, i + 1));
      long down = layout.fromBelow(up[i], Bits.word(up, i + layout.stride()));
      long straight = (left[i] & right) | (up[i] & down);
      long bent = (left[i] | right) & (up[i] | down);
      twice[i] = straight | bent;
      core[i] = straight & bent;
    }
    long[] seeds = twice;
    long[] result = core;
    if (minSize == 4) {
      for (int i = 0; i < core.length; i++) {
        core[i] |= twice[i] & joinedTo(layout, twice, left, up, i);
      }
      seeds = core;
      result = twice;
    }
    for (int i = 0; i < result.length; i++) {
      result[i] = seeds[i] | joinedTo(layout, seeds, left, up, i);
    }
    return result;
  }

  private static long[] joined(Layout layout, long[] left, long[] up) {
    long[] cells = layout.newPlane();
    for (int i = 0; i < cells.length; i++) {
      cells[i] =
          left[i]
              | up[i]
              | Layout.fromRight(left[i], Bits.word(left, i + 1))
              | layout.fromBelow(up[i], Bits.word(up, i + layout.stride()));
    }
    return cells;
  }

  /** Returns the cells of a word that are joined to one of {@code others}. */
  static long joinedTo(Layout layout, long[] others, long[] left, long[] up, int i) {
    int below = i + layout.stride();
    long here = others[i];
    long onLeft = Layout.fromLeft(here, Bits.word(others, i - 1));
    long above = layout.fromAbove(here, Bits.word(others, i - layout.stride()));
    return (left[i] & onLeft)
        | (up[i] & above)
        | Layout.fromRight(here & left[i], i + 1 < left.length ? others[i + 1] & left[i + 1] : 0)
        | layout.fromBelow(here & up[i], below < up.length ? others[below] & up[below] : 0);
  }
}
