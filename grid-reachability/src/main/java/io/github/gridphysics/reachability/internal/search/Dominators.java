package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import java.util.Arrays;

/**
 * Finds each node's immediate dominator: the last node that all routes to it pass.
 *
 * <p>This is the simple form of Lengauer and Tarjan, "A Fast Algorithm for Finding Dominators in a
 * Flowgraph" (1979), in time m log n, with a stack of its own for compressing paths.
 */
final class Dominators {
  private static final int UNLINKED = -1;

  /**
   * Each node's semidominator: the lowest from which a route leads to it through higher nodes
   * alone.
   */
  private final int[] semi;

  /**
   * The forest of the nodes that are done, and for each, the one with the lowest semidominator on
   * its way up.
   */
  private final int[] ancestor;

  private final int[] best;
  private final IntList stack = new IntList();

  private Dominators(int nodes) {
    semi = new int[nodes];
    Arrays.setAll(semi, node -> node);
    best = semi.clone();
    ancestor = new int[nodes];
    Arrays.fill(ancestor, UNLINKED);
  }

  /**
   * A linear-time method for when every step has a step back. A node's parent dominates it, unless
   * its subtree has a way around the parent (Hopcroft and Tarjan, 1973). It overwrites the search's
   * array of parents.
   */
  static int[] ofTwoWay(DepthFirst search) {
    int[] dominator = search.parent;
    for (int node = 1; node < search.nodes; node++) {
      if (search.lowest[node] < dominator[node]) {
        dominator[node] = dominator[dominator[node]];
      }
    }
    return dominator;
  }

  static int[] of(DepthFirst search, Steps steps) {
    Dominators forest = new Dominators(search.nodes);
    int[] semi = forest.semi;
    int[] dominator = new int[search.nodes];
    // For each node, a linked list of the nodes that have it as their semidominator.
    int[] firstWaiting = new int[search.nodes];
    int[] nextWaiting = new int[search.nodes];
    for (int node = search.nodes - 1; node > 0; node--) {
      forest.findSemi(search, steps, node);
      nextWaiting[node] = firstWaiting[semi[node]];
      firstWaiting[semi[node]] = node;
      int parent = search.parent[node];
      forest.ancestor[node] = parent;
      for (int waiting = firstWaiting[parent]; waiting != 0; waiting = nextWaiting[waiting]) {
        int lowest = forest.bestAbove(waiting);
        dominator[waiting] = semi[lowest] < semi[waiting] ? lowest : parent;
      }
      firstWaiting[parent] = 0;
    }
    for (int node = 1; node < search.nodes; node++) {
      dominator[node] = dominator[node] == semi[node] ? semi[node] : dominator[dominator[node]];
    }
    return dominator;
  }

  private void findSemi(DepthFirst search, Steps steps, int node) {
    int cell = search.cellOf[node];
    semi[node] = Bits.get(search.starts, cell) ? 0 : node;
    for (int k = 0, before = steps.back(cell, 0);
        before != Steps.END;
        before = steps.back(cell, ++k)) {
      if (search.node(before) != 0) {
        semi[node] = Math.min(semi[node], semi[bestAbove(search.node(before))]);
      }
    }
  }

  private int bestAbove(int start) {
    for (int node = start;
        ancestor[node] != UNLINKED && ancestor[ancestor[node]] != UNLINKED;
        node = ancestor[node]) {
      stack.add(node);
    }
    while (!stack.isEmpty()) {
      int node = stack.removeLast();
      int above = ancestor[node];
      best[node] = semi[best[above]] < semi[best[node]] ? best[above] : best[node];
      ancestor[node] = ancestor[above];
    }
    return best[start];
  }
}
