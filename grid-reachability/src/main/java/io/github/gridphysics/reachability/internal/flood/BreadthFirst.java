package io.github.gridphysics.reachability.internal.flood;

import io.github.gridphysics.core.internal.bits.Shape;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Spreads a flood by one step at a time, and stops at a limit.
 *
 * <p>Each step works on the tiles that the front crosses. Distances are kept by tile too, and only
 * for the tiles that are reached, so a short search on a large map takes no number for each cell.
 */
public final class BreadthFirst extends Tiles {
  private static final long RIM = FIRST_ROW | (FIRST_ROW << 56) | FIRST_COLUMN | LAST_COLUMN;

  /**
   * For each tile that has been reached, each cell's distance plus 1. It is empty if none are
   * wanted.
   */
  private final int[] @Nullable [] distances;

  private BreadthFirst(FloodMap map, int limit, boolean measure) {
    super(map);
    distances = new int[measure ? dry.length : 0][];
    int[] tiles = {};
    long[] front = {};
    for (int distance = map.startDistance(); distance <= limit && waiting() > 0; distance++) {
      int size = waiting();
      if (size > tiles.length) {
        tiles = new int[2 * size];
        front = new long[2 * size];
      }
      // The whole front is reached before any of it spreads, so that nothing goes two steps.
      for (int k = 0; k < size; k++) {
        int tile = next();
        tiles[k] = tile;
        front[k] = touched[tile];
        dry[tile] ^= touched[tile];
        touched[tile] = 0;
      }
      for (int k = 0; k < size; k++) {
        if (measure) {
          record(tiles[k], front[k], distance);
        }
        touch(tiles[k], grow(front[k]));
        if ((front[k] & RIM) != 0) {
          spill(tiles[k], front[k]);
        }
      }
    }
  }

  /** Returns the cells that are reached within {@code limit} steps. */
  public static long[] reached(FloodMap map, int limit) {
    return new BreadthFirst(map, limit, /* measure= */ false).reached();
  }

  /**
   * Returns a function from an index to its distance: -1 if it is not reached within {@code limit}
   * steps, or is off the grid.
   */
  public static IntUnaryOperator distances(FloodMap map, int limit) {
    BreadthFirst search = new BreadthFirst(map, limit, /* measure= */ true);
    int[] @Nullable [] table = search.distances;
    int across = search.across;
    Shape shape = map.shape();
    return index -> {
      int row = index < 0 ? -1 : shape.row(index);
      int column = index - row * shape.pitch();
      int[] tile = shape.contains(row, column) ? table[tileAt(across, row, column)] : null;
      return tile == null ? -1 : tile[8 * (row % 8) + column % 8] - 1;
    };
  }

  private void record(int tile, long cells, int distance) {
    int[] known = distances[tile];
    if (known == null) {
      known = new int[Long.SIZE];
      distances[tile] = known;
    }
    for (; cells != 0; cells &= cells - 1) {
      known[Long.numberOfTrailingZeros(cells)] = distance + 1;
    }
  }
}
