package io.github.gridphysics.core.internal.predicates;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import io.github.gridphysics.core.internal.groups.EqualNeighbors;
import io.github.gridphysics.core.internal.matches.KeyedCells;
import io.github.gridphysics.core.internal.matches.MatchWalker;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PaletteBuilder;
import io.github.gridphysics.core.internal.storage.Scope;
import java.util.Arrays;

/**
 * Finds the legal swaps of any matcher, by making each swap and evaluating the predicates again.
 *
 * <p>If a predicate looks at one cell at a time, then swaps that share no cell can be evaluated on
 * one grid. Two such grids hold all the swaps along an axis.
 *
 * <pre>{@code
 * board     even swaps   odd swaps
 * ABCDE     BADCE        ACBED
 * }</pre>
 *
 * <p>In most swaps, both keys just move with their cells. The word kernels answer for those, and
 * only the others are walked.
 */
final class SwapTrials<T> {
  private final MatchOptions<T> options;
  private final PackedGrid<T> grid;
  private final Layout layout;
  private final boolean local;
  private final PaletteBuilder<Object> keys = new PaletteBuilder<>();
  private final KeyedCells before;
  private final MatchWalker walker;

  // The swap that is being tried.
  private KeyedCells after;
  private int first;
  private int second;

  private SwapTrials(MatchOptions<T> options, PackedGrid<T> grid) {
    this.options = options;
    this.grid = grid;
    layout = grid.layout();
    local = options.scope() != Scope.GRID;
    before = options.evaluate(grid, grid.bits(options.cells()), keys);
    after = before;
    walker = new MatchWalker(options.rule(), layout, this::keyAt);
  }

  /** Returns the first cell of each legal swap of movable cells, with a plane for each axis. */
  static <T> long[][] find(MatchOptions<T> options, PackedGrid<T> grid, long[] movable) {
    SwapTrials<T> trials = new SwapTrials<>(options, grid);
    Stencil sides = options.rule().along().sides();
    long[][] pairs = new long[sides.axes()][];
    long[][] guesses = options.rule().swaps(trials.before);
    Arrays.setAll(pairs, axis -> trials.along(sides.forward(axis), movable, guesses[axis]));
    return pairs;
  }

  /** {@code guess} has the swaps that would be legal if every key moved with its cell. */
  private long[] along(Step step, long[] movable, long[] guess) {
    long[] firsts =
        Bits.andInPlace(Contacts.facing(layout, movable, ImmutableSet.of(), step), movable);
    Bits.andNotInPlace(firsts, EqualNeighbors.find(layout, movable, grid.planes(), step));
    long[] legal = Bits.and(guess, firsts);
    if (!local) {
      Bits.forEach(firsts, index -> tryTogether(new int[] {index}, step, legal));
      return legal;
    }
    IntList[] byParity = {new IntList(), new IntList()};
    Bits.forEach(
        firsts, index -> byParity[(step.down() == 0 ? index : layout.row(index)) & 1].add(index));
    for (IntList swaps : byParity) {
      tryTogether(swaps.toArray(), step, legal);
    }
    return legal;
  }

  private void tryTogether(int[] firsts, Step step, long[] legal) {
    long[][] planes = Planes.copy(grid.planes());
    for (int index : firsts) {
      Planes.swap(planes, index, step.from(layout, index));
    }
    PackedGrid<T> swapped = grid.rearranged(planes);
    after = options.evaluate(swapped, swapped.bits(options.cells()), keys);
    long[] doubtful = local ? withUnexpectedKeys(firsts, step) : layout.all();
    for (int index : firsts) {
      first = index;
      second = step.from(layout, index);
      if (Bits.get(doubtful, first) || Bits.get(doubtful, second)) {
        Bits.clear(legal, index);
        if (isLegal()) {
          Bits.set(legal, index);
        }
      }
    }
  }

  /** Returns the cells whose key after some swaps is not the key that was swapped into them. */
  private long[] withUnexpectedKeys(int[] firsts, Step step) {
    long[][] expected = {Bits.copy(before.cells()), Bits.copy(wildOf(before))};
    for (int index : firsts) {
      Planes.swap(expected, index, step.from(layout, index));
    }
    long[] wild = wildOf(after);
    long[] cells = layout.newPlane();
    Arrays.setAll(cells, i -> (expected[0][i] ^ after.cells()[i]) | (expected[1][i] ^ wild[i]));
    return cells;
  }

  private long[] wildOf(KeyedCells keyed) {
    long[] wild = keyed.wild();
    return wild == null ? layout.newPlane() : wild;
  }

  private boolean isLegal() {
    return (hasNewKey(first) || hasNewKey(second))
        && (walker.isMatched(first, Integer.MAX_VALUE)
            || walker.isMatched(second, Integer.MAX_VALUE));
  }

  private boolean hasNewKey(int index) {
    return after.keyAt(index) != before.keyAt(index);
  }

  /** Returns the key of a cell after the one swap that is being tried. */
  private int keyAt(int index) {
    return (!local || index == first || index == second ? after : before).keyAt(index);
  }
}
