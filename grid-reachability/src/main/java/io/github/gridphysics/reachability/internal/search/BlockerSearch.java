package io.github.gridphysics.reachability.internal.search;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.List;
import java.util.Optional;

/**
 * Finds the route to a cell that has the fewest movable cells on it, and of those the shortest.
 *
 * <p>This is Dijkstra's algorithm with no heap. All routes that clear n cells are searched before
 * any that clears one more. Those begin at the movable cells that the level before ran into, which
 * it met in the order of their lengths, so merging that list with a breadth-first queue keeps the
 * whole level in order.
 */
public final class BlockerSearch {
  private final FloodMap map;
  private final Steps steps;
  private final long[] enterable;
  private final long[] movable;
  private final int target;

  /** For each cell that has been met, the cells to clear on the best route, itself included. */
  private final int[] cleared;

  /** For each cell that has been met, the number of cells on that route. It is 0 for the others. */
  private final int[] length;

  private final IntList queue = new IntList();
  private IntList nextLevel = new IntList();

  private BlockerSearch(FloodMap map, long[] movable, int target) {
    this.map = map;
    this.steps = map.steps();
    this.enterable = map.enterable();
    this.movable = movable;
    this.target = target;
    cleared = new int[enterable.length << 6];
    length = new int[enterable.length << 6];
  }

  /**
   * Returns the cells to clear, outermost first, or nothing if no clearing helps. It takes 8 bytes
   * an index.
   */
  public static Optional<List<Cell>> find(FloodMap map, long[] movable, int target) {
    BlockerSearch search = new BlockerSearch(map, movable, target);
    return search.run() ? Optional.of(search.walkBack()) : Optional.empty();
  }

  private boolean run() {
    Bits.forEach(map.starts(), index -> meet(index, 0, 1));
    IntList entries = new IntList();
    while (length[target] == 0 && !(queue.isEmpty() && entries.isEmpty() && nextLevel.isEmpty())) {
      searchLevel(entries);
      entries = nextLevel;
      nextLevel = new IntList();
      queue.clear();
    }
    return length[target] != 0;
  }

  private void searchLevel(IntList entries) {
    int entry = 0;
    int head = 0;
    while (length[target] == 0 && (entry < entries.size() || head < queue.size())) {
      boolean fromQueue =
          entry == entries.size()
              || (head < queue.size() && length[queue.get(head)] <= length[entries.get(entry)]);
      int cell = fromQueue ? queue.get(head++) : entries.get(entry++);
      for (int k = 0; k < steps.ways(); k++) {
        meet(steps.forward(cell, k), cleared[cell], length[cell] + 1);
      }
    }
  }

  /** A cell costs the same from every side, so the first route to meet it is its best. */
  private void meet(int index, int clearedBefore, int newLength) {
    boolean free = isFree(index);
    if ((free || Bits.get(movable, index)) && length[index] == 0) {
      length[index] = newLength;
      cleared[index] = free ? clearedBefore : clearedBefore + 1;
      (free ? queue : nextLevel).add(index);
    }
  }

  private boolean isFree(int index) {
    return index == target || Bits.get(enterable, index);
  }

  private List<Cell> walkBack() {
    ImmutableList.Builder<Cell> backwards = ImmutableList.builder();
    for (int cell = target; length[cell] > 1; ) {
      int shorter = length[cell] - 1;
      int before = isFree(cell) ? cleared[cell] : cleared[cell] - 1;
      cell =
          steps.firstBack(
              cell,
              other ->
                  other >= 0
                      && other < length.length
                      && length[other] == shorter
                      && cleared[other] == before);
      if (!isFree(cell)) {
        backwards.add(map.shape().cell(cell));
      }
    }
    return backwards.build().reverse();
  }
}
