package io.github.gridphysics.reachability.internal;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.bits.Stencil;
import io.github.gridphysics.core.internal.bits.Transposition;

/**
 * Floods a plane in tiles of 8 by 8 cells, one word each, with a queue of tiles.
 *
 * <p>A word that is a row floods quickly sideways but only one cell at a time up or down; a square
 * word is as quick both ways. A tile is queued only when an unreached cell in it has been touched,
 * and each visit reaches at least one, so the flood is linear however the corridors wind.
 *
 * <p>Byte r of a tile is its row r. The tiles have a closed frame round them, in place of bounds
 * checks.
 */
public final class TileFlood {
  private static final long FIRST_ROW = 0xFF;
  private static final long EVEN_ROWS = 0x00FF00FF00FF00FFL;
  private static final long FIRST_COLUMN = Bits.BYTE_LOWS;
  private static final long LAST_COLUMN = FIRST_COLUMN << 7;

  private final Shape shape;
  private final boolean diagonal;

  /**
   * The rows of a tile that lean to the left, and those that lean to the right: see {@link
   * Stencil}.
   */
  private final long leanLeft;

  private final long leanRight;

  /** Tiles in a row of tiles, with the one that frames both this row's end and the next's start. */
  private final int across;

  /** The open cells that the flood has not reached. */
  private final long[] dry;

  /** The dry cells that the flood has touched. A tile is in the queue while it has some. */
  private final long[] touched;

  /** A ring, with a length that is a power of two. */
  private final int[] queue;

  private int tail;

  private TileFlood(Shape shape, long[] open, long[] start, Stencil stencil) {
    this.shape = shape;
    diagonal = stencil.leans();
    leanLeft = diagonal ? rowsThatLean(stencil, -1) : 0;
    leanRight = diagonal ? rowsThatLean(stencil, 1) : 0;
    across = (shape.columns() + 7) / 8 + 1;
    dry = toTiles(open);
    touched = toTiles(start);
    queue = new int[Integer.highestOneBit(dry.length) * 2];
  }

  private static long rowsThatLean(Stencil stencil, int right) {
    return (stencil.leans(0, right) ? EVEN_ROWS : 0) | (stencil.leans(1, right) ? ~EVEN_ROWS : 0);
  }

  /** Returns the open cells that are connected to an open start. */
  public static long[] flood(FloodMap map) {
    long[] open = map.open();
    TileFlood flood = new TileFlood(map.shape(), open, map.starts(), map.stencil());
    flood.run();
    return flood.reached(open);
  }

  private void run() {
    for (int tile = 0; tile < dry.length; tile++) {
      touched[tile] &= dry[tile];
      if (touched[tile] != 0) {
        queue[tail++] = tile;
      }
    }
    for (int head = 0; head != tail; head++) {
      int tile = queue[head & (queue.length - 1)];
      long wet = fillTile(touched[tile], dry[tile]);
      touched[tile] = 0;
      dry[tile] ^= wet;
      if (tail - head == 1 && !diagonal) {
        followCorridor(tile, wet);
      } else {
        spill(tile, wet);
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
      long open = dry[tile];
      wet =
          (grow(straight) & open) == straight ? straight : fillTile(left | right | up | down, open);
      dry[tile] = open ^ wet;
    }
  }

  /** Returns the cells of {@code open} that {@code wet} is connected to within its tile. */
  private long fillTile(long wet, long open) {
    while (true) {
      wet = fillLines(wet, open & ~FIRST_COLUMN, open & ~LAST_COLUMN, 1);
      wet = fillLines(wet, open, open, 8);
      long grown = grow(wet) & open;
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

  /** Adds the neighbours within the tile. */
  private long grow(long cells) {
    return widen(cells, cells, cells) | heighten(diagonal ? lean(cells) : cells);
  }

  /**
   * Returns the cells that are straight above or below a neighbour of one of {@code cells}, in its
   * row.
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
  private void spill(int tile, long wet) {
    long leftward = diagonal ? wet | heighten(wet & leanLeft) : wet;
    long rightward = diagonal ? wet | heighten(wet & leanRight) : wet;
    long upright = diagonal ? lean(wet) : wet;
    touch(tile - 1, (leftward & FIRST_COLUMN) << 7);
    touch(tile + 1, (rightward & LAST_COLUMN) >>> 7);
    touch(tile - across, upright << 56);
    touch(tile + across, upright >>> 56);
    if (diagonal) {
      touch(tile - across - 1, (wet & leanLeft) << 63);
      touch(tile - across + 1, (wet & leanRight & 0x80) << 49);
      touch(tile + across - 1, ((wet & leanLeft) >>> 49) & 0x80);
      touch(tile + across + 1, (wet & leanRight) >>> 63);
    }
  }

  private void touch(int tile, long cells) {
    long fresh = cells & dry[tile];
    long old = touched[tile];
    touched[tile] = old | fresh;
    // Queues the tile if it has fresh cells and had none, with no branch to be mispredicted.
    queue[tail & (queue.length - 1)] = tile;
    tail += (int) (((fresh | -fresh) & ~(old | -old)) >>> 63);
  }

  /** Returns the index of the tile that holds a cell. */
  private int tileAt(int row, int column) {
    return (row / 8 + 1) * across + column / 8 + 1;
  }

  /** Eight rows of one word are eight tiles, with their bytes transposed. */
  private long[] toTiles(long[] plane) {
    long[] tiles = new long[((shape.rows() + 7) / 8 + 2) * across + 1];
    long[] block = new long[8];
    for (int top = 0; top < shape.rows(); top += 8) {
      int height = Math.min(8, shape.rows() - top);
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        long any = 0;
        for (int i = 0; i < 8; i++) {
          block[i] = i < height ? shape.read(plane, top + i, left) : 0;
          any |= block[i];
        }
        if (any != 0) {
          Transposition.transposeBytes(block, 0, 1);
          System.arraycopy(block, 0, tiles, tileAt(top, left), tilesInWord(left));
        }
      }
    }
    return tiles;
  }

  /** Returns, as a plane, the cells of {@code open} that are no longer dry. */
  private long[] reached(long[] open) {
    long[] plane = shape.newPlane();
    long[] block = new long[8];
    for (int top = 0; top < shape.rows(); top += 8) {
      int height = Math.min(8, shape.rows() - top);
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        // What is left over in the block lands in the padding, where nothing is open.
        System.arraycopy(dry, tileAt(top, left), block, 0, tilesInWord(left));
        Transposition.transposeBytes(block, 0, 1);
        for (int i = 0; i < height; i++) {
          shape.write(plane, top + i, left, shape.read(open, top + i, left) & ~block[i]);
        }
      }
    }
    return plane;
  }

  private int tilesInWord(int left) {
    return Math.min(8, across - 1 - left / 8);
  }
}
