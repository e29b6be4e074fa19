package io.github.gridphysics.reachability.internal.removal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A flood that goes on from step to step, since the floor only grows. Over all its steps, it visits
 * each cell once.
 *
 * <p>Each cell of a load has a <i>key</i>, and the cells that the flood touches are listed under
 * their keys. Taking a list lets the flood go on from its cells. If a key is marked as gone, the
 * flood also passes through its buried cells when it gets to them.
 *
 * <p>Where there are traps, the flood waits on a cell until that cell has a {@link WayOut}.
 *
 * <p>It takes 4 bytes for each index, and 4 for each cell.
 */
final class Frontier {
  private final Layout layout;
  private final Steps steps;

  /** Whether the flood goes from each cell to its four neighbours, and nowhere else. */
  private final boolean ordinary;

  /** The blocked positions before index 0, and after the last, which avoid bounds checks. */
  private final int margin;

  private final int[] around;

  /**
   * The state of each cell, at its index plus the margin.
   *
   * <ul>
   *   <li>Not yet touched by the flood: {@code ~key}, which is negative.
   *   <li>In a list: the next cell in the list, or 0.
   *   <li>Otherwise: the step that took it, counted from 1, or 0 if none did.
   * </ul>
   */
  private final int[] cells;

  /** For each key, the first of the touched cells that have it, or 0. */
  private final int[] touched;

  /**
   * For each key, the step since which it is gone, counted from 1, or 0. The last key is the floor.
   */
  private final int[] goneAt;

  private final long[] loads;

  /** The cells of loads that can be passed before they are taken, or null if there are none. */
  private final long @Nullable [] passableLoads;

  /** The cells of loads that cannot be passed even afterwards, or null if there are none. */
  private final long @Nullable [] shut;

  /** Gets each key whose list has stopped being empty, or is null. */
  private final @Nullable IntList newKeys;

  /** The reached cells whose neighbours are still to be touched. */
  private final int[] stack;

  private int top;

  /** Is null if the floor has no traps. */
  private final @Nullable WayOut wayOut;

  /**
   * Starts a flood. The caller may mark more keys as gone in {@code goneAt}, and must then take
   * their lists.
   *
   * @param goneAt an array from {@link #newGoneAt}
   * @param keys passes the keys of each row to a visitor. Only the keys of {@code loads} count.
   */
  Frontier(
      Clearing clearing,
      long[] loads,
      Consumer<RowCodec.RowVisitor> keys,
      int[] goneAt,
      @Nullable IntList newKeys) {
    FloodMap map = clearing.before();
    this.goneAt = goneAt;
    this.newKeys = newKeys;
    layout = map.layout();
    steps = map.steps();
    margin = layout.pitch() + 1;
    around = Stencil.FOUR.offsets(layout.pitch())[0];
    this.loads = loads;
    touched = new int[goneAt.length];
    int floor = goneAt.length - 1;
    long[] enterable = map.enterable();
    long[] passable = Bits.and(loads, enterable);
    passableLoads = Bits.isEmpty(passable) ? null : passable;
    long[] closed = Bits.andNotInPlace(Bits.andNot(loads, enterable), clearing.after().enterable());
    shut = Bits.isEmpty(closed) ? null : closed;
    ordinary =
        !map.hasTraps()
            && map.passages().isOrdinaryGrid()
            && !map.stencil().leans()
            && shut == null;
    stack = new int[layout.cells() + Bits.count(passable) + 1];
    cells = new int[layout.index(layout.rows(), 0) + 2 * margin];
    wayOut = map.hasTraps() ? new WayOut(clearing, index -> stack[top++] = index + margin) : null;
    keys.accept(this::readRow);
    Bits.forEach(
        Bits.complement(layout, loads),
        index -> cells[index + margin] = ~floor & -Bits.bit(enterable, index));
    Bits.forEach(map.starts(), index -> touch(index + margin));
  }

  /** Returns the table in which none of some keys is gone. The floor is one more key, which is. */
  static int[] newGoneAt(int keyCount) {
    int[] goneAt = new int[keyCount + 1];
    goneAt[keyCount] = 1;
    return goneAt;
  }

  private void readRow(int row, int[] keys) {
    int first = layout.index(row, 0) + margin;
    for (int column = 0; column < layout.columns(); column++) {
      cells[first + column] = ~keys[column];
    }
  }

  /** Takes the touched cells that have a key, and returns whether there were any. */
  @CanIgnoreReturnValue
  boolean take(int key, int mark) {
    int cell = touched[key];
    touched[key] = 0;
    boolean any = cell != 0;
    while (cell != 0) {
      int next = cells[cell];
      cells[cell] = mark;
      stack[top++] = cell;
      cell = next;
    }
    return any;
  }

  /**
   * Returns the way out, which must be told of each cell that is taken, or null if there are no
   * traps.
   */
  @Nullable WayOut wayOut() {
    return wayOut;
  }

  /** Spreads as far as the floor now goes. */
  void flood() {
    if (!ordinary) {
      floodBySteps();
    }
    int pitch = layout.pitch();
    while (top > 0) {
      int cell = stack[--top];
      // One loop over the untouched neighbours is mispredicted less often than a test for each.
      for (int ways =
              isUntouched(cell - pitch)
                  | (isUntouched(cell - 1) << 1)
                  | (isUntouched(cell + 1) << 2)
                  | (isUntouched(cell + pitch) << 3);
          ways != 0;
          ways &= ways - 1) {
        touch(cell + around[Integer.numberOfTrailingZeros(ways)]);
      }
    }
  }

  /** Returns 1 or 0. */
  private int isUntouched(int cell) {
    return cells[cell] >>> 31;
  }

  private void floodBySteps() {
    while (top > 0) {
      int index = stack[--top] - margin;
      if ((shut == null || !Bits.get(shut, index))
          && (wayOut == null || wayOut.isOpenFrom(index))) {
        touchAround(index);
      }
    }
  }

  private void touchAround(int index) {
    for (int k = 0, next = steps.forward(index, 0);
        next != Steps.END;
        next = steps.forward(index, ++k)) {
      touch(next + margin);
    }
  }

  private void touch(int cell) {
    int key = ~cells[cell];
    if (key < 0) {
      return;
    }
    int gone = goneAt[key];
    if ((newKeys != null || passableLoads != null) && gone == 0) {
      meetLoad(cell, key);
    }
    // The cell goes on the stack if its key is gone, and otherwise into the key's list, which is
    // empty once the key is gone. A branch here would be mispredicted half of the time.
    int stays = (gone - 1) >> 31;
    cells[cell] = gone | touched[key];
    touched[key] = cell & stays;
    stack[top] = cell;
    top += 1 + stays;
  }

  private void meetLoad(int cell, int key) {
    if (newKeys != null && touched[key] == 0) {
      newKeys.add(key);
    }
    if (passableLoads != null && Bits.get(passableLoads, cell - margin)) {
      stack[top++] = cell;
    }
  }

  /**
   * Ends the flood, and returns the step that took each cell, counted from 1, as planes of codes.
   */
  long[][] finish(int stepCount) {
    for (int first : touched) {
      for (int cell = first; cell != 0; ) {
        int next = cells[cell];
        cells[cell] = 0;
        cell = next;
      }
    }
    long[][] planes = Planes.blank(layout.words(), Planes.countFor(stepCount + 1));
    RowCodec codec = new RowCodec(layout);
    int[] codes = codec.codes();
    for (int row = 0; row < layout.rows(); row++) {
      int first = layout.index(row, 0) + margin;
      for (int column = 0; column < layout.columns(); column++) {
        int state = cells[first + column];
        int untouched = state >> 31;
        codes[column] = (goneAt[~state & untouched] & untouched) | (state & ~untouched);
      }
      codec.write(planes, row);
    }
    return Planes.map(planes, plane -> Bits.andInPlace(plane, loads));
  }
}
