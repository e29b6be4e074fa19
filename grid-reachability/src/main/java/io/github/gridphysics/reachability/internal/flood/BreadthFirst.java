package io.github.gridphysics.reachability.internal.flood;

import io.github.gridphysics.core.internal.bits.Layout;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Spreads a flood one step at a time, as far as it is asked to.
 *
 * <p>Each step works on the tiles that the front crosses. Distances are also stored by tile, and
 * only for the tiles that have been reached. So a short search on a large map needs little memory.
 */
public final class BreadthFirst extends Tiles {
  private static final long RIM = FIRST_ROW | (FIRST_ROW << 56) | FIRST_COLUMN | LAST_COLUMN;

  private final Window window;

  /**
   * For each tile that has been reached, each cell's distance plus 1. It is empty if none are
   * wanted.
   */
  private final int[] @Nullable [] distances;

  /** The distance of the cells that are touched. */
  private int front;

  private int[] frontTiles = {};
  private long[] frontCells = {};
  private int frontSize;

  /** Starts a search in one window of a map, given the map's starts. */
  public BreadthFirst(FloodMap map, long[] starts, Window window, boolean measure) {
    super(map, starts, window);
    this.window = window;
    distances = new int[measure ? dry.length : 0][];
    front = map.seeds() == null ? 1 : 0;
  }

  /** Returns whether this kernel supports a map. */
  public static boolean supports(FloodMap map) {
    return map.passages().jumps().size() == 0 && map.costs().countSteps();
  }

  /** Returns the cells that are reached within the map's limit. */
  public static long[] reached(FloodMap map) {
    BreadthFirst search =
        new BreadthFirst(map, map.starts(), Window.whole(map.layout()), /* measure= */ false);
    search.spreadTo(map.limit());
    return search.reached();
  }

  /** Returns the least distance of a cell that is not yet reached. */
  public int front() {
    return front;
  }

  /** Returns whether there is no more to reach. */
  public boolean isSpent() {
    return waiting() == 0;
  }

  /** Reaches all the cells up to a distance. */
  public void spreadTo(long limit) {
    for (; front <= limit && waiting() > 0; front++) {
      int size = waiting();
      if (size > frontTiles.length) {
        frontTiles = new int[2 * size + 16];
        frontCells = new long[frontTiles.length];
      }
      frontSize = size;
      spread(frontTiles, frontCells, size);
    }
  }

  private void spread(int[] tiles, long[] cells, int size) {
    // The whole front is reached before any of it spreads, so that nothing goes two steps.
    for (int k = 0; k < size; k++) {
      int tile = next();
      tiles[k] = tile;
      cells[k] = touched[tile];
      dry[tile] ^= touched[tile];
      touched[tile] = 0;
    }
    for (int k = 0; k < size; k++) {
      if (distances.length > 0) {
        record(tiles[k], cells[k], front);
      }
      touch(tiles[k], grow(tiles[k], cells[k]));
      if ((cells[k] & RIM) != 0) {
        spill(tiles[k], cells[k]);
      }
    }
  }

  /** Returns the part of the map that this search is limited to. */
  public Window window() {
    return window;
  }

  /** Returns whether the last step reached a cell whose index in the map passes a test. */
  public boolean lastStepReached(Layout map, IntPredicate test) {
    for (int k = 0; k < frontSize; k++) {
      int tile = frontTiles[k] - 1;
      int corner =
          map.index(window.top() + 8 * (tile / across - 1), window.left() + 8 * (tile % across));
      for (long cells = frontCells[k]; cells != 0; cells &= cells - 1) {
        int bit = Long.numberOfTrailingZeros(cells);
        if (test.test(corner + map.index(bit / 8, bit % 8))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the distance of any position of the map, or -1 if it is not yet reached. */
  public int distance(int mapRow, int mapColumn) {
    int row = mapRow - window.top();
    int column = mapColumn - window.left();
    int[] tile =
        window.layout().contains(row, column) ? distances[tileAt(across, row, column)] : null;
    return tile == null ? -1 : tile[8 * (row % 8) + column % 8] - 1;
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
