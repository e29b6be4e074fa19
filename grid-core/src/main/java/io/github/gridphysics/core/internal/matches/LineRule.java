package io.github.gridphysics.core.internal.matches;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import java.util.List;

/**
 * The patterns that match: lines of at least {@code length} along the axes of a stencil, and
 * optionally squares. This class chooses the kernel.
 *
 * <p>On small boards, {@link WildThrees} handles wild cells and squares. Otherwise word kernels
 * find the patterns that have no wild cell, and a {@link MatchWalker} finds the rest.
 */
public record LineRule(Stencil along, int length, boolean squares) {
  /** Returns the cells that are in a line or a square. */
  public long[] select(KeyedCells grid) {
    long[] onBoard =
        WildThrees.supports(grid, this) ? new WildThrees(grid, squares).matches() : null;
    return onBoard != null ? onBoard : selectAnywhere(grid);
  }

  long[] selectAnywhere(KeyedCells grid) {
    long[] matched = withoutWilds(grid);
    if (grid.wild() != null) {
      forEachPattern(
          grid,
          matched.clone(),
          (key, square, cells) -> cells.forEach(index -> Bits.set(matched, index)));
    }
    return matched;
  }

  /** Returns the matches, in the order of their cells. */
  public List<LineClusters.Cluster> find(KeyedCells grid) {
    LineClusters clusters = new LineClusters(grid.layout());
    forEachPattern(grid, withoutWilds(grid), clusters::add);
    return clusters.list();
  }

  private long[] withoutWilds(KeyedCells grid) {
    long[] lines = StraightRuns.find(grid.layout(), grid.cells(), grid.codes(), along, length);
    return squares ? Bits.orInPlace(lines, Squares.find(grid)) : lines;
  }

  /**
   * Visits every pattern. Each starts near a wild cell, or in {@code plain}, the cells that match
   * without one. It overwrites {@code plain}.
   */
  private void forEachPattern(KeyedCells grid, long[] plain, MatchWalker.Visitor visitor) {
    MatchWalker walker = new MatchWalker(this, grid.layout(), grid::keyAt);
    long[] wild = grid.wild();
    Bits.forEach(
        wild == null ? plain : Bits.orInPlace(plain, walker.near(wild)),
        index -> walker.visitFrom(index, visitor));
  }

  /**
   * Returns the first cell of each swap that puts at least one of its two keys in a pattern, with a
   * plane for each axis.
   */
  public long[][] swaps(KeyedCells grid) {
    long[][] onBoard =
        WildThrees.supports(grid, this) ? new WildThrees(grid, squares).swaps() : null;
    return onBoard != null ? onBoard : swapsAnywhere(grid);
  }

  long[][] swapsAnywhere(KeyedCells grid) {
    long[][] pairs = SwapSearch.find(grid, along, length);
    if (squares) {
      Squares.addSwaps(grid, pairs);
    }
    long[] wild = grid.wild();
    if (wild != null) {
      addWildSwaps(grid, wild, pairs);
    }
    return pairs;
  }

  /** Tries each swap that has a cell near a wild cell. */
  private void addWildSwaps(KeyedCells grid, long[] wild, long[][] pairs) {
    Layout layout = grid.layout();
    int[] pair = {-1, -1};
    MatchWalker walker =
        new MatchWalker(
            this,
            layout,
            index -> grid.keyAt(index == pair[0] ? pair[1] : index == pair[1] ? pair[0] : index));
    long[] near = walker.near(wild);
    for (int axis = 0; axis < pairs.length; axis++) {
      Step step = along.sides().forward(axis);
      long[] found = pairs[axis];
      long[] firsts = Bits.orInPlace(Contacts.facing(layout, near, ImmutableSet.of(), step), near);
      Bits.andInPlace(firsts, Contacts.facing(layout, layout.all(), ImmutableSet.of(), step));
      Bits.forEach(
          Bits.andNotInPlace(firsts, found),
          first -> {
            pair[0] = first;
            pair[1] = step.from(layout, first);
            if (grid.keyAt(first) != grid.keyAt(pair[1])
                && (walker.isMatched(first, Integer.MAX_VALUE)
                    || walker.isMatched(pair[1], Integer.MAX_VALUE))) {
              Bits.set(found, first);
            }
          });
    }
  }
}
