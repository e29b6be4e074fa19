package io.github.gridphysics.core.internal.geometry;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.core.internal.bits.Transposition;

/**
 * A view of a grid in which a given direction points down. It is for kernels that work one row at a
 * time from the floor. Kernels that only scan use {@link Lanes} instead, and need no view.
 *
 * <p>The columns of the view are the <i>lanes</i> along the direction. They keep the order that
 * they have in the grid: left to right, or top to bottom.
 */
public final class Orientation {
  private final Layout upright;
  private final Layout turned;
  private final boolean transposed;
  private final boolean flipped;

  /** Creates the view of a grid of layout {@code upright} in which {@code down} points down. */
  public Orientation(Layout upright, Direction down) {
    this.upright = upright;
    this.transposed = down.columnStep() != 0;
    this.flipped = down.rowStep() + down.columnStep() < 0;
    this.turned = transposed ? upright.transposed() : upright;
  }

  /** Returns the layout of the view. */
  public Layout layout() {
    return turned;
  }

  /** Converts a plane from the grid to the view. The result may be the same array. */
  public long[] turn(long[] plane) {
    return transposed ? Transposition.transpose(upright, plane, 1, flipped ? -1 : 1) : flip(plane);
  }

  /** Turns each of a grid's planes. */
  public long[][] turn(long[][] planes) {
    return transposed || flipped ? Planes.map(planes, this::turn) : planes;
  }

  /** Converts a plane from the view to the grid. The result may be the same array. */
  public long[] turnBack(long[] plane) {
    return transposed ? Transposition.transpose(turned, plane, flipped ? -1 : 1, 1) : flip(plane);
  }

  /** Turns back each of a view's planes. */
  public long[][] turnBack(long[][] planes) {
    return transposed || flipped ? Planes.map(planes, this::turnBack) : planes;
  }

  private long[] flip(long[] plane) {
    return flipped ? Shifts.flipVertically(upright, plane) : plane;
  }

  /** Returns the grid's row for a position in the view, which may lie off it. */
  public int gridRow(int row, int lane) {
    return transposed ? lane : along(row);
  }

  /** Returns the grid's column for a position in the view, which may lie off it. */
  public int gridColumn(int row, int lane) {
    return transposed ? along(row) : lane;
  }

  /** Returns the grid's index for an index of the view. */
  public int gridIndex(int index) {
    int row = turned.row(index);
    int lane = turned.column(index);
    return upright.index(gridRow(row, lane), gridColumn(row, lane));
  }

  /** Returns the view's index for an index of the grid. */
  public int viewIndex(int index) {
    int gridRow = upright.row(index);
    int gridColumn = upright.column(index);
    return transposed
        ? turned.index(along(gridColumn), gridRow)
        : turned.index(along(gridRow), gridColumn);
  }

  /** Returns whether the view is a mirror image of the grid, and not just the grid turned. */
  public boolean isMirrored() {
    return flipped != transposed;
  }

  private int along(int row) {
    return flipped ? turned.rows() - 1 - row : row;
  }
}
