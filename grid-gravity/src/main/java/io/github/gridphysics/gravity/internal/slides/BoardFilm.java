package io.github.gridphysics.gravity.internal.slides;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Itinerary;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Trail;
import org.jspecify.annotations.Nullable;

/**
 * The moves of {@link BoardTicks}. When they are first asked for, the ticks are played once more on
 * the loose cells alone, and a <i>frame</i> is kept for each word and tick. A cell is then followed
 * through those.
 */
final class BoardFilm implements MoveSource, Itinerary {
  // A frame is these words in a row: the cells that fall, that slide to each side, and that spawn.
  static final int FALLING = 0;
  static final int LEFT = 1;
  static final int RIGHT = 2;
  static final int SPAWNED = 3;
  static final int FRAME = 4;

  private final Board<?> board;
  private final int firstSide;
  private final long @Nullable [] spawners;

  /** Threads may race, since they record the same, and a reel is immutable. */
  private @Nullable Reel reel;

  @SuppressWarnings("ArrayRecordComponent") // Reels are never compared.
  private record Reel(long[] frames) {}

  BoardFilm(Board<?> board, int firstSide, long @Nullable [] spawners) {
    this.board = board;
    this.firstSide = firstSide;
    this.spawners = spawners;
  }

  private long[] frames() {
    Reel known = reel;
    if (known == null) {
      known = new Reel(new BoardTicks<>(board.with(board.planes()), firstSide, spawners).record());
      reel = known;
    }
    return known.frames;
  }

  /** Returns the length of one tick's frames. */
  private int tickLength() {
    return FRAME * board.shape().words();
  }

  @Override
  public void traceMoves(Sink sink) {
    long[] frames = frames();
    Shape shape = board.shape();
    long row = (1L << shape.pitch()) - 1;
    for (int i = shape.words() - 1; i >= 0; i--) {
      // A place is left by its first cell before any other comes to it.
      long moved = 0;
      for (int at = FRAME * i; at < frames.length; at += tickLength()) {
        moved |= frames[at + FALLING] | frames[at + LEFT] | frames[at + RIGHT];
      }
      moved &= Planes.others(board.planes(), i, board.emptyCode());
      while (moved != 0) {
        long lowest = moved & (row << ((63 - Long.numberOfLeadingZeros(moved)) & -shape.pitch()));
        moved ^= lowest;
        for (; lowest != 0; lowest &= lowest - 1) {
          report(sink, frames, Bits.firstIndex(i, lowest), 0, 0, this);
        }
      }
    }
  }

  @Override
  public void traceArrivals(Sink sink) {
    long[] frames = frames();
    for (int start = 0, tick = 1; start < frames.length; start += tickLength(), tick++) {
      for (int i = 0; i < board.shape().words(); i++) {
        for (long bits = frames[start + FRAME * i + SPAWNED]; bits != 0; bits &= bits - 1) {
          int spawner = Bits.firstIndex(i, bits);
          int place = 0;
          for (int earlier = 0; earlier < tick; earlier++) {
            place += spawned(frames, earlier, spawner);
          }
          report(sink, frames, spawner, tick, place, new Arrival(spawner, tick));
        }
      }
    }
  }

  /** Reports the cell that is at an index after a tick, and began {@code behind} rows above it. */
  private void report(
      Sink sink, long[] frames, int from, int tick, int behind, Itinerary itinerary) {
    Shape shape = board.shape();
    int to = from;
    for (int start = tick * tickLength(); start < frames.length; start += tickLength()) {
      to = next(frames, start, to);
    }
    int firstRow = shape.row(from) - behind;
    sink.accept(
        firstRow,
        shape.column(from),
        shape.row(to),
        shape.column(to),
        shape.row(to) - firstRow,
        itinerary);
  }

  /**
   * Returns 1 if a cell enters at an index at the end of the tick that follows {@code earlier}
   * others.
   */
  private int spawned(long[] frames, int earlier, int index) {
    return (int) (frames[earlier * tickLength() + FRAME * (index >>> 6) + SPAWNED] >>> index) & 1;
  }

  /** Returns where the tick whose frames begin at {@code start} takes the cell at an index. */
  private int next(long[] frames, int start, int index) {
    int at = start + FRAME * (index >>> 6);
    int left = (int) (frames[at + LEFT] >>> index) & 1;
    int right = (int) (frames[at + RIGHT] >>> index) & 1;
    int pitch = board.shape().pitch();
    int next =
        index
            + (pitch & -(((int) (frames[at + FALLING] >>> index) & 1) | left | right))
            - left
            + right;
    for (long[] holes = board.holes(); holes != null && Bits.get(holes, next); ) {
      next += pitch;
    }
    return next;
  }

  @Override
  public void trace(Cell from, Cell to, Trail path) {
    follow(board.shape().index(from.row(), from.column()), 0, to, path);
  }

  private void follow(int index, int tick, Cell to, Trail path) {
    long[] frames = frames();
    Shape shape = board.shape();
    for (int start = tick * tickLength(), end = shape.index(to.row(), to.column());
        index != end;
        start += tickLength()) {
      path.add(shape.cell(index));
      index = next(frames, start, index);
    }
    path.add(to);
  }

  /** A new cell, whose queue advances with each that enters before it. */
  private final class Arrival implements Itinerary {
    private final int spawner;
    private final int entersAt;

    Arrival(int spawner, int entersAt) {
      this.spawner = spawner;
      this.entersAt = entersAt;
    }

    @Override
    public int entersAt() {
      return entersAt;
    }

    @Override
    public void trace(Cell from, Cell to, Trail path) {
      long[] frames = frames();
      for (int tick = 0, row = from.row();
          tick < entersAt;
          row += spawned(frames, tick++, spawner)) {
        path.add(new Cell(row, from.column()));
      }
      follow(spawner, entersAt, to, path);
    }
  }
}
