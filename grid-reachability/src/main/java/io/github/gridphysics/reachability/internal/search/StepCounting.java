package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.BreadthFirst;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.Window;

/**
 * The search for maps on which a distance is a count of steps: a {@link BreadthFirst} in a window
 * round the starts. When it would leave the window, it begins again in one that is four times as
 * wide, so a short trip costs nothing for the rest of the map.
 */
final class StepCounting implements Search {
  private static final int FIRST_MARGIN = 24;

  private final FloodMap map;
  private final Shape shape;
  private final Steps steps;
  private final long[] starts;
  private final Window core;
  private BreadthFirst flood;

  /** The distance up to which the flood's window is wide enough. */
  private long margin;

  StepCounting(FloodMap map) {
    this.map = map;
    shape = map.shape();
    steps = map.steps();
    starts = map.starts();
    core = Window.around(shape, starts);
    flood = begin(FIRST_MARGIN);
  }

  private BreadthFirst begin(long least) {
    // One more, so that a flood that is spent has not merely met the edge of the window.
    Window window = core.widened(shape, (int) least + 1);
    margin = window.shape().equals(shape) ? FloodMap.NO_LIMIT : least;
    return new BreadthFirst(map, starts, window, /* measure= */ true);
  }

  @Override
  public long settle(int index) {
    long total = known(index);
    while (total == UNKNOWN && !flood.isSpent() && flood.front() <= map.limit()) {
      // Going a little further each time keeps the questions few.
      long goal = flood.front() + flood.front() / 8L;
      if (flood.front() > margin) {
        flood = begin(4 * margin);
      }
      flood.spreadTo(Math.min(goal, Math.min(margin, map.limit())));
      total = known(index);
    }
    return total;
  }

  /**
   * A cell is one step further than the nearest of those before it, once any of them is reached.
   */
  private long known(int index) {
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
    return index < 0 ? UNKNOWN : flood.distance(shape.row(index), shape.column(index));
  }
}
