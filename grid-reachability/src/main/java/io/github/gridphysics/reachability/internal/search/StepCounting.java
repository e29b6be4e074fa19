package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.BreadthFirst;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.Window;
import java.util.function.IntPredicate;

/**
 * The search for maps on which every step costs 1: a {@link BreadthFirst} in a window around the
 * starts. When it would leave the window, it starts again with a margin four times as wide. So a
 * short trip does not pay for the rest of the map.
 */
final class StepCounting implements Search {
  private static final int FIRST_MARGIN = 24;

  private final FloodMap map;
  private final Layout layout;
  private final Steps steps;
  private final long[] starts;
  private final Window core;
  private BreadthFirst flood;

  /** The distance up to which the flood's window is wide enough. */
  private long margin;

  StepCounting(FloodMap map) {
    this.map = map;
    layout = map.layout();
    steps = map.steps();
    starts = map.starts();
    core = Window.around(layout, starts);
    flood = begin(FIRST_MARGIN);
  }

  private BreadthFirst begin(long least) {
    // The margin is one wider than needed, so that a flood that ends has not just hit the edge of
    // the window.
    Window window = core.widened(layout, (int) least + 1);
    margin = window.layout().equals(layout) ? FloodMap.NO_LIMIT : least;
    return new BreadthFirst(map, starts, window, /* measure= */ true);
  }

  @Override
  public long[] reached() {
    return BreadthFirst.reached(map);
  }

  @Override
  public long settle(int index) {
    long total = known(index);
    while (total == UNKNOWN && canGoOn()) {
      // Spread a little further each time, so that the cell is checked less often.
      spreadTo(flood.front() + flood.front() / 8L);
      total = known(index);
    }
    return total;
  }

  @Override
  public void searchToAny(long[] targets) {
    IntPredicate findsTarget =
        index -> Bits.get(targets, index) || steps.waysInto(index, targets) != 0;
    for (boolean found = false; !found && canGoOn(); ) {
      spreadTo(flood.front());
      found = flood.lastStepReached(layout, findsTarget);
    }
  }

  private boolean canGoOn() {
    return !flood.isSpent() && flood.front() <= map.limit();
  }

  private void spreadTo(long distance) {
    if (flood.front() > margin) {
      flood = begin(4 * margin);
    }
    flood.spreadTo(Math.min(distance, Math.min(margin, map.limit())));
  }

  @Override
  public long[] nearby(long[] cells) {
    return Bits.and(cells, flood.window().cells(layout));
  }

  @Override
  public long known(int index) {
    long total = nearestWayIn(index);
    return total > map.limit() && map.isEnterable(index) ? UNKNOWN : total;
  }

  /** A cell is one step further than its nearest neighbour, as soon as any neighbour is reached. */
  private long nearestWayIn(int index) {
    long total = reachedAt(index);
    if (total != UNKNOWN || Bits.get(starts, index)) {
      return total != UNKNOWN ? total : map.startTotal(index);
    }
    for (int k = 0; k < steps.ways(); k++) {
      long before = reachedAt(steps.back(index, k));
      total = before != UNKNOWN && (total == UNKNOWN || before + 1 < total) ? before + 1 : total;
    }
    return total;
  }

  @Override
  public long reachedAt(int index) {
    return index < 0 ? UNKNOWN : flood.distance(layout.row(index), layout.column(index));
  }
}
