package io.github.gridphysics.gravity.internal;

import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.internal.Palette;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Lanes;
import io.github.gridphysics.core.internal.bits.Orientation;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel is given: a grid's planes, with a rule's options judged on them. No plane may be
 * written, unless a method says that it is new. A board is for one thread.
 */
public final class Board<T> {
  /** A board of up to this many words is as cheap to keep as a plane made from it. */
  private static final int SMALL = 8;

  private final Lanes lanes;
  private final Palette<T> palette;
  private final long[][] planes;
  private final int emptyCode;
  private final long @Nullable [] open;
  private final long @Nullable [] holes;
  private long @Nullable [] filled;
  private long @Nullable [] all;

  /**
   * Takes the cells that are not fixed, or null for all, and the holes among them, or null for
   * none.
   */
  public Board(
      Lanes lanes,
      Palette<T> palette,
      long[][] planes,
      int emptyCode,
      long @Nullable [] open,
      long @Nullable [] holes) {
    this.lanes = lanes;
    this.palette = palette;
    this.planes = planes;
    this.emptyCode = emptyCode;
    this.open = open;
    this.holes = holes;
  }

  /** Returns the dimensions. */
  public Shape shape() {
    return lanes.shape();
  }

  /** Returns the lanes, which run toward the floor. */
  public Lanes lanes() {
    return lanes;
  }

  /** Returns the values. */
  public Palette<T> palette() {
    return palette;
  }

  /** Returns the codes. */
  public long[][] planes() {
    return planes;
  }

  /** Returns the code of the empty value, which may be {@link Planes#ABSENT}. */
  public int emptyCode() {
    return emptyCode;
  }

  /** Returns the word that plane {@code p} has where all cells are empty. */
  public long blank(int p) {
    return Bits.broadcast(emptyCode, p);
  }

  /** Returns whether the rule names neither fixed cells nor holes. */
  public boolean isPlain() {
    return open == null && holes == null;
  }

  /** Returns the cells that are not fixed. */
  public long[] open() {
    if (open != null) {
      return open;
    }
    if (all == null) {
      all = shape().all();
    }
    return all;
  }

  /** Returns whether an index is on the grid, and its cell not fixed. */
  public boolean isOpen(int index) {
    return Bits.get(open(), index);
  }

  /** Returns whether any of some cells is fixed. */
  public boolean hasFixedIn(long[] cells) {
    return open != null && !Bits.containsAll(open, cells);
  }

  /** Returns the holes, none of them fixed, or null if the rule names none. */
  public long @Nullable [] holes() {
    return holes;
  }

  /** Returns the cells that are neither empty nor holes. They may be fixed. */
  public long[] filled() {
    if (filled == null) {
      filled = filled(shape(), planes, emptyCode, holes);
    }
    return filled;
  }

  static long[] filled(Shape shape, long[][] planes, int emptyCode, long @Nullable [] holes) {
    long[] cells = Planes.selectOthers(shape, planes, emptyCode);
    return holes == null ? cells : Bits.remove(cells, holes);
  }

  /** Returns the cells that may move, in a new plane. */
  public long[] loose() {
    long[] cells = filled(shape(), planes, emptyCode, holes);
    return open == null ? cells : Bits.retain(cells, open);
  }

  /** Returns, in a new plane, the cells that may be moved into. */
  public long[] free() {
    long[] free = Planes.select(shape(), planes, emptyCode);
    if (open != null) {
      Bits.retain(free, open);
    }
    return holes == null ? free : Bits.remove(free, holes);
  }

  /** Returns a board with other codes, and the same fixed cells and holes. */
  public Board<T> with(long[][] newPlanes) {
    return with(palette, newPlanes, emptyCode);
  }

  /** Returns a board with other values, and the same fixed cells and holes. */
  public Board<T> with(Palette<T> newPalette, long[][] newPlanes, int newEmptyCode) {
    return new Board<>(lanes, newPalette, newPlanes, newEmptyCode, open, holes);
  }

  /** Returns this board as it is in a view in which its lanes run down. */
  public Board<T> turned(Orientation view) {
    return new Board<>(
        view.shape().lanes(DOWN),
        palette,
        view.turn(planes),
        emptyCode,
        open == null ? null : view.turn(open),
        holes == null ? null : view.turn(holes));
  }

  /** Returns the outcome in which nothing has moved. */
  public Outcome<T> still() {
    return new Outcome<>(palette, planes, /* sameValues= */ true, MoveSource.NONE);
  }

  /**
   * Returns the outcome in which some cells have moved, but all have kept their lanes and their
   * order.
   */
  public Outcome<T> fallenTo(long[][] after) {
    return fallenTo(after, LaneMoves.UNKNOWN);
  }

  /** Returns such an outcome, from a kernel that has counted the total distance. */
  public Outcome<T> fallenTo(long[][] after, long distance) {
    return new Outcome<>(
        palette, after, /* sameValues= */ true, laneMoves(after, emptyCode, null, distance));
  }

  /** Returns the moves to some planes, as {@link LaneMoves} finds them. */
  public MoveSource laneMoves(
      long[][] after, int emptyAfter, long @Nullable [] merged, long distance) {
    // They need only the cells that were filled, which can wait if the planes are few or short.
    return filled == null && (planes.length <= 2 || shape().words() <= SMALL)
        ? new DeferredMoves(
            () -> new LaneMoves(with(planes), after, emptyAfter, merged, distance), distance)
        : new LaneMoves(this, after, emptyAfter, merged, distance);
  }
}
