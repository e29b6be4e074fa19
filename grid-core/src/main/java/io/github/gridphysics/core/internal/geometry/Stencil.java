package io.github.gridphysics.core.internal.geometry;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a neighbourhood: its steps and its axes. Kernels get this from here and nowhere
 * else.
 *
 * <p>In every stencil, a cell touches the four cells straight above, below and beside it. A cell
 * <i>leans</i> to the left if it also touches the two diagonal cells on its left, and likewise for
 * the right.
 */
public final class Stencil {
  /** Cells that share a side. */
  public static final Stencil FOUR = new Stencil(null, Step.of(0, 1), Step.of(1, 0));

  /** Cells that share a side or a corner. */
  public static final Stencil EIGHT =
      new Stencil(FOUR, Step.of(0, 1), Step.of(1, -1), Step.of(1, 0), Step.of(1, 1));

  /** Hexagons, with the odd rows half a cell to the right. */
  public static final Stencil HEX_ODD_ROWS =
      new Stencil(null, Step.of(0, 1), new Step(1, -1, 0), new Step(1, 0, 1));

  /** Hexagons, with the even rows half a cell to the right. */
  public static final Stencil HEX_EVEN_ROWS =
      new Stencil(null, Step.of(0, 1), new Step(1, 0, -1), new Step(1, 1, 0));

  private final @Nullable Stencil sides;
  private final Step[] steps;

  /**
   * Takes the steps that lead forward in reading order. {@code sides} is the stencil of the
   * neighbours that share a side, or null if they all do.
   */
  private Stencil(@Nullable Stencil sides, Step... forward) {
    this.sides = sides;
    steps = new Step[2 * forward.length];
    for (int i = 0; i < forward.length; i++) {
      steps[forward.length + i] = forward[i];
      steps[forward.length - 1 - i] = forward[i].reversed();
    }
  }

  /** Returns the number of neighbours. */
  public int size() {
    return steps.length;
  }

  /** Returns the step to a neighbour. They are numbered in reading order. */
  public Step step(int neighbor) {
    return steps[neighbor];
  }

  /** Returns which neighbours of a cell are in {@code cells}: bit k stands for neighbour k. */
  public int neighborsIn(Layout layout, long[] cells, int index) {
    if (!leans()) {
      return sidesIn(layout, cells, index);
    }
    int found = 0;
    for (int k = 0; k < steps.length; k++) {
      found |= Bits.bit(cells, steps[k].from(layout, index)) << k;
    }
    return found;
  }

  /** Does {@link #neighborsIn} for {@link #FOUR}. */
  static int sidesIn(Layout layout, long[] cells, int index) {
    return Bits.bit(cells, index - layout.pitch())
        | (Bits.bit(cells, index - 1) << 1)
        | (Bits.bit(cells, index + 1) << 2)
        | (Bits.bit(cells, index + layout.pitch()) << 3);
  }

  /** Returns the number of axes, along which straight lines run. */
  public int axes() {
    return steps.length / 2;
  }

  /** Returns the step along an axis that leads forward in reading order. */
  public Step forward(int axis) {
    return steps[axes() + axis];
  }

  /** Returns the step along an axis that leads backward in reading order. */
  public Step backward(int axis) {
    return steps[axes() - 1 - axis];
  }

  /** Returns the stencil of those neighbours that share a side. */
  public Stencil sides() {
    return sides == null ? this : sides;
  }

  /** Returns whether a neighbour shares a side, and not just a corner. */
  public boolean sharesSide(int neighbor) {
    return sides == null || steps[neighbor].down() == 0 || steps[neighbor].evenRight() == 0;
  }

  /** Returns whether the cells are squares, and not hexagons. */
  public boolean isSquare() {
    return sides().size() == 4;
  }

  /** Returns whether a row of hexagons sits half a cell to the right. It is false for squares. */
  public boolean isShifted(int row) {
    return !isSquare() && leans(row, 1);
  }

  /** Returns whether any cell leans. */
  public boolean leans() {
    return steps.length > 4;
  }

  /** Returns whether the cells of a row lean to the left, for -1, or to the right, for 1. */
  public boolean leans(int row, int right) {
    for (Step step : steps) {
      if (step.down() != 0 && step.right(row) == right) {
        return true;
      }
    }
    return false;
  }

  /** Returns what the steps add to an index: from an even row, and from an odd one. */
  public int[][] offsets(int pitch) {
    int[][] offsets = {new int[steps.length], new int[steps.length]};
    for (int k = 0; k < steps.length; k++) {
      offsets[0][k] = steps[k].down() * pitch + steps[k].evenRight();
      offsets[1][k] = steps[k].down() * pitch + steps[k].oddRight();
    }
    return offsets;
  }
}
