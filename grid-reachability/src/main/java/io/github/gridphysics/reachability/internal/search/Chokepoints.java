package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.Arrays;

/**
 * Finds the reached cells that every route to some target passes through, in nearly linear time.
 *
 * <p>A cell's <i>dominator</i> is the last cell that all routes to it pass. Dominators form a tree.
 *
 * <ul>
 *   <li>A reached target is cut off by each of its ancestors in that tree.
 *   <li>An exposed target is cut off by each cell whose subtree holds all its ways in. That is easy
 *       to test once the tree is numbered so that each subtree is a range.
 * </ul>
 */
public final class Chokepoints {
  private final Steps steps;
  private final long[] reached;
  private final long[] starts;
  private final int[] nodeAt;
  private final int[] cellOf;
  private final int nodes;
  private final int[] dominator;

  private Chokepoints(FloodMap map, long[] reached) {
    this.reached = reached;
    steps = map.steps();
    starts = map.starts();
    DepthFirst search = new DepthFirst(steps, reached, starts);
    nodeAt = search.nodeAt;
    cellOf = search.cellOf;
    nodes = search.nodes;
    dominator =
        map.passages().areTwoWay() ? Dominators.ofTwoWay(search) : Dominators.of(search, steps);
  }

  /**
   * Returns the chokepoints. It takes 4 bytes an index, and for each reached cell 32, or 52 with
   * one-way steps.
   */
  public static long[] find(FloodMap map, long[] reached, long[] targets) {
    Chokepoints search = new Chokepoints(map, reached);
    long[] found = search.cuttingOff(targets);
    return map.seeds() != null ? Bits.andNotInPlace(found, search.starts) : found;
  }

  private long[] cuttingOff(long[] targets) {
    // Number the tree so that each subtree is the range from place[root] to end[root].
    int[] descendants = new int[nodes];
    for (int node = nodes - 1; node > 0; node--) {
      descendants[dominator[node]] += descendants[node] + 1;
    }
    int[] place = new int[nodes];
    int[] end = new int[nodes];
    for (int node = 1; node < nodes; node++) {
      place[node] = end[dominator[node]] + 1;
      end[node] = place[node];
      end[dominator[node]] += descendants[node] + 1;
    }
    // For each subtree, the least end that it needs to hold all the ways into some target.
    int[] needed = new int[nodes];
    Arrays.fill(needed, Integer.MAX_VALUE);
    Bits.forEach(targets, target -> note(target, place, needed));
    long[] found = new long[reached.length];
    for (int node = nodes - 1; node > 0; node--) {
      if (needed[node] <= end[node]) {
        Bits.set(found, cellOf[node]);
      }
      needed[dominator[node]] = Math.min(needed[dominator[node]], needed[node]);
    }
    return found;
  }

  /** Finds the first and last of a target's ways in, and records the last at the first. */
  private void note(int target, int[] place, int[] needed) {
    int first = dominator[nodeAt[target]];
    int last = place[first];
    if (nodeAt[target] == 0 && !Bits.get(starts, target)) {
      for (int k = 0, before = steps.back(target, 0);
          before != Steps.END;
          before = steps.back(target, ++k)) {
        if (Bits.get(reached, before) && nodeAt[before] != 0) {
          int node = nodeAt[before];
          first = first == 0 || place[node] < place[first] ? node : first;
          last = Math.max(last, place[node]);
        }
      }
    }
    needed[first] = Math.min(needed[first], last);
  }
}
