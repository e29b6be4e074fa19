package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.base.IndexTables;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;

/**
 * A depth-first search of some cells from the outside, with no recursion. Cells are <i>nodes</i>,
 * numbered from 1 as it meets them. Node 0 is the outside, which has a way to every start.
 */
final class DepthFirst {
  /** Each index's node, or 0. */
  final int[] nodeAt;

  final int[] cellOf;
  final int[] parent;

  /** The lowest node that each node's subtree has a way to. */
  final int[] lowest;

  int nodes = 1;
  final long[] starts;

  DepthFirst(Steps steps, long[] cells, long[] starts) {
    this.starts = starts;
    nodeAt = new int[cells.length << 6];
    cellOf = new int[Bits.count(cells) + 1];
    parent = new int[cellOf.length];
    lowest = new int[cellOf.length];
    int[] tried = new int[cellOf.length];
    Bits.forEach(Bits.and(starts, cells), start -> explore(steps, cells, start, tried));
  }

  /**
   * The chain of parents is the stack, and {@code tried} says how many ways each node has tried.
   */
  private void explore(Steps steps, long[] cells, int start, int[] tried) {
    int node = nodeAt[start] == 0 ? enter(start, 0) : 0;
    while (node != 0) {
      int cell = cellOf[node];
      int child = 0;
      int k = tried[node];
      for (int next = 0; child == 0 && next != Steps.END; k++) {
        next = steps.forward(cell, k);
        if (Bits.get(cells, next)) {
          child = nodeAt[next] == 0 ? enter(next, node) : 0;
          lowest[node] = Math.min(lowest[node], nodeAt[next]);
        }
      }
      tried[node] = k;
      lowest[parent[node]] = Math.min(lowest[parent[node]], lowest[node]);
      node = child != 0 ? child : parent[node];
    }
  }

  /** Returns the node of any index, or 0 if the search has not met it. */
  int node(int index) {
    return IndexTables.get(nodeAt, index);
  }

  private int enter(int cell, int from) {
    int node = nodes++;
    nodeAt[cell] = node;
    cellOf[node] = cell;
    parent[node] = from;
    lowest[node] = Bits.get(starts, cell) ? 0 : node;
    return node;
  }
}
