package io.github.gridphysics.gravity.internal.slides;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Orientation;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.moves.MoveLog;
import io.github.gridphysics.gravity.internal.moves.StraightLanes;
import org.jspecify.annotations.Nullable;

/** The loose cells of a board whose lanes run down, as {@link SlideTicks} moves them about. */
final class SlidingCells {
  private final Board<?> board;
  private final Layout layout;
  private final int stride;
  private final long[] holes;
  private final long[] loose;
  private final Orientation view;
  private final @Nullable MoveLog log;

  /**
   * With a log: for each index, the log number of the cell there plus 1, or 0 if that cell has not
   * moved.
   */
  private final int[] numbers;

  private final StraightLanes inView;
  private final StraightLanes inGrid;
  private long[][] planes;
  private long distance;

  /** Collects the bands that cells land in after skipping holes. */
  private final BandSet changed;

  /**
   * Takes the same board twice: as it is in the grid, and as it is in the view. With a log, it does
   * not move the codes.
   */
  SlidingCells(
      Board<?> upright, Board<?> board, Orientation view, @Nullable MoveLog log, BandSet changed) {
    this.board = board;
    this.view = view;
    this.log = log;
    this.changed = changed;
    layout = board.layout();
    stride = layout.stride();
    long[] named = board.holes();
    holes = named == null ? layout.newPlane() : named;
    loose = board.loose();
    planes = log == null ? Planes.copy(board.planes()) : Planes.NONE;
    numbers = new int[log == null ? 0 : layout.words() << 6];
    inView = new StraightLanes(board.lanes(), named);
    inGrid = new StraightLanes(upright.lanes(), upright.holes());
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

  /** Returns the code of a cell, or 0 if no codes are being moved. */
  int codeAt(int index) {
    return Planes.get(planes, index);
  }

  /** Puts a new cell in an empty place, given by its index in the grid. */
  void add(int tick, int spawner, int code) {
    int index = view.viewIndex(spawner);
    Bits.set(loose, index);
    if (log == null) {
      planes = Planes.setGrowing(layout, planes, index, code);
    } else {
      numbers[index] = 1 + log.enter(inGrid, spawner, tick);
    }
  }

  /** Moves cells of one word. The words below it must have been moved already. */
  void move(int tick, int word, long falling, long left, long right) {
    if (log != null) {
      report(log, tick, word, falling | left | right, left, right);
    }
    for (int p = 0; p < planes.length; p++) {
      long payload = planes[p][word] ^ board.blank(p);
      carry(planes[p], word, payload & falling, payload & left, payload & right);
    }
    distance += Long.bitCount(falling | left | right);
    carry(loose, word, falling, left, right);
  }

  /** Goes from the lowest row, so that each place is left before another cell comes to it. */
  private void report(MoveLog moves, int tick, int word, long cells, long left, long right) {
    while (cells != 0) {
      long bit = Long.highestOneBit(cells);
      cells ^= bit;
      int from = Bits.firstIndex(word, bit);
      int number =
          numbers[from] != 0 ? numbers[from] - 1 : moves.follow(inGrid, view.gridIndex(from));
      int to;
      if (((left | right) & bit) != 0) {
        to = from + layout.pitch() + ((left & bit) != 0 ? -1 : 1);
        moves.get(number).hop(tick, view.gridIndex(to), 1, /* teleports= */ false);
      } else {
        to = inView.next(from);
        moves.get(number).fall(tick, 1, view.gridIndex(to));
      }
      numbers[from] = 0;
      numbers[to] = number + 1;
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

  /** Puts the cells of a word down one row lower, or further down if there are holes. */
  private void drop(long[] plane, int word, long cells) {
    if (board.holes() != null) {
      dropPastHoles(plane, word, cells);
    } else if (layout.pitch() >= Long.SIZE) {
      plane[word + stride] ^= cells;
    } else {
      plane[word] ^= layout.fromAbove(cells, 0);
      // No cell leaves the last band, so there any word will do.
      plane[Math.min(word + stride, plane.length - 1)] ^= layout.fromAbove(0, cells);
    }
  }

  private void dropPastHoles(long[] plane, int word, long cells) {
    long leaving = 0;
    while (cells != 0) {
      leaving |= layout.fromAbove(0, cells);
      cells = land(plane, word, layout.fromAbove(cells, 0));
      if (cells == 0 && leaving != 0) {
        word += stride;
        cells = land(plane, word, leaving);
        leaving = 0;
      }
    }
  }

  /** Puts down the cells that are not over holes, and returns the others. */
  private long land(long[] plane, int word, long cells) {
    plane[word] ^= cells & ~holes[word];
    if (plane == loose) {
      distance += Long.bitCount(cells & holes[word]);
      changed.add((cells & ~holes[word]) == 0 ? -1 : word / stride);
    }
    return cells & holes[word];
  }
}
