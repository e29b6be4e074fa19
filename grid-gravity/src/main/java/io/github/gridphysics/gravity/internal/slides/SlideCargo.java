package io.github.gridphysics.gravity.internal.slides;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Orientation;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Script;
import io.github.gridphysics.gravity.internal.moves.Journal;
import io.github.gridphysics.gravity.internal.moves.StraightFall;
import org.jspecify.annotations.Nullable;

/** The loose cells of a board whose lanes run down, as {@link SlideTicks} moves them about. */
final class SlideCargo {
  private final Board<?> board;
  private final Shape shape;
  private final int stride;
  private final long[] holes;
  private final long[] loose;
  private final Orientation view;
  private final boolean withCodes;
  private final @Nullable Journal journal;
  private final StraightFall straight;
  private long[][] planes;
  private long distance;

  /** Is told the bands that cells land in beyond holes. */
  private final BandSet changed;

  /** Moves the board's codes too, unless {@code withCodes} is false. */
  SlideCargo(
      Board<?> board,
      Orientation view,
      boolean withCodes,
      @Nullable Journal journal,
      BandSet changed) {
    this.board = board;
    this.view = view;
    this.withCodes = withCodes;
    this.journal = journal;
    this.changed = changed;
    shape = board.shape();
    stride = shape.stride();
    long[] named = board.holes();
    holes = named == null ? shape.newPlane() : named;
    loose = board.loose();
    planes = withCodes ? Planes.copy(board.planes()) : Planes.NONE;
    straight = new StraightFall(board.lanes(), named);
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

  /** Returns what a test of a slide is shown. */
  Script.Surroundings around(int index, int side) {
    return new Script.Surroundings(
        Planes.get(planes, index),
        Planes.get(planes, index + shape.pitch()),
        Planes.get(planes, index + side));
  }

  /** Puts a new cell in an empty place, given by its index in the grid. */
  void add(int tick, int spawner, int code) {
    int index = view.viewIndex(spawner);
    Bits.set(loose, index);
    planes = withCodes ? Planes.setGrowing(shape, planes, index, code) : planes;
    if (journal != null) {
      journal.enter(tick, spawner);
    }
  }

  /** Moves cells of one word. What is below must have moved already. */
  void move(int tick, int word, long falling, long left, long right) {
    if (journal != null) {
      report(journal, tick, word, falling | left | right, left, right);
    }
    for (int p = 0; p < planes.length; p++) {
      long cargo = planes[p][word] ^ board.blank(p);
      carry(planes[p], word, cargo & falling, cargo & left, cargo & right);
    }
    distance += Long.bitCount(falling | left | right);
    carry(loose, word, falling, left, right);
  }

  private void report(Journal log, int tick, int word, long cells, long left, long right) {
    for (; cells != 0; cells &= cells - 1) {
      long bit = Long.lowestOneBit(cells);
      int from = Bits.firstIndex(word, bit);
      if (((left | right) & bit) != 0) {
        int to = from + shape.pitch() + ((left & bit) != 0 ? -1 : 1);
        log.turn(tick, view.gridIndex(from), view.gridIndex(to), 1, /* teleports= */ false);
      } else {
        int to = straight.next(from);
        log.fall(tick, view.gridIndex(from), view.gridIndex(to), shape.row(to - from));
      }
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
      changed.add((cells & ~holes[word]) == 0 ? -1 : word / stride);
    }
    return cells & holes[word];
  }
}
