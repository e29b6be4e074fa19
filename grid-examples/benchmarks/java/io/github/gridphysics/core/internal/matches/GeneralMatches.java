package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Stencil;
import java.util.Arrays;

/** Lets the benchmarks call the general kernels of this package, past the special case. */
public final class GeneralMatches {
  private GeneralMatches() {}

  /** Finds the lines of three and the swaps, as one turn does, and returns a digest of each. */
  public static long[] linesAndSwaps(KeyedCells grid, boolean general) {
    long[] lines =
        general
            ? StraightRuns.byAxes(grid.layout(), grid.cells(), grid.codes(), Stencil.FOUR, 3)
            : StraightRuns.find(grid.layout(), grid.cells(), grid.codes(), Stencil.FOUR, 3);
    long[][] pairs =
        general ? SwapSearch.byArms(grid, Stencil.FOUR, 3) : SwapSearch.find(grid, Stencil.FOUR, 3);
    return new long[] {
      Arrays.hashCode(lines), new SwapList(grid.layout(), Stencil.FOUR, pairs, grid.cells()).size()
    };
  }

  /** Counts the cells in lines of three or squares, and the swaps that would make one. */
  public static int withWildCells(KeyedCells grid, boolean general) {
    LineRule rule = new LineRule(Stencil.FOUR, 3, /* squares= */ true);
    long[] all = grid.layout().all();
    SwapList swaps =
        new SwapList(
            grid.layout(),
            Stencil.FOUR,
            general ? rule.swapsAnywhere(grid) : rule.swaps(grid),
            all);
    return 1000 * swaps.size()
        + Bits.count(general ? rule.selectAnywhere(grid) : rule.select(grid));
  }
}
