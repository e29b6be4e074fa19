package io.github.gridphysics.reachability.internal.flood;

import io.github.gridphysics.core.internal.geometry.Jumps;
import org.jspecify.annotations.Nullable;

/**
 * Floods a plane, by filling each tile as far as it will go.
 *
 * <p>A tile is queued only when an unreached cell in it has been touched, and each visit reaches at
 * least one, so the flood is linear however the corridors wind. A portal or a link is followed
 * once, when the cell at its start is reached.
 */
public final class TileFlood extends Tiles {
  private final Jumps jumps;

  /** For each tile, the cells at which a jump starts, or null if there are no jumps. */
  private final long @Nullable [] jumpStarts;

  private TileFlood(FloodMap map) {
    super(map, map.starts(), Window.whole(map.layout()));
    jumps = map.passages().jumps();
    jumpStarts = jumps.size() == 0 ? null : toTiles(jumps.starts());
  }

  /**
   * Returns whether this kernel supports a map. It does not measure distances, so the map must have
   * no limit.
   */
  public static boolean supports(FloodMap map) {
    return map.limit() == FloodMap.NO_LIMIT;
  }

  /** Returns the enterable cells that are connected to a start among them. */
  public static long[] flood(FloodMap map) {
    TileFlood flood = new TileFlood(map);
    flood.run();
    return flood.reached();
  }

  private void run() {
    while (waiting() > 0) {
      int tile = next();
      long wet = fillTile(tile, touched[tile], dry[tile]);
      touched[tile] = 0;
      dry[tile] ^= wet;
      if (jumpStarts != null) {
        spill(tile, wet);
        jumpFrom(tile, wet & jumpStarts[tile]);
      } else if (waiting() == 0 && !diagonal && noLeft == null) {
        followCorridor(tile, wet);
      } else {
        spill(tile, wet);
      }
    }
  }

  /** Touches the targets of the jumps from some cells of a tile. */
  private void jumpFrom(int tile, long cells) {
    for (; cells != 0; cells &= cells - 1) {
      int bit = Long.numberOfTrailingZeros(cells);
      int start = cornerOf(tile) + layout.index(bit / 8, bit % 8);
      for (int k = 0, jump = jumps.from(start, 0); jump >= 0; jump = jumps.from(start, ++k)) {
        int row = layout.row(jumps.target(jump));
        int column = layout.column(jumps.target(jump));
        touch(tileAt(across, row, column), 1L << (8 * (row % 8) + column % 8));
      }
    }
  }

  /**
   * Goes from tile to tile without the queue, for as long as there is only one way on. A corridor
   * that runs straight across a tile takes one test in place of a fill.
   */
  private void followCorridor(int tile, long wet) {
    while (true) {
      long left = ((wet & FIRST_COLUMN) << 7) & dry[tile - 1];
      long right = ((wet & LAST_COLUMN) >>> 7) & dry[tile + 1];
      long up = (wet << 56) & dry[tile - across];
      long down = (wet >>> 56) & dry[tile + across];
      long straight;
      if ((left | right) == 0 && (up == 0) != (down == 0)) {
        tile += up != 0 ? -across : across;
        straight = ((up >>> 56) | down) * FIRST_COLUMN;
      } else if ((up | down) == 0 && (left == 0) != (right == 0)) {
        tile += left != 0 ? -1 : 1;
        straight = ((left >>> 7) | right) * FIRST_ROW;
      } else {
        spill(tile, wet);
        return;
      }
      long enterable = dry[tile];
      wet =
          (grow(tile, straight) & enterable) == straight
              ? straight
              : fillTile(tile, left | right | up | down, enterable);
      dry[tile] = enterable ^ wet;
    }
  }

  /** Returns the cells of {@code enterable} that {@code wet} is connected to within its tile. */
  private long fillTile(int tile, long wet, long enterable) {
    long fromLeft = enterable & ~FIRST_COLUMN & (free(-1L, noRight, tile) << 1);
    long fromRight = enterable & ~LAST_COLUMN & (free(-1L, noLeft, tile) >>> 1);
    long fromAbove = enterable & (free(-1L, noDown, tile) << 8);
    long fromBelow = enterable & (free(-1L, noUp, tile) >>> 8);
    while (true) {
      wet = fillLines(wet, fromLeft, fromRight, 1);
      wet = fillLines(wet, fromAbove, fromBelow, 8);
      long grown = grow(tile, wet) & enterable;
      if (grown == wet) {
        return wet;
      }
      wet = grown;
    }
  }

  /**
   * Spreads both ways along lines whose cells are {@code step} bits apart, by 1, 2 and then 4
   * cells. The masks hold the cells that can be entered from the lower bit, and from the higher.
   * Chess programs know this as a Kogge-Stone fill.
   */
  private static long fillLines(long wet, long fromLow, long fromHigh, int step) {
    long up = wet | ((wet << step) & fromLow);
    long down = wet | ((wet >>> step) & fromHigh);
    fromLow &= fromLow << step;
    fromHigh &= fromHigh >>> step;
    up |= (up << (2 * step)) & fromLow;
    down |= (down >>> (2 * step)) & fromHigh;
    fromLow &= fromLow << (2 * step);
    fromHigh &= fromHigh >>> (2 * step);
    return up | ((up << (4 * step)) & fromLow) | down | ((down >>> (4 * step)) & fromHigh);
  }
}
