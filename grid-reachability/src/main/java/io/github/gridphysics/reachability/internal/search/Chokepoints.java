package io.github.gridphysics.reachability.internal.search;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.Arrays;

/**
 * Finds the reached cells that every route to some target passes through, in nearly linear time.
 *
 * <p>A cell's <i>guard</i> is the last cell that all routes to it pass, and guards form a tree. A
 * reached target is cut off by its guard and by all above that. An exposed one is cut off by
 * whatever is at or above all its ways in, which shows once the tree is numbered so that each
 * subtree is a range.
 */
public final class Chokepoints {
  private final Steps steps;
  private final long[] reached;
  private final long[] starts;
  private final int[] nodeAt;
  private final int[] cellOf;
  private final int nodes;
  private final int[] guard;

  private Chokepoints(FloodMap map, long[] reached) {
    this.reached = reached;
    steps = map.steps();
    starts = map.starts();
    DepthFirst search = new DepthFirst(steps, reached, starts);
    nodeAt = search.nodeAt;
    cellOf = search.cellOf;
    nodes = search.nodes;
    guard = map.passages().areTwoWay() ? Dominators.ofTwoWay(search) : Dominators.of(search, steps);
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
    // Each subtree of guards has the places from that of its root up to its end.
    int[] descendants = new int[nodes];
    for (int node = nodes - 1; node > 0; node--) {
      descendants[guard[node]] += descendants[node] + 1;
    }
    int[] place = new int[nodes];
    int[] end = new int[nodes];
    for (int node = 1; node < nodes; node++) {
      place[node] = end[guard[node]] + 1;
      end[node] = place[node];
      end[guard[node]] += descendants[node] + 1;
    }
    // For each subtree, how far it must go to hold all the ways in to a target whose first is in
    // it.
    int[] needed = new int[nodes];
    Arrays.fill(needed, Integer.MAX_VALUE);
    Bits.forEach(targets, target -> note(target, place, needed));
    long[] found = new long[reached.length];
    for (int node = nodes - 1; node > 0; node--) {
      if (needed[node] <= end[node]) {
        Bits.set(found, cellOf[node]);
      }
      needed[guard[node]] = Math.min(needed[guard[node]], needed[node]);
    }
    return found;
  }

  /** Notes the last of a target's ways in at the first. */
  private void note(int target, int[] place, int[] needed) {
    int first = guard[nodeAt[target]];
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
