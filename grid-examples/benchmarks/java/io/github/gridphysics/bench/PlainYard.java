package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.all;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.Trip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A container yard in flat arrays. A cell is 0 if it is free, -1 if it is a wall, and otherwise an
 * id.
 */
final class PlainYard {
  private static final int UNSEEN = -2;

  private final int columns;
  private final int[] ids;
  private final int idBound;
  private final int[] gates;

  /** For each cell, four entries: the cells that its steps lead to, or come from, or -1. */
  private final int[] onward;

  private final int[] back;

  PlainYard(Grid<Integer> yard, Topology lanes, List<Cell> gateCells) {
    columns = yard.columns();
    ids = Ints.concat(Grids.toInts(yard));
    idBound = Ints.max(ids) + 1;
    gates = gateCells.stream().mapToInt(this::index).toArray();
    onward = new int[4 * ids.length];
    Arrays.fill(onward, -1);
    back = onward.clone();
    for (Cell cell : yard.select(all())) {
      for (Direction way : Direction.values()) {
        lanes
            .step(cell, way)
            .ifPresent(
                to -> {
                  onward[4 * index(cell) + way.ordinal()] = index(to);
                  back[4 * index(to) + way.ordinal()] = index(cell);
                });
      }
    }
  }

  private int index(Cell cell) {
    return cell.row() * columns + cell.column();
  }

  /** Returns each free cell's distance from the gates, or 0. */
  private int[] distances(int[] steps) {
    int[] distance = new int[ids.length];
    int[] queue = new int[ids.length];
    int end = 0;
    for (int gate : gates) {
      distance[gate] = 1;
      queue[end++] = gate;
    }
    for (int next = 0; next < end; next++) {
      for (int k = 4 * queue[next], last = k + 4; k < last; k++) {
        int to = steps[k];
        if (to >= 0 && ids[to] == 0 && distance[to] == 0) {
          distance[to] = distance[queue[next]] + 1;
          queue[end++] = to;
        }
      }
    }
    return distance;
  }

  /** Returns the number of cells in the containers that can be fetched. */
  int fetchable() {
    int[] in = distances(onward);
    int[] out = distances(back);
    boolean[] free = new boolean[idBound];
    for (int cell = 0; cell < ids.length; cell++) {
      for (int k = 4 * cell; in[cell] > 0 && out[cell] > 0 && k < 4 * cell + 4; k++) {
        if (onward[k] >= 0 && ids[onward[k]] > 0) {
          free[ids[onward[k]]] = true;
        }
      }
    }
    int cells = 0;
    for (int id : ids) {
      cells += id > 0 && free[id] ? 1 : 0;
    }
    return cells;
  }

  /** Returns the cheapest trip to a container that can be fetched. */
  Trip trip(Cell load) {
    int[] in = distances(onward);
    int[] out = distances(back);
    int id = ids[index(load)];
    int stop = -1;
    for (int cell = 0; cell < ids.length; cell++) {
      for (int k = 4 * cell; in[cell] > 0 && out[cell] > 0 && k < 4 * cell + 4; k++) {
        if (onward[k] >= 0
            && ids[onward[k]] == id
            && (stop < 0 || in[cell] + out[cell] < in[stop] + out[stop])) {
          stop = cell;
        }
      }
    }
    return new Trip(
        Lists.reverse(downhill(stop, in, back)), downhill(stop, out, onward), in[stop] + out[stop]);
  }

  private List<Cell> downhill(int from, int[] distance, int[] steps) {
    List<Cell> route = new ArrayList<>(distance[from]);
    for (int cell = from; ; ) {
      route.add(new Cell(cell / columns, cell % columns));
      if (distance[cell] == 1) {
        return route;
      }
      int k = 4 * cell;
      while (steps[k] < 0 || distance[steps[k]] != distance[cell] - 1) {
        k++;
      }
      cell = steps[k];
    }
  }

  /** Returns the ids to take in order, by a search in which only entering a container costs 1. */
  List<Integer> digOut(Cell load) {
    int[] parent = new int[ids.length];
    Arrays.fill(parent, UNSEEN);
    // A double-ended queue of steps, each a cell and its parent.
    int[] deque = new int[16 * ids.length];
    int head = deque.length / 2;
    int tail = head;
    for (int gate : gates) {
      deque[tail++] = gate;
      deque[tail++] = -1;
    }
    while (head < tail) {
      int cell = deque[head++];
      int before = deque[head++];
      if (parent[cell] != UNSEEN) {
        continue;
      }
      parent[cell] = before;
      if (ids[cell] == ids[index(load)]) {
        return idsUpTo(cell, parent);
      }
      for (int k = 4 * cell; k < 4 * cell + 4; k++) {
        int to = onward[k];
        if (to >= 0 && ids[to] >= 0 && parent[to] == UNSEEN) {
          int at = ids[to] == 0 || ids[to] == ids[cell] ? (head -= 2) : (tail += 2) - 2;
          deque[at] = to;
          deque[at + 1] = cell;
        }
      }
    }
    return List.of();
  }

  private List<Integer> idsUpTo(int end, int[] parent) {
    List<Integer> taken = new ArrayList<>();
    for (int cell = end; parent[cell] >= 0; cell = parent[cell]) {
      if (ids[cell] > 0 && ids[cell] != ids[parent[cell]]) {
        taken.add(ids[cell]);
      }
    }
    return Lists.reverse(taken);
  }
}
