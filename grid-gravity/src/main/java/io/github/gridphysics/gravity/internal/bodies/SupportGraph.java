package io.github.gridphysics.gravity.internal.bodies;

/**
 * The gaps between bodies, and the shortest paths through them to the ground.
 *
 * <p>This is Dijkstra's algorithm with a bucket for each distance in place of a heap (Dial, 1969).
 * No distance reaches the height of the grid, so it takes linear time.
 */
final class SupportGraph {
  static final int GROUND = -1;

  // An edge is these ints in a row. Offset 0 is unused, so that 0 can end a list.
  private static final int UPPER = 0;
  private static final int GAP = 1;
  private static final int NEXT = 2;
  private static final int EDGE_SIZE = 3;

  private final int height;

  /**
   * For each body and then the ground, the first edge in the list of edges to the bodies above it.
   * When a body's distance is known, the entry becomes {@code ~distance}.
   */
  private final int[] firstEdge;

  private final int[] edges;
  private int end = EDGE_SIZE;

  /** Makes room for this many bodies and edges, at 4 bytes for each body and 12 for each edge. */
  SupportGraph(int bodies, int maxEdges, int height) {
    this.height = height;
    this.firstEdge = new int[bodies + 1];
    this.edges = new int[(maxEdges + 1) * EDGE_SIZE];
  }

  private int slot(int body) {
    return body == GROUND ? firstEdge.length - 1 : body;
  }

  /** Records that {@code upper} can fall at most {@code gap} further than {@code lower}. */
  void add(int upper, int lower, int gap) {
    int newest = firstEdge[slot(lower)];
    if (newest != 0 && edges[newest + UPPER] == upper) {
      edges[newest + GAP] = Math.min(edges[newest + GAP], gap);
      return;
    }

    edges[end + UPPER] = upper;
    edges[end + GAP] = gap;
    edges[end + NEXT] = newest;
    firstEdge[slot(lower)] = end;
    end += EDGE_SIZE;
  }

  /**
   * Returns how far each body falls. This destroys the graph, because the edges are reused as the
   * lists of the buckets.
   */
  int[] distances() {

    int[] buckets = new int[height];
    release(GROUND, 0, buckets);
    for (int distance = 0; distance < height; distance++) {
      while (buckets[distance] != 0) {
        int edge = buckets[distance];
        buckets[distance] = edges[edge + NEXT];
        int body = edges[edge + UPPER];
        if (firstEdge[body] >= 0) {
          release(body, distance, buckets);
        }
      }
    }
    for (int body = 0; body < firstEdge.length; body++) {
      firstEdge[body] = ~firstEdge[body];
    }
    return firstEdge;
  }

  /** Puts each edge above a body, whose distance is now known, in the bucket that it leads to. */
  private void release(int body, int distance, int[] buckets) {
    int edge = firstEdge[slot(body)];
    firstEdge[slot(body)] = ~distance;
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
