package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.CellPredicate.onBorder;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import com.google.common.base.Suppliers;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Coder;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.RowCodec;
import io.github.gridphysics.core.internal.Shape;
import io.github.gridphysics.core.internal.ValuePredicate;
import java.util.Arrays;

/**
 * Serves any number of crane and forklift requests for single values, in one pass over the cells.
 *
 * <p>The outside only ever grows, so one flood can go on from step to step. Each container that it
 * touches joins a list for its value; a forklift takes that list, and the flood continues from
 * there. A crane also marks its value as gone, and the flood passes through the hidden containers
 * of that value when it gets to them.
 *
 * <p>Cells are numbered with a closed frame round them, in place of bounds checks.
 */
final class FrontierYard<T> implements Yard<T> {
  /** In {@link #goneAt}: containers of this value are still there. */
  private static final int IN_STOCK = -1;

  private final PackedGrid<T> start;
  private final T empty;
  private final Coder<T> codes;
  private final int across;

  /**
   * For a cell that the flood has not touched, its code inverted, which is negative. For one in a
   * list, the next in the list or 0. For any other, the step from 1 that took it, or 0 if none did.
   */
  private final int[] cells;

  /** For each code, the first of the exposed containers that have it, or 0. */
  private final int[] exposed;

  /** For each code, the step from 1 at which a crane took it, 0 if it is empty, or IN_STOCK. */
  private final int[] goneAt;

  /** The outside cells whose neighbours are still to be touched. */
  private final int[] stack;

  private int top;

  FrontierYard(PackedGrid<T> start, T empty) {
    this.start = start;
    this.empty = empty;
    codes = new Coder<>(start.palette());
    Shape shape = start.shape();
    across = shape.columns() + 1;
    cells = new int[(shape.rows() + 2) * across];
    stack = new int[shape.cells()];
    exposed = new int[codes.size()];
    goneAt = new int[codes.size()];
    Arrays.fill(goneAt, IN_STOCK);
    int emptyCode = codes.find(empty);
    if (emptyCode != Planes.ABSENT) {
      goneAt[emptyCode] = 0;
    }
    RowCodec.forEachRow(
        shape,
        start.planes(),
        (row, rowCodes) -> {
          for (int column = 0; column < shape.columns(); column++) {
            cells[index(row, column)] = ~rowCodes[column];
          }
        });
    Bits.forEach(shape, start.bits(onBorder()), (row, column) -> touch(index(row, column)));
  }

  static boolean canServe(Request<?> request) {
    return request.cells() instanceof ValuePredicate
        && (request.policy() == crane() || request.policy() == forklift());
  }

  @Override
  public boolean serve(Request<T> request, int step) {
    int code = codes.find(((ValuePredicate<T>) request.cells()).value());
    if (code == Planes.ABSENT || goneAt[code] != IN_STOCK) {
      return false;
    }
    flood();
    if (request.policy() == crane()) {
      goneAt[code] = step + 1;
    }
    return takeExposed(code, step + 1);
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
      touch(cell - 1);
      touch(cell + 1);
      touch(cell - across);
      touch(cell + across);
    }
  }

  private void touch(int cell) {
    int code = ~cells[cell];
    if (code < 0) {
      return;
    }
    if (goneAt[code] == IN_STOCK) {
      cells[cell] = exposed[code];
      exposed[code] = cell;
    } else {
      cells[cell] = goneAt[code];
      stack[top++] = cell;
    }
  }

  private int index(int row, int column) {
    return (row + 1) * across + column;
  }

  @Override
  public Removal<T> finish(int steps) {
    for (int code = 0; code < exposed.length; code++) {
      takeExposed(code, 0);
      goneAt[code] = Math.max(0, goneAt[code]);
    }
    Shape shape = start.shape();
    long[] taken = shape.newPlane();
    // The stack has done its work, and now holds the step from 1 of each cell in reading order.
    int[] stepOfCell = stack;
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        int state = cells[index(row, column)];
        int step = state < 0 ? goneAt[~state] : state;
        stepOfCell[row * shape.columns() + column] = step;
        taken[shape.word(row, column)] |= (long) Integer.signum(step) << column;
      }
    }
    PackedGrid<T> grid = PackedGrid.from(start.with(start.region(taken), empty));
    return new Removal<>(
        start,
        grid,
        empty,
        steps,
        Suppliers.memoize(() -> StepLog.sort(shape, taken, stepOfCell, steps)));
  }
}
