package io.github.gridphysics.core.internal.matches;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shapes that match: lines of at least {@code length} along the axes of a stencil, and
 * optionally squares. This class chooses the kernel.
 *
 * <p>On small boards, {@link WildThrees} handles wild cells and squares. Otherwise word kernels
 * find the shapes that have no wild cell, and a {@link ShapeWalker} finds the rest.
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
      forEachShape(
          grid,
          matched.clone(),
          (key, square, cells) -> cells.forEach(index -> Bits.set(matched, index)));
    }
    return matched;
  }

  /** Returns the matches, in the order of their cells. */
  public List<LineClusters.Cluster> find(KeyedCells grid) {
    LineClusters clusters = new LineClusters(grid.shape());
    forEachShape(grid, withoutWilds(grid), clusters::add);
    return clusters.list();
  }

  private long[] withoutWilds(KeyedCells grid) {
    long[] lines = StraightRuns.find(grid.shape(), grid.cells(), grid.codes(), along, length);
    return squares ? Bits.orInPlace(lines, Squares.find(grid)) : lines;
  }

  /**
   * Visits every shape. Each starts near a wild cell, or in {@code plain}, the cells that match
   * without one. It overwrites {@code plain}.
   */
  private void forEachShape(KeyedCells grid, long[] plain, ShapeWalker.Visitor visitor) {
    ShapeWalker walker = new ShapeWalker(this, grid.shape(), grid::keyAt);
    long[] wild = grid.wild();
    Bits.forEach(
        wild == null ? plain : Bits.orInPlace(plain, walker.near(wild)),
        index -> walker.visitFrom(index, visitor));
  }

  /**
   * Returns the swaps of movable cells that put at least one of the two in a shape, in reading
   * order. With a topology, each cell must be an ordinary step from the other.
   */
  public SwapList swaps(KeyedCells grid, long[] movable, @Nullable Passages passages) {
    long[][] onBoard =
        WildThrees.supports(grid, this) ? new WildThrees(grid, squares).swaps() : null;
    long[][] pairs = onBoard != null ? onBoard : swapsAnywhere(grid);
    for (int axis = 0; passages != null && axis < pairs.length; axis++) {
      Bits.andInPlace(pairs[axis], passages.twoWaySteps(axis));
    }
    return new SwapList(grid.shape(), along.sides(), pairs, movable);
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
    Shape shape = grid.shape();
    int[] pair = {-1, -1};
    ShapeWalker walker =
        new ShapeWalker(
            this,
            shape,
            index -> grid.keyAt(index == pair[0] ? pair[1] : index == pair[1] ? pair[0] : index));
    long[] near = walker.near(wild);
    for (int axis = 0; axis < pairs.length; axis++) {
      Step step = along.sides().forward(axis);
      long[] found = pairs[axis];
      long[] firsts = Bits.orInPlace(Contacts.facing(shape, near, ImmutableSet.of(), step), near);
      Bits.andInPlace(firsts, Contacts.facing(shape, shape.all(), ImmutableSet.of(), step));
      Bits.forEach(
          Bits.andNotInPlace(firsts, found),
          first -> {
            pair[0] = first;
            pair[1] = step.from(shape, first);
            if (grid.keyAt(first) != grid.keyAt(pair[1])
                && (walker.isMatched(first, Integer.MAX_VALUE)
                    || walker.isMatched(pair[1], Integer.MAX_VALUE))) {
              Bits.set(found, first);
            }
          });
    }
  }
}
