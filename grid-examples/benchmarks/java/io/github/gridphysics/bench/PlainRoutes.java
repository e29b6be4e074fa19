package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.onBorder;

import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.Grid;
import java.util.Arrays;

/**
 * Searches from outside as they are written with care: on a flat array with a wall round it, ready
 * beforehand.
 */
final class PlainRoutes {
  private final int width;
  private final boolean[] floor;
  private final int[] border;
  private final int[] queue;

  PlainRoutes(char[][] cells) {
    width = cells[0].length + 2;
    floor = new boolean[(cells.length + 2) * width];
    Grid<Character> grid = Grid.copyOf(cells);
    grid.select(is('.')).forEach(cell -> floor[index(cell.row(), cell.column())] = true);
    border =
        grid.select(is('.').and(onBorder())).stream()
            .mapToInt(cell -> index(cell.row(), cell.column()))
            .toArray();
    queue = new int[floor.length];
  }

  private int index(int row, int column) {
    return (row + 1) * width + column + 1;
  }

  /** Returns each floor cell's distance, or 0 if it has none. */
  CellFunction<Integer> distances() {
    int[] distance = new int[floor.length];
    int tail = 0;
    for (int cell : border) {
      tail = visit(distance, cell, 1, tail);
    }
    for (int head = 0; head < tail; head++) {
      int cell = queue[head];
      int further = distance[cell] + 1;
      tail = visit(distance, cell - width, further, tail);
      tail = visit(distance, cell - 1, further, tail);
      tail = visit(distance, cell + 1, further, tail);
      tail = visit(distance, cell + width, further, tail);
    }
    return (row, column) -> distance[index(row, column)];
  }

  private int visit(int[] distance, int cell, int value, int tail) {
    if (!floor[cell] || distance[cell] != 0) {
      return tail;
    }
    distance[cell] = value;
    queue[tail] = cell;
    return tail + 1;
  }

  /** Floods hexagons whose odd rows sit to the right. */
  CellFunction<Boolean> hexOutside() {
    int[] seen = new int[floor.length];
    int tail = 0;
    for (int cell : border) {
      tail = visit(seen, cell, 1, tail);
    }
    for (int head = 0; head < tail; head++) {
      int cell = queue[head];
      int lean = cell / width % 2 == 0 ? 1 : -1;
      tail = visit(seen, cell - 1, 1, visit(seen, cell + 1, 1, tail));
      tail = visit(seen, cell - width, 1, visit(seen, cell - width + lean, 1, tail));
      tail = visit(seen, cell + width, 1, visit(seen, cell + width + lean, 1, tail));
    }
    return (row, column) -> seen[index(row, column)] != 0;
  }

  /**
   * Finds the cells that cut some other floor cell off, by a depth-first search with its own stack.
   */
  CellFunction<Boolean> cutCells() {
    int[] order = new int[floor.length];
    int[] low = new int[floor.length];
    byte[] tried = new byte[floor.length];
    boolean[] cut = new boolean[floor.length];
    int[] steps = {-width, -1, 1, width};
    Arrays.fill(low, Integer.MAX_VALUE);
    for (int cell : border) {
      low[cell] = 0;
    }
    int count = 0;
    for (int start : border) {
      int top = order[start] == 0 ? 0 : -1;
      queue[0] = start;
      while (top >= 0) {
        int cell = queue[top];
        order[cell] = order[cell] == 0 ? ++count : order[cell];
        if (tried[cell] < steps.length) {
          int next = cell + steps[tried[cell]++];
          if (floor[next] && order[next] == 0) {
            queue[++top] = next;
          } else if (floor[next]) {
            low[cell] = Math.min(low[cell], order[next]);
          }
        } else if (--top >= 0) {
          cut[queue[top]] |= low[cell] >= order[queue[top]];
          low[queue[top]] = Math.min(low[queue[top]], low[cell]);
        }
      }
    }
    return (row, column) -> cut[index(row, column)];
  }
}
