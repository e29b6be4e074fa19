package io.github.gridphysics.reachability.internal.flood;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Transposition;
import io.github.gridphysics.core.internal.geometry.Stencil;
import org.jspecify.annotations.Nullable;

/**
 * A flood in progress: the grid cut into tiles of 8 by 8 cells, one word each, and a queue of
 * tiles.
 *
 * <p>If a word held one row, a flood would spread fast sideways, but only one cell at a time up or
 * down. A square tile is equally fast both ways. Byte r of a tile is its row r. A frame of blocked
 * tiles around the grid avoids bounds checks.
 */
abstract class Tiles {
  static final long FIRST_ROW = 0xFF;
  private static final long EVEN_ROWS = 0x00FF00FF00FF00FFL;
  static final long FIRST_COLUMN = Bits.BYTE_LOWS;
  static final long LAST_COLUMN = FIRST_COLUMN << 7;

  final Layout layout;
  final boolean diagonal;

  /**
   * The rows of a tile that lean to the left, and those that lean to the right: see {@link
   * Stencil}.
   */
  private final long leanLeft;

  private final long leanRight;

  /**
   * The number of tiles in a row of tiles, including one frame tile between each row and the next.
   */
  final int across;

  /** The enterable cells that the flood has not reached. */
  final long[] dry;

  /** The dry cells that the flood has touched. A tile is in the queue while it has some. */
  final long[] touched;

  /** A ring buffer, whose length is a power of two. */
  private final int[] queue;

  private int head;
  private int tail;

  private final long[] enterable;

  /**
   * For each tile, the cells whose step in one direction is closed. All four are null if no step is
   * closed.
   */
  final long @Nullable [] noLeft;

  final long @Nullable [] noRight;
  final long @Nullable [] noUp;
  final long @Nullable [] noDown;

  /** Touches the enterable cells among the starts, in one window of a map. */
  Tiles(FloodMap map, long[] mapStarts, Window window) {
    layout = window.layout();
    diagonal = map.stencil().leans();
    leanLeft = diagonal ? rowsThatLean(map.stencil(), -1) : 0;
    leanRight = diagonal ? rowsThatLean(map.stencil(), 1) : 0;
    across = (layout.columns() + 7) / 8 + 1;
    long[] starts = window.crop(map.layout(), mapStarts);
    long[] passable = window.crop(map.layout(), map.passable());
    enterable =
        map.seeds() == null || Bits.containsAll(passable, starts)
            ? passable
            : Bits.or(passable, starts);
    noLeft = closed(map, window, LEFT);
    noRight = closed(map, window, RIGHT);
    noUp = closed(map, window, UP);
    noDown = closed(map, window, DOWN);
    dry = toTiles(enterable);
    touched = toTiles(starts);
    queue = new int[Integer.highestOneBit(dry.length) * 2];
    for (int tile = 0; tile < dry.length; tile++) {
      touched[tile] &= dry[tile];
      if (touched[tile] != 0) {
        queue[tail++] = tile;
      }
    }
  }

  private long @Nullable [] closed(FloodMap map, Window window, Direction way) {
    if (map.passages().hasOrdinarySteps()) {
      return null;
    }
    long[] blocked = map.passages().blocked(way);
    return toTiles(blocked == null ? layout.newPlane() : window.crop(map.layout(), blocked));
  }

  /** Returns the {@code cells} of a tile that are not in {@code closed}. */
  static long free(long cells, long @Nullable [] closed, int tile) {
    return closed == null ? cells : cells & ~closed[tile];
  }

  private static long rowsThatLean(Stencil stencil, int right) {
    return (stencil.leans(0, right) ? EVEN_ROWS : 0) | (stencil.leans(1, right) ? ~EVEN_ROWS : 0);
  }

  /** Returns the number of tiles in the queue. */
  final int waiting() {
    return tail - head;
  }

  /** Takes a tile from the queue. */
  final int next() {
    return queue[head++ & (queue.length - 1)];
  }

  /** Adds the neighbours within the tile. */
  final long grow(int tile, long cells) {
    if (noLeft != null) {
      return widen(cells, free(cells, noLeft, tile), free(cells, noRight, tile))
          | (free(cells, noDown, tile) << 8)
          | (free(cells, noUp, tile) >>> 8);
    }
    return widen(cells, cells, cells) | heighten(diagonal ? lean(cells) : cells);
  }

  /**
   * Adds the left or right neighbours of the cells that lean. Spreading the result up and down then
   * reaches the diagonal neighbours.
   */
  private long lean(long cells) {
    return widen(cells, cells & leanLeft, cells & leanRight);
  }

  private static long widen(long cells, long toLeft, long toRight) {
    return cells | ((toRight << 1) & ~FIRST_COLUMN) | ((toLeft >>> 1) & ~LAST_COLUMN);
  }

  private static long heighten(long cells) {
    return cells | (cells << 8) | (cells >>> 8);
  }

  /** Touches the neighbours of {@code wet} that lie in other tiles. */
  final void spill(int tile, long wet) {
    if (noLeft != null) {
      touchBeside(
          tile,
          free(wet, noLeft, tile),
          free(wet, noRight, tile),
          free(wet, noUp, tile),
          free(wet, noDown, tile));
      return;
    }
    long leftward = diagonal ? wet | heighten(wet & leanLeft) : wet;
    long rightward = diagonal ? wet | heighten(wet & leanRight) : wet;
    long upright = diagonal ? lean(wet) : wet;
    touchBeside(tile, leftward, rightward, upright, upright);
    if (diagonal) {
      touch(tile - across - 1, (wet & leanLeft) << 63);
      touch(tile - across + 1, (wet & leanRight & 0x80) << 49);
      touch(tile + across - 1, ((wet & leanLeft) >>> 49) & 0x80);
      touch(tile + across + 1, (wet & leanRight) >>> 63);
    }
  }

  private void touchBeside(int tile, long leftward, long rightward, long upward, long downward) {
    touch(tile - 1, (leftward & FIRST_COLUMN) << 7);
    touch(tile + 1, (rightward & LAST_COLUMN) >>> 7);
    touch(tile - across, upward << 56);
    touch(tile + across, downward >>> 56);
  }

  final void touch(int tile, long cells) {
    long fresh = cells & dry[tile];
    long old = touched[tile];
    touched[tile] = old | fresh;
    // Queues the tile if it has fresh cells and had none, with no branch to be mispredicted.
    queue[tail & (queue.length - 1)] = tile;
    tail += (int) (((fresh | -fresh) & ~(old | -old)) >>> 63);
  }

  /** Returns the index in the window's plane of a tile's first cell. */
  final int cornerOf(int tile) {
    return layout.index(8 * ((tile - 1) / across - 1), 8 * ((tile - 1) % across));
  }

  /** Returns the index of the tile that holds a cell. */
  static int tileAt(int across, int row, int column) {
    return (row / 8 + 1) * across + column / 8 + 1;
  }

  /** Eight rows of one word are eight tiles, with their bytes transposed. */
  final long[] toTiles(long[] plane) {
    long[] tiles = new long[((layout.rows() + 7) / 8 + 2) * across + 1];
    long[] block = new long[8];
    for (int top = 0; top < layout.rows(); top += 8) {
      int height = Math.min(8, layout.rows() - top);
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        long any = 0;
        for (int i = 0; i < 8; i++) {
          block[i] = i < height ? layout.read(plane, top + i, left) : 0;
          any |= block[i];
        }
        if (any != 0) {
          Transposition.transposeBytes(block, 0, 1);
          System.arraycopy(block, 0, tiles, tileAt(across, top, left), tilesInWord(left));
        }
      }
    }
    return tiles;
  }

  /** Returns, as a plane, the enterable cells that are no longer dry. */
  final long[] reached() {
    long[] plane = layout.newPlane();
    long[] block = new long[8];
    for (int top = 0; top < layout.rows(); top += 8) {
      int height = Math.min(8, layout.rows() - top);
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        // What is left over in the block lands in the padding, where nothing is enterable.
        System.arraycopy(dry, tileAt(across, top, left), block, 0, tilesInWord(left));
        Transposition.transposeBytes(block, 0, 1);
        for (int i = 0; i < height; i++) {
          layout.write(plane, top + i, left, layout.read(enterable, top + i, left) & ~block[i]);
        }
      }
    }
    return plane;
  }

  private int tilesInWord(int left) {
    return Math.min(8, across - 1 - left / 8);
  }
}
