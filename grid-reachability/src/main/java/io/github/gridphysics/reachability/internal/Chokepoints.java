package io.github.gridphysics.reachability.internal;

import io.github.gridphysics.core.internal.bits.Bits;
import java.util.Arrays;

/**
 * Finds the reached cells that every route to some target passes through, in linear time.
 *
 * <p>A depth-first search from the outside finds the cut vertices (Hopcroft and Tarjan, 1973), and
 * with them each cell's nearest <i>guard</i>: the last cell that all routes to it pass. Guards form
 * a tree. A reached target is cut off by its guard and by all above that. An exposed one is cut off
 * by whatever is at or above all its reached neighbours, which shows once the tree is numbered so
 * that each subtree is a range.
 *
 * <p>Cells are <i>nodes</i>, numbered from 1 as the search meets them. Node 0 is the outside, and
 * touches every start.
 */
public final class Chokepoints {
  private final FloodMap map;
  private final long[] reached;
  private final long[] starts;
  private final int[] nodeAt;
  private final int[] cellOf;

  /** Each node's parent in the search, and afterwards its guard. */
  private final int[] guard;

  /**
   * The lowest node that a node's subtree of the search touches, and afterwards the size of its
   * subtree of guards.
   */
  private final int[] low;

  private int nodes = 1;

  private Chokepoints(FloodMap map, long[] reached) {
    this.map = map;
    this.reached = reached;
    starts = map.starts();
    nodeAt = new int[reached.length << 6];
    cellOf = new int[Bits.count(reached) + 1];
    guard = new int[cellOf.length];
    low = new int[cellOf.length];
  }

  /** Returns the chokepoints. It takes 4 bytes an index, and 21 for each reached cell. */
  public static long[] find(FloodMap map, long[] reached, long[] targets) {
    Chokepoints search = new Chokepoints(map, reached);
    int[][] offsets = map.stencil().offsets(map.shape());
    byte[] tried = new byte[search.cellOf.length];
    Bits.forEach(Bits.and(search.starts, reached), start -> search.explore(start, offsets, tried));
    long[] found = search.cuttingOff(targets);
    return map.startDistance() == 0 ? Bits.remove(found, search.starts) : found;
  }

  /**
   * Searches depth first. The parents are its stack, and {@code tried} says how far each has got.
   */
  private void explore(int start, int[][] offsets, byte[] tried) {
    int node = nodeAt[start] == 0 ? enter(start, 0) : 0;
    while (node != 0) {
      int cell = cellOf[node];
      int[] around = offsets[map.shape().row(cell) & 1];
      int child = 0;
      int k = tried[node];
      while (child == 0 && k < around.length) {
        int neighbor = cell + around[k++];
        if (Bits.get(reached, neighbor)) {
          if (nodeAt[neighbor] == 0) {
            child = enter(neighbor, node);
          } else {
            low[node] = Math.min(low[node], nodeAt[neighbor]);
          }
        }
      }
      tried[node] = (byte) k;
      if (child == 0) {
        low[guard[node]] = Math.min(low[guard[node]], low[node]);
      }
      node = child != 0 ? child : guard[node];
    }
  }

  private int enter(int cell, int parent) {
    int node = nodes++;
    nodeAt[cell] = node;
    cellOf[node] = cell;
    guard[node] = parent;
    low[node] = Bits.get(starts, cell) ? 0 : node;
    return node;
  }

  private long[] cuttingOff(long[] targets) {
    for (int node = 1; node < nodes; node++) {
      if (low[node] < guard[node]) {
        guard[node] = guard[guard[node]];
      }
    }
    int[] size = low;
    Arrays.fill(size, 1);
    for (int node = nodes - 1; node > 0; node--) {
      size[guard[node]] += size[node];
    }
    int[] place = new int[nodes];
    int[] scratch = new int[nodes];
    for (int node = 1; node < nodes; node++) {
      place[node] = place[guard[node]] + 1 + scratch[guard[node]];
      scratch[guard[node]] += size[node];
    }
    // For each subtree, how far the range must go to hold all the ways in to one target that start
    // in it.
    int[] needed = scratch;
    Arrays.fill(needed, Integer.MAX_VALUE);
    Bits.forEach(targets, target -> note(target, place, needed));
    long[] found = map.shape().newPlane();
    for (int node = nodes - 1; node > 0; node--) {
      if (needed[node] < place[node] + size[node]) {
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
      for (int k = 0; k < map.stencil().size(); k++) {
        int neighbor = map.neighbor(target, k);
        if (Bits.get(reached, neighbor)) {
          int node = nodeAt[neighbor];
          first = first == 0 || place[node] < place[first] ? node : first;
          last = Math.max(last, place[node]);
        }
      }
    }
    needed[first] = Math.min(needed[first], last);
  }
}
