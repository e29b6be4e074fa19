package io.github.gridphysics.reachability.internal;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Visits the cells of a flood in the order of their distances, and stops at a limit.
 *
 * <p>What is still to be visited is a plane, so the search stays in the processor's cache and takes
 * no number for each cell. That plane has a closed band at either end, in place of bounds checks.
 */
public final class BreadthFirst {
  private final Shape shape;
  private final long[] open;

  /** What is added to an index to find its bit in {@link #dry}. */
  private final int margin;

  private final long[] dry;

  /**
   * The offsets to the neighbours that are not straight above, below or beside, by the parity of
   * the row.
   */
  private final int[][] corners;

  private int[] next = new int[64];
  private int nextSize;

  private BreadthFirst(FloodMap map) {
    shape = map.shape();
    open = map.open();
    int spare = shape.stride() + 1;
    margin = spare << 6;
    dry = new long[open.length + 2 * spare];
    System.arraycopy(open, 0, dry, spare, open.length);
    corners = map.stencil().corners(shape);
  }

  /** Returns the cells that are reached within {@code limit} steps. */
  public static long[] reached(FloodMap map, int limit) {
    BreadthFirst search = new BreadthFirst(map);
    search.run(map, limit, null);
    long[] reached = search.shape.newPlane();
    for (int i = 0; i < reached.length; i++) {
      reached[i] = search.open[i] & ~search.dry[i + (search.margin >>> 6)];
    }
    return reached;
  }

  /** Returns the distances of the cells that are reached within {@code limit} steps. */
  static DistanceTable distances(FloodMap map, int limit) {
    DistanceTable table = new DistanceTable(map.shape());
    new BreadthFirst(map).run(map, limit, table);
    return table;
  }

  private void run(FloodMap map, int limit, @Nullable DistanceTable table) {
    if (map.startDistance() > limit) {
      return;
    }
    Bits.forEach(
        map.starts(),
        index -> {
          makeRoom(nextSize);
          nextSize = touch(dry, index + margin, next, nextSize);
        });
    int[] current = new int[next.length];
    for (int distance = map.startDistance(); nextSize > 0; distance++) {
      int[] spare = current;
      current = next;
      next = spare;
      int size = nextSize;
      for (int k = 0; table != null && k < size; k++) {
        table.set(current[k] - margin, distance);
      }
      nextSize = distance == limit ? 0 : expand(current, size);
    }
  }

  /** Puts the dry neighbours of some cells in {@link #next}, and returns how many there are. */
  private int expand(int[] cells, int size) {
    long[] dry = this.dry;
    int pitch = shape.pitch();
    boolean leans = corners[0].length > 0;
    int count = 0;
    for (int k = 0; k < size; k++) {
      int cell = cells[k];
      int[] queue = makeRoom(count);
      count = touch(dry, cell - pitch, queue, count);
      count = touch(dry, cell - 1, queue, count);
      count = touch(dry, cell + 1, queue, count);
      count = touch(dry, cell + pitch, queue, count);
      if (leans) {
        for (int offset : corners[shape.row(cell - margin) & 1]) {
          count = touch(dry, cell + offset, queue, count);
        }
      }
    }
    return count;
  }

  /** Makes room for the neighbours of one more cell. */
  private int[] makeRoom(int count) {
    if (count + 8 > next.length) {
      next = Arrays.copyOf(next, 2 * next.length);
    }
    return next;
  }

  /** Queues a cell if it is dry, with no branch to be mispredicted. */
  private static int touch(long[] dry, int cell, int[] queue, int count) {
    long word = dry[cell >>> 6];
    dry[cell >>> 6] = word & ~(1L << cell);
    queue[count] = cell;
    return count + ((int) (word >>> cell) & 1);
  }
}
