package io.github.gridphysics.reachability.internal.flood;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Passages;
import org.jspecify.annotations.Nullable;

/**
 * What the moves of a fill cost.
 *
 * @param cells the cost of entering each cell, or null if that is 1
 * @param side the factor for steps and links
 * @param corner the factor for diagonals, or 0 if there are none
 */
public record StepCosts(@Nullable CellCosts cells, int side, int corner) {
  /** Every step costs 1. */
  public static final StepCosts NONE = new StepCosts(null, 1, 0);

  /** A grid of costs: planes of codes, and the cost for each code. */
  public static final class CellCosts {
    private final Layout layout;
    private final long[][] planes;
    private final int[] costs;
    private final int highest;

    /** Every entry of {@code costs} must be in use. Throws if any cost is below 1. */
    public CellCosts(Layout layout, long[][] planes, int[] costs) {
      this.layout = layout;
      this.planes = planes;
      this.costs = costs;
      highest = Ints.max(costs);
      if (Ints.min(costs) < 1) {
        Bits.forEach(
            layout.all(),
            index ->
                checkArgument(
                    at(index) >= 1,
                    "the cost for row %s, column %s is %s, but must be at least 1",
                    layout.row(index),
                    layout.column(index),
                    at(index)));
      }
    }

    private int at(int index) {
      return costs[Planes.get(planes, index)];
    }

    @Override
    public String toString() {
      return "a " + layout + " grid";
    }
  }

  /** Returns whether every step costs 1, not counting links. */
  public boolean countSteps() {
    return corner == 0 && (cells == null || cells.highest == 1);
  }

  /**
   * Returns the cost of a step into a cell, or if {@code link} is not 0, of a link with that cost.
   */
  long step(int index, int link) {
    return (long) side * (link != 0 ? link : entering(index));
  }

  /** Returns the cost of a diagonal into a cell. */
  long diagonal(int index) {
    return (long) corner * entering(index);
  }

  private int entering(int index) {
    return cells == null ? 1 : cells.at(index);
  }

  /**
   * Throws if the costs have another size than the grid, or if the cost of a single move overflows
   * an {@code int}.
   */
  void checkFits(Passages passages) {
    if (cells != null) {
      passages.layout().checkSame("costs", cells.layout);
      checkProduct("cell", cells.highest, Math.max(side, corner));
    }
    checkProduct("link", passages.jumps().highestLinkCost(), side);
  }

  /** Returns a total that no cheapest route is above, since it enters no cell twice. */
  public long mostFor(Passages passages) {
    long move = Math.max(cells == null ? 1 : cells.highest, passages.jumps().highestLinkCost());
    return LongMath.saturatedMultiply(move * Math.max(side, corner), passages.layout().cells());
  }

  private static void checkProduct(String what, int cost, int factor) {
    if ((long) cost * factor > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          Strings.lenientFormat(
              "the most expensive %s costs %s, and diagonals multiplies that by %s, but the product must be at most %s",
              what, cost, factor, Integer.MAX_VALUE));
    }
  }
}
