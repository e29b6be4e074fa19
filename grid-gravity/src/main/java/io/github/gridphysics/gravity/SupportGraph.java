package io.github.gridphysics.gravity;

import com.google.common.primitives.Ints;
import java.util.Arrays;

/**
 * The gaps between bodies, and the shortest paths through them to the ground.
 *
 * <p>This is Dijkstra's algorithm with a bucket for each distance in place of a heap. No distance
 * reaches the height of the grid, so it takes linear time.
 */
final class SupportGraph {
  static final int GROUND = -1;

  // An edge is these ints in a row. Offset 0 is unused, so that 0 can end a list.
  private static final int UPPER = 0;
  private static final int GAP = 1;
  private static final int NEXT = 2;
  private static final int EDGE_SIZE = 3;

  private final int height;

  /** For the ground and then each body, the list of edges to the bodies above it. */
  private final int[] firstEdge;

  private int[] edges = new int[16 * EDGE_SIZE];
  private int end = EDGE_SIZE;

  SupportGraph(int bodies, int height) {
    this.height = height;
    this.firstEdge = new int[bodies + 1];
  }

  /** Records that {@code upper} can fall at most {@code gap} further than {@code lower}. */
  void add(int upper, int lower, int gap) {
    int newest = firstEdge[lower + 1];
    if (newest != 0 && edges[newest + UPPER] == upper) {
      edges[newest + GAP] = Math.min(edges[newest + GAP], gap);
      return;
    }
    edges = Ints.ensureCapacity(edges, end + EDGE_SIZE, end / 2);
    edges[end + UPPER] = upper;
    edges[end + GAP] = gap;
    edges[end + NEXT] = newest;
    firstEdge[lower + 1] = end;
    end += EDGE_SIZE;
  }

  /**
   * Returns how far each body falls. It uses up the graph, whose edges become the buckets' lists.
   */
  int[] distances() {
    int[] distances = new int[firstEdge.length - 1];
    Arrays.fill(distances, -1);
    int[] buckets = new int[height];
    release(GROUND, 0, buckets);
    for (int distance = 0; distance < height; distance++) {
      while (buckets[distance] != 0) {
        int edge = buckets[distance];
        buckets[distance] = edges[edge + NEXT];
        int body = edges[edge + UPPER];
        if (distances[body] < 0) {
          distances[body] = distance;
          release(body, distance, buckets);
        }
      }
    }
    return distances;
  }

  /** Puts each edge above a body, whose distance is now known, in the bucket that it leads to. */
  private void release(int body, int distance, int[] buckets) {
    int edge = firstEdge[body + 1];
    while (edge != 0) {
      int next = edges[edge + NEXT];
      int through = distance + edges[edge + GAP];
      if (through < height) {
        edges[edge + NEXT] = buckets[through];
        buckets[through] = edge;
      }
      edge = next;
    }
  }
}
