package io.github.gridphysics.core.internal.geometry;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The diagonal moves that cut no corner. A cell has such a move if both L-shaped ways are steps
 * through passable cells, and end in the same passable cell. Corners are numbered in reading order.
 *
 * <pre>{@code
 * 0 . 1
 * . o .
 * 2 . 3
 * }</pre>
 */
public final class Diagonals {
  private static final int CORNERS = 4;

  private final Passages passages;
  private final Steps steps;
  private final long[] passable;
  private final int pitch;
  private final boolean plain;
  private final boolean reversed;

  /** The cells whose diagonals may use a portal or a wrapped edge, or null if there are none. */
  private final long @Nullable [] nearJumps;

  /**
   * Takes passages in the direction of travel. If {@code reversed}, each diagonal is followed
   * backward.
   */
  public Diagonals(Passages passages, long[] passable, boolean reversed) {
    this.reversed = reversed;
    Layout layout = passages.layout();
    this.passages = passages;
    this.passable = passable;
    steps = new Steps(passages, Stencil.FOUR);
    pitch = layout.pitch();
    plain = passages.hasOrdinarySteps();
    long[] ends = passages.jumps().hasSteps() ? passages.jumps().ends() : null;
    nearJumps =
        ends == null ? null : Bits.orInPlace(Contacts.atLeast(layout, ends, Stencil.FOUR, 1), ends);
  }

  /**
   * Adds to {@code found} each of the {@code wanted} cells that a diagonal leads to from a cell. A
   * cell may be added more than once.
   */
  public void addForward(int index, long[] wanted, IntList found) {
    if (reversed) {
      addSources(index, wanted, found);
    } else {
      addTargets(index, wanted, found);
    }
  }

  /**
   * Adds to {@code found} each of the {@code wanted} cells from which a diagonal leads to a cell. A
   * cell may be added more than once.
   */
  public void addBack(int index, long[] wanted, IntList found) {
    if (reversed) {
      addTargets(index, wanted, found);
    } else {
      addSources(index, wanted, found);
    }
  }

  private void addTargets(int index, long[] wanted, IntList found) {
    for (int corners = isNearJump(index) ? (1 << CORNERS) - 1 : openCorners(index, wanted);
        corners != 0;
        corners &= corners - 1) {
      int corner = Integer.numberOfTrailingZeros(corners);
      int target = plain ? index + offset(corner) : target(index, corner);
      if (Bits.get(passable, target) && Bits.get(wanted, target)) {
        found.add(target);
      }
    }
  }

  private void addSources(int index, long[] wanted, IntList found) {
    if (!Bits.get(passable, index)) {
      return;
    }
    if (isNearJump(index)) {
      forEachStepInto(
          index, via -> forEachStepInto(via, source -> addIfLeads(source, index, wanted, found)));
      return;
    }
    for (int corners = openCorners(index, wanted); corners != 0; corners &= corners - 1) {
      int corner = Integer.numberOfTrailingZeros(corners);
      int source = index + offset(corner);
      if (plain || target(source, CORNERS - 1 - corner) == index) {
        found.add(source);
      }
    }
  }

  private void forEachStepInto(int index, IntConsumer action) {
    for (int k = 0, before = steps.back(index, 0);
        before != Steps.END;
        before = steps.back(index, ++k)) {
      if (steps.backLink(index, k) == 0 && isOnGrid(before)) {
        action.accept(before);
      }
    }
  }

  private boolean isOnGrid(int index) {
    Layout layout = passages.layout();
    return index >= 0 && layout.contains(layout.row(index), layout.column(index));
  }

  private void addIfLeads(int source, int index, long[] wanted, IntList found) {
    for (int corner = 0; corner < CORNERS && Bits.get(wanted, source); corner++) {
      if (target(source, corner) == index) {
        found.add(source);
      }
    }
  }

  private boolean isNearJump(int index) {
    return nearJumps != null && Bits.get(nearJumps, index);
  }

  private int offset(int corner) {
    return (corner < 2 ? -pitch : pitch) + 2 * (corner & 1) - 1;
  }

  /** Returns a bit for each wanted corner that has a passable cell on both sides of it. */
  private int openCorners(int index, long[] wanted) {
    int beside = (int) Bits.window(passable, index - 1);
    return openPair(index - pitch, wanted, beside) | (openPair(index + pitch, wanted, beside) << 2);
  }

  private int openPair(int middle, long[] wanted, int beside) {
    int open = (int) Bits.window(wanted, middle - 1) & beside & -Bits.bit(passable, middle);
    return (open & 1) | ((open >> 1) & 2);
  }

  /**
   * Returns where both ways round a corner lead, or {@code NOWHERE} if they differ or are blocked.
   */
  private int target(int index, int corner) {
    Direction vertical = corner < 2 ? UP : DOWN;
    Direction horizontal = (corner & 1) == 0 ? LEFT : RIGHT;
    int first = passages.step(index, vertical);
    int second = passages.step(index, horizontal);
    if (!Bits.get(passable, first) || !Bits.get(passable, second)) {
      return Passages.NOWHERE;
    }
    int target = passages.step(first, horizontal);
    return target == passages.step(second, vertical) ? target : Passages.NOWHERE;
  }
}
