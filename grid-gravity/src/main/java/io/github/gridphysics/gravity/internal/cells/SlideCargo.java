package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.IntList;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.StraightFall;
import org.jspecify.annotations.Nullable;

/** The loose cells of a board whose lanes run down, as {@link SlideTicks} moves them about. */
final class SlideCargo {
  private final Board<?> board;
  private final Shape shape;
  private final int stride;
  private final long[] holes;
  private final long[] loose;
  private final @Nullable Watcher watcher;
  private final StraightFall straight;
  private long[][] planes;
  private long distance;

  /** For each band, whether a cell has left it or entered it since that was last asked. */
  private final boolean[] touched;

  private final IntList changedBands = new IntList();

  /** Moves the board's codes too, unless {@code withCodes} is false. */
  SlideCargo(Board<?> board, boolean withCodes, @Nullable Watcher watcher) {
    this.board = board;
    this.watcher = watcher;
    shape = board.shape();
    stride = shape.stride();
    long[] named = board.holes();
    holes = named == null ? shape.newPlane() : named;
    loose = board.loose();
    planes = withCodes ? Planes.copy(board.planes()) : Planes.NONE;
    straight = new StraightFall(board.lanes(), named);
    touched = new boolean[loose.length / stride];
  }

  Board<?> board() {
    return board;
  }

  long[] holes() {
    return holes;
  }

  long[] loose() {
    return loose;
  }

  long[][] planes() {
    return planes;
  }

  /** Returns the steps that all cells have travelled on the board. */
  long distance() {
    return distance;
  }

  /** Puts a new cell in an empty place. */
  void add(int index, int code) {
    Bits.set(loose, index);
    if ((code >>> planes.length) != 0) {
      planes = Planes.resize(shape, planes, planes.length + 1);
    }
    Planes.set(planes, index, code);
  }

  /** Moves cells of one word. What is below must have moved already. */
  void move(int tick, int word, long falling, long left, long right) {
    if (watcher != null) {
      report(watcher, tick, word, falling | left | right, left, right);
    }
    for (int p = 0; p < planes.length; p++) {
      long cargo = planes[p][word] ^ board.blank(p);
      carry(planes[p], word, cargo & falling, cargo & left, cargo & right);
    }
    distance += Long.bitCount(falling | left | right);
    carry(loose, word, falling, left, right);
  }

  private void report(Watcher watcher, int tick, int word, long cells, long left, long right) {
    while (cells != 0) {
      long bit = Long.highestOneBit(cells);
      cells ^= bit;
      int from = Bits.firstIndex(word, bit);
      int side = (left & bit) != 0 ? -1 : (right & bit) != 0 ? 1 : 0;
      watcher.moved(
          tick, from, side, side == 0 ? straight.next(from) : from + shape.pitch() + side);
    }
  }

  private void carry(long[] plane, int word, long falling, long left, long right) {
    plane[word] ^= falling | left | right;
    drop(plane, word, falling | (left >>> 1) | (right << 1));
    if ((left & 1) != 0) {
      drop(plane, word - 1, left << 63);
    }
    if (right < 0) {
      drop(plane, word + 1, right >>> 63);
    }
  }

  /** Sets cells down one row below where they are in a word, or further if there are holes. */
  private void drop(long[] plane, int word, long cells) {
    if (board.holes() != null) {
      dropPastHoles(plane, word, cells);
    } else if (shape.pitch() >= Long.SIZE) {
      plane[word + stride] ^= cells;
    } else {
      plane[word] ^= shape.fromAbove(cells, 0);
      // No cell leaves the last band, so there any word will do.
      plane[Math.min(word + stride, plane.length - 1)] ^= shape.fromAbove(0, cells);
    }
  }

  private void dropPastHoles(long[] plane, int word, long cells) {
    long leaving = 0;
    while (cells != 0) {
      leaving |= shape.fromAbove(0, cells);
      cells = land(plane, word, shape.fromAbove(cells, 0));
      if (cells == 0 && leaving != 0) {
        word += stride;
        cells = land(plane, word, leaving);
        leaving = 0;
      }
    }
  }

  /** Sets down those of some cells that are not in holes, and returns the others. */
  private long land(long[] plane, int word, long cells) {
    plane[word] ^= cells & ~holes[word];
    if (plane == loose) {
      distance += Long.bitCount(cells & holes[word]);
      touch(word / stride);
    }
    return cells & holes[word];
  }

  /** Notes that a band has changed, if it is on the grid. */
  void touch(int band) {
    if (band < touched.length && !touched[band]) {
      touched[band] = true;
      changedBands.add(band);
    }
  }

  /** Returns in rising order the bands that have changed since {@link #forgetChanges}. */
  IntList changedBands() {
    changedBands.sort();
    return changedBands;
  }

  void forgetChanges() {
    while (!changedBands.isEmpty()) {
      touched[changedBands.removeLast()] = false;
    }
  }

  /** Follows single cells. */
  @FunctionalInterface
  interface Watcher {
    /** Is told that a cell has fallen, for a {@code side} of 0, or slid. Lower cells come first. */
    void moved(int tick, int from, int side, int to);
  }
}
