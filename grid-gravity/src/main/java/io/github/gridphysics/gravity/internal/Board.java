package io.github.gridphysics.gravity.internal;

import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Orientation;
import io.github.gridphysics.core.internal.storage.Palette;
import org.jspecify.annotations.Nullable;

/**
 * The input of a kernel: a grid's planes, with a rule's options evaluated on them. No plane may be
 * written, unless a method says that it is new. A board is not thread-safe.
 */
public final class Board<T> {

  private final Lanes lanes;
  private final Palette<T> palette;
  private final long[][] planes;
  private final int emptyCode;
  private final long @Nullable [] unfixed;
  private final long @Nullable [] holes;
  private long @Nullable [] filled;
  private long @Nullable [] all;

  /**
   * {@code unfixed} has the cells that are not fixed, or is null if none is fixed. {@code holes}
   * has the holes among those cells, or is null if there are none.
   */
  public Board(
      Lanes lanes,
      Palette<T> palette,
      long[][] planes,
      int emptyCode,
      long @Nullable [] unfixed,
      long @Nullable [] holes) {
    this.lanes = lanes;
    this.palette = palette;
    this.planes = planes;
    this.emptyCode = emptyCode;
    this.unfixed = unfixed;
    this.holes = holes;
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return lanes.layout();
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

  /** Returns the value of a cell. */
  public T valueAt(int index) {
    return palette.get(Planes.get(planes, index));
  }

  /** Returns the word that plane {@code p} has where all cells are empty. */
  public long blank(int p) {
    return Bits.broadcast(emptyCode, p);
  }

  /** Returns true only if there are neither fixed cells nor holes. */
  public boolean hasNoFixedOrHoles() {
    return unfixed == null && holes == null;
  }

  /** Returns the cells that are not fixed. */
  public long[] unfixed() {
    if (unfixed != null) {
      return unfixed;
    }
    if (all == null) {
      all = layout().all();
    }
    return all;
  }

  /** Returns whether an index is on the grid, and its cell not fixed. */
  public boolean isUnfixed(int index) {
    return Bits.get(unfixed(), index);
  }

  /** Returns whether any of some cells is fixed. */
  public boolean hasFixedIn(long[] cells) {
    return unfixed != null && !Bits.containsAll(unfixed, cells);
  }

  /** Returns the holes, none of them fixed. It may be null if there are none. */
  public long @Nullable [] holes() {
    return holes;
  }

  /** Returns the cells that are neither empty nor holes. They may be fixed. */
  public long[] filled() {
    if (filled == null) {
      filled = filled(layout(), planes, emptyCode, holes);
    }
    return filled;
  }

  /** Returns the cells of some planes that are neither empty nor holes, in a new plane. */
  public static long[] filled(
      Layout layout, long[][] planes, int emptyCode, long @Nullable [] holes) {
    long[] cells = Planes.selectOthers(layout, planes, emptyCode);
    return holes == null ? cells : Bits.andNotInPlace(cells, holes);
  }

  /** Returns whether {@link #filled} has been computed. */
  public boolean knowsFilled() {
    return filled != null;
  }

  /** Returns the cells that may move, in a new plane. */
  public long[] loose() {
    long[] cells = filled(layout(), planes, emptyCode, holes);
    return unfixed == null ? cells : Bits.andInPlace(cells, unfixed);
  }

  /** Returns, in a new plane, the cells that may be moved into. */
  public long[] free() {
    long[] free = Planes.select(layout(), planes, emptyCode);
    if (unfixed != null) {
      Bits.andInPlace(free, unfixed);
    }
    return holes == null ? free : Bits.andNotInPlace(free, holes);
  }

  /** Returns whether any cell may be moved into. */
  public boolean hasFree() {
    long[] cells = unfixed();
    long free = 0;
    for (int i = 0; emptyCode != Planes.ABSENT && i < cells.length; i++) {
      free |= cells[i] & ~Planes.others(planes, i, emptyCode) & (holes == null ? -1L : ~holes[i]);
    }
    return free != 0;
  }

  /** Returns a board with other codes, and the same fixed cells and holes. */
  public Board<T> with(long[][] newPlanes) {
    return with(palette, newPlanes, emptyCode);
  }

  /** Returns a board with other values, and the same fixed cells and holes. */
  public Board<T> with(Palette<T> newPalette, long[][] newPlanes, int newEmptyCode) {
    return new Board<>(lanes, newPalette, newPlanes, newEmptyCode, unfixed, holes);
  }

  /** Returns this board as it is in a view in which its lanes run down. */
  public Board<T> turned(Orientation view) {
    return new Board<>(
        Lanes.of(view.layout(), DOWN),
        palette,
        view.turn(planes),
        emptyCode,
        unfixed == null ? null : view.turn(unfixed),
        holes == null ? null : view.turn(holes));
  }

  /** Returns the outcome in which nothing has moved. */
  public Outcome<T> still() {
    return new Outcome<>(palette, planes, /* sameValues= */ true, MoveSource.NONE);
  }
}
