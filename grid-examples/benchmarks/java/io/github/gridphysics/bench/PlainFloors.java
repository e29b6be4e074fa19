package io.github.gridphysics.bench;

import java.util.Arrays;

/**
 * Searches of a square floor that has a wall all round, on flat arrays that are kept from call to
 * call.
 */
final class PlainFloors {
  private final int side;
  private final boolean[] open;
  private final int[] steps;
  private final int[] totals;
  private final int[] visit;
  private final int[] queue;
  private final long[] heap;
  private int turn;
  private int size;

  PlainFloors(char[][] floor) {
    side = floor.length;
    open = new boolean[side * side];
    for (int at = 0; at < open.length; at++) {
      open[at] = floor[at / side][at % side] == '.';
    }
    steps = new int[] {-side, -1, 1, side, -side - 1, -side + 1, side - 1, side + 1};
    totals = new int[open.length];
    visit = new int[open.length];
    queue = new int[open.length];
    heap = new long[open.length];
  }

  /** Searches breadth first, by the ways that each cell has a bit for. Returns the cells met. */
  int fill(int from, byte[] ways) {
    int tail = begin(from);
    for (int head = 0; head < tail; head++) {
      for (int k = 0; k < 4; k++) {
        int next = queue[head] + steps[k];
        if (((ways[queue[head]] >> k) & 1) != 0 && visit[next] != turn) {
          visit[next] = turn;
          queue[tail++] = next;
        }
      }
    }
    return tail;
  }

  /** Searches breadth first until it meets one cell, and returns its distance. */
  int trip(int from, int to) {
    for (int head = 0, tail = begin(from); visit[to] != turn; head++) {
      for (int k = 0; k < 4; k++) {
        int next = queue[head] + steps[k];
        if (open[next] && visit[next] != turn) {
          visit[next] = turn;
          totals[next] = totals[queue[head]] + 1;
          queue[tail++] = next;
        }
      }
    }
    return totals[to];
  }

  private int begin(int from) {
    visit[from] = ++turn;
    totals[from] = 0;
    queue[0] = from;
    return 1;
  }

  /**
   * Runs Dijkstra's algorithm on a binary heap, until it settles one cell. With no diagonals,
   * {@code corner} is 0.
   */
  int cheapest(int from, int to, int[] costs, int straight, int corner) {
    Arrays.fill(totals, Integer.MAX_VALUE);
    size = 0;
    push(from, 0);
    for (long top = pop(); (int) top != to; top = pop()) {
      int at = (int) top;
      for (int k = 0; k < (corner == 0 ? 4 : 8) && (top >> 32) == totals[at]; k++) {
        int next = at + steps[k];
        int total = totals[at] + costs[next] * (k < 4 ? straight : corner);
        if (open[next]
            && total < totals[next]
            && (k < 4 || (open[at + (k < 6 ? -side : side)] && open[at + 2 * (k & 1) - 1]))) {
          push(next, total);
        }
      }
    }
    return totals[to];
  }

  private void push(int cell, int total) {
    totals[cell] = total;
    long entry = ((long) total << 32) | cell;
    int hole = size++;
    for (; hole > 0 && heap[(hole - 1) >> 1] > entry; hole = (hole - 1) >> 1) {
      heap[hole] = heap[(hole - 1) >> 1];
    }
    heap[hole] = entry;
  }

  private long pop() {
    long top = heap[0];
    long entry = heap[--size];
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
      if (heap[child] >= entry) {
        break;
      }
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = entry;
    return top;
  }
}
