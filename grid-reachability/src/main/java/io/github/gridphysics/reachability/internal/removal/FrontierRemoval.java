package io.github.gridphysics.reachability.internal.removal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Stencil;
import java.util.Arrays;
import java.util.EnumSet;

/**
 * Serves any number of crane and forklift requests for single values, in one pass over the cells.
 *
 * <p>The outside only ever grows, so one flood can continue from step to step.
 *
 * <ul>
 *   <li>Each container that the flood touches joins a list for its value.
 *   <li>A forklift takes that list, and the flood continues from those cells.
 *   <li>A crane also marks its value as gone. The flood then passes through the buried containers
 *       of that value when it gets to them.
 * </ul>
 *
 * <p>A frame of blocked cells around the grid avoids bounds checks. It takes 8 bytes a cell.
 */
public final class FrontierRemoval {
  /** In {@link #goneAt}: containers of this value are still there. */
  private static final int IN_STOCK = -1;

  private static final int WAYS = Stencil.FOUR.size();

  private final Shape shape;
  private final int across;
  private final int[] around;

  /**
   * The state of each cell.
   *
   * <ul>
   *   <li>Not yet touched by the flood: {@code ~code}, which is negative.
   *   <li>In a list: the next cell in the list, or 0.
   *   <li>Otherwise: the step that took it, counted from 1, or 0 if none did.
   * </ul>
   */
  private final int[] cells;

  /** For each code, the first of the exposed containers that have it, or 0. */
  private final int[] exposed;

  /**
   * For each code, the step at which a crane took it, counted from 1. It is 0 for the empty code,
   * and otherwise IN_STOCK.
   */
  private final int[] goneAt;

  /** The outside cells whose neighbours are still to be touched. */
  private final int[] stack;

  private int top;

  /** Takes planes of codes below {@code codeCount}. The empty one may be {@link Planes#ABSENT}. */
  public FrontierRemoval(Shape shape, long[][] planes, int codeCount, int emptyCode) {
    this.shape = shape;
    across = shape.columns() + 1;
    around = Stencil.FOUR.offsets(across)[0];
    stack = new int[shape.cells()];
    cells = new int[(shape.rows() + 2) * across];
    exposed = new int[codeCount];
    goneAt = new int[codeCount];
    Arrays.fill(goneAt, IN_STOCK);
    if (emptyCode != Planes.ABSENT) {
      goneAt[emptyCode] = 0;
    }
    RowCodec.forEachRow(
        shape,
        planes,
        (row, codes) -> {
          for (int column = 0; column < shape.columns(); column++) {
            cells[index(row, column)] = ~codes[column];
          }
        });
    Bits.forEach(
        Contacts.edges(shape, EnumSet.allOf(Direction.class)),
        edge -> touch(index(shape.row(edge), shape.column(edge))));
  }

  /** Takes the exposed containers that have a code, and returns whether there were any. */
  @CanIgnoreReturnValue
  public boolean forklift(int code, int step) {
    flood();
    return takeExposed(code, step + 1);
  }

  /** Takes all the containers that have a code. */
  public void crane(int code, int step) {
    if (goneAt[code] == IN_STOCK) {
      goneAt[code] = step + 1;
      takeExposed(code, step + 1);
    }
  }

  /** Empties the list of a code onto the stack, and returns whether it had any cell. */
  private boolean takeExposed(int code, int mark) {
    int cell = exposed[code];
    exposed[code] = 0;
    boolean any = cell != 0;
    while (cell != 0) {
      int next = cells[cell];
      cells[cell] = mark;
      stack[top++] = cell;
      cell = next;
    }
    return any;
  }

  private void flood() {
    while (top > 0) {
      int cell = stack[--top];
      // One loop over the untouched neighbours is mispredicted less often than a test for each.
      int untouched = 0;
      for (int k = 0; k < WAYS; k++) {
        untouched |= (cells[cell + around[k]] >>> 31) << k;
      }
      for (; untouched != 0; untouched &= untouched - 1) {
        touch(cell + around[Integer.numberOfTrailingZeros(untouched)]);
      }
    }
  }

  private void touch(int cell) {
    int code = ~cells[cell];
    if (code < 0) {
      return;
    }
    int gone = goneAt[code];
    if (gone == IN_STOCK) {
      cells[cell] = exposed[code];
      exposed[code] = cell;
    } else {
      cells[cell] = gone;
      stack[top++] = cell;
    }
  }

  private int index(int row, int column) {
    return (row + 1) * across + column;
  }

  /** Ends the run, and returns the codes of a {@link RemovalLog}. */
  public long[][] codes(int steps) {
    for (int code = 0; code < exposed.length; code++) {
      takeExposed(code, 0);
      goneAt[code] = Math.max(0, goneAt[code]);
    }
    long[][] planes = Planes.blank(shape.words(), Planes.countFor(steps + 1));
    RowCodec codec = new RowCodec(shape);
    int[] codes = codec.codes();
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        int state = cells[index(row, column)];
        int untouched = state >> 31;
        codes[column] = (goneAt[~state & untouched] & untouched) | (state & ~untouched);
      }
      codec.write(planes, row);
    }
    return planes;
  }
}
