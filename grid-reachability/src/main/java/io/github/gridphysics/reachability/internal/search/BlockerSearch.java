package io.github.gridphysics.reachability.internal.search;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IndexTables;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Finds the routes with the fewest movable cells on them, and among those the cheapest. It takes 12
 * bytes for each index.
 *
 * <p>This is Dijkstra's algorithm in levels. All routes that clear n cells are searched before any
 * route that clears n + 1. Each level begins at the movable cells that the previous level ran into.
 */
public final class BlockerSearch {
  private final FloodMap map;
  private final Steps steps;
  private final long[] starts;
  private final long[] enterable;
  private final int target;

  /** The cells that a route may use, and whose best route is not yet known. */
  private final long[] unsettled;

  /**
   * For each cell that has been met, 1 more than the cells to clear on the best route, itself
   * included.
   */
  private final int[] levels;

  /** For each cell that has been met, the total of that route. */
  private final long[] totals;

  private final BucketQueue queue;
  private final IntList nextLevel = new IntList();
  private int level = 1;

  private BlockerSearch(FloodMap map, long[] movable, int target) {
    this.map = map;
    this.target = target;
    steps = map.steps();
    starts = map.starts();
    enterable = map.enterable();
    unsettled = Bits.or(enterable, movable);
    if (target != Passages.NOWHERE) {
      Bits.set(unsettled, target);
    }
    levels = new int[enterable.length << 6];
    totals = new long[levels.length];
    queue = new BucketQueue(map.costs().side(), index -> totals[index]);
  }

  /**
   * Returns the cells to clear for one target, outermost first, or nothing if no clearing helps.
   */
  public static Optional<List<Cell>> find(FloodMap map, long[] movable, int target) {
    BlockerSearch search = new BlockerSearch(map, movable, target);
    search.run();
    return search.levels[target] == 0 ? Optional.empty() : Optional.of(search.walkBack());
  }

  /** Returns, for any index, the number of cells to clear for it, or -1. */
  public static IntUnaryOperator counts(FloodMap map, long[] movable) {
    BlockerSearch search = new BlockerSearch(map, movable, Passages.NOWHERE);
    search.run();
    return search::count;
  }

  private void run() {
    Bits.forEach(Bits.and(starts, unsettled), index -> offer(index, map.startTotal(index)));
    while (searchLevel() && !nextLevel.isEmpty()) {
      level++;
      queue.rewind();
      nextLevel.forEach(index -> queue.add(index, totals[index]));
      nextLevel.clear();
    }
  }

  /** Returns false if it has come to the target. */
  private boolean searchLevel() {
    for (int cell = queue.take(); cell != BucketQueue.EMPTY; cell = queue.take()) {
      if (cell == target) {
        return false;
      }
      if (Bits.get(unsettled, cell)) {
        Bits.clear(unsettled, cell);
        for (int k = 0, next = steps.forward(cell, 0);
            next != Steps.END;
            next = steps.forward(cell, ++k)) {
          if (Bits.get(unsettled, next)) {
            offer(next, totals[cell] + map.stepCost(cell, next, steps.forwardLink(cell, k)));
          }
        }
      }
    }
    return true;
  }

  private void offer(int index, long total) {
    int own = isFree(index) ? level : level + 1;
    boolean isNew = levels[index] == 0;
    if (isNew || (own == levels[index] && total < totals[index])) {
      levels[index] = own;
      totals[index] = total;
      if (own == level) {
        queue.add(index, total);
      } else if (isNew) {
        nextLevel.add(index);
      }
    }
  }

  private boolean isFree(int index) {
    return index == target || Bits.get(enterable, index);
  }

  private int levelAt(int index) {
    return IndexTables.get(levels, index);
  }

  private int count(int index) {
    int least = Bits.get(starts, index) ? 1 : Integer.MAX_VALUE;
    for (int k = 0, before = steps.back(index, 0);
        before != Steps.END;
        before = steps.back(index, ++k)) {
      least = levelAt(before) == 0 ? least : Math.min(least, levelAt(before));
    }
    return least == Integer.MAX_VALUE ? -1 : least - 1;
  }

  private List<Cell> walkBack() {
    ImmutableList.Builder<Cell> backwards = ImmutableList.builder();
    for (int cell = before(target); cell != Integer.MAX_VALUE; cell = before(cell)) {
      if (!isFree(cell)) {
        backwards.add(map.layout().cell(cell));
      }
    }
    return backwards.build().reverse();
  }

  /**
   * Returns the previous cell on the best route to a cell, with ties in reading order. Returns
   * {@code Integer.MAX_VALUE} if there is none.
   */
  private int before(int cell) {
    int wanted = isFree(cell) ? levels[cell] : levels[cell] - 1;
    int first = Integer.MAX_VALUE;
    for (int k = 0, other = steps.back(cell, 0);
        other != Steps.END;
        other = steps.back(cell, ++k)) {
      if (levelAt(other) == wanted
          && totals[other] + map.stepCost(other, cell, steps.backLink(cell, k)) == totals[cell]) {
        first = Math.min(first, other);
      }
    }
    return first;
  }
}
