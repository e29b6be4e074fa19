package io.github.gridphysics.core.internal.geometry;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a cell-by-cell search, forward and backward.
 *
 * <p>The ways out of a cell are numbered from 0: first its neighbours, and then its jumps. The ways
 * into a cell are numbered likewise. A closed way gives an index that is not set in any plane. The
 * number after the last way gives {@link #END}.
 *
 * <pre>{@code
 * . 0 .
 * 1 o 2     4, 5...  portals, wrapped edges and links
 * . 3 .
 * }</pre>
 */
public final class Steps {
  /** Says that a cell has no more ways. */
  public static final int END = Integer.MIN_VALUE;

  private static final ImmutableList<Direction> SIDES = ImmutableList.of(UP, LEFT, RIGHT, DOWN);

  private final Layout layout;

  private final Jumps jumps;
  private final boolean plain;
  private final int[] evenOffsets;
  private final int[] oddOffsets;

  /** For each neighbour, the cells that cannot step to it, or null. */
  private final long[] @Nullable [] blocked;

  /** Creates the steps of a neighbourhood on an ordinary grid. */
  public Steps(Layout layout, Stencil stencil) {
    this(Passages.ordinary(layout), stencil);
  }

  /**
   * Creates the steps of a topology. Unless it is an ordinary grid, the stencil must be {@code
   * FOUR}.
   */
  public Steps(Passages passages, Stencil stencil) {

    layout = passages.layout();
    jumps = passages.jumps();
    plain = passages.hasOrdinarySteps();
    int[][] offsets = stencil.offsets(layout.pitch());
    evenOffsets = offsets[0];
    oddOffsets = stencil.isSquare() ? evenOffsets : offsets[1];
    blocked = new long[stencil.size()][];
    for (int k = 0; k < SIDES.size(); k++) {
      blocked[k] = passages.blocked(SIDES.get(k));
    }
  }

  /** Returns the number of neighbours. */
  public int ways() {
    return blocked.length;
  }

  /** Returns where the k-th way out of a cell leads. */
  public int forward(int index, int k) {
    if (k < blocked.length) {
      return isBlocked(index, k) ? Passages.NOWHERE : neighbor(index, k);
    }
    int jump = jumps.from(index, k - blocked.length);
    return jump < 0 ? END : jumps.target(jump);
  }

  /** Returns where the k-th way into a cell comes from. */
  public int back(int index, int k) {
    if (k < blocked.length) {
      int before = neighbor(index, k);
      return isBlocked(before, blocked.length - 1 - k) ? Passages.NOWHERE : before;
    }
    int jump = jumps.into(index, k - blocked.length);
    return jump < 0 ? END : jumps.start(jump);
  }

  /** Returns whether any way out of a cell leads to another. */
  public boolean leads(int from, int to) {
    int next = forward(from, 0);
    for (int k = 1; next != END && next != to; k++) {
      next = forward(from, k);
    }
    return next == to;
  }

  /** Returns the cost of the k-th way out of a cell if it is a link, or 0. */
  public int forwardLink(int index, int k) {
    return k < blocked.length ? 0 : jumps.linkCost(jumps.from(index, k - blocked.length));
  }

  /** Returns the cost of the k-th way into a cell if it is a link, or 0. */
  public int backLink(int index, int k) {
    return k < blocked.length ? 0 : jumps.linkCost(jumps.into(index, k - blocked.length));
  }

  /**
   * Returns a bit for each neighbour that is in {@code cells} and can be stepped to. One loop over
   * these bits causes fewer branch mispredictions than a test for each neighbour.
   */
  public int waysInto(int index, long[] cells) {
    if (plain && blocked.length == SIDES.size()) {
      return Stencil.sidesIn(layout, cells, index);
    }
    int ways = 0;
    for (int k = 0; k < blocked.length; k++) {
      long[] closed = blocked[k];
      ways |=
          (Bits.bit(cells, neighbor(index, k)) & (closed == null ? 1 : ~Bits.bit(closed, index)))
              << k;
    }
    return ways;
  }

  /** Returns the k-th neighbour of a cell, whether or not the step to it is open. */
  public int neighbor(int index, int k) {
    return index
        + (evenOffsets == oddOffsets || (layout.row(index) & 1) == 0 ? evenOffsets : oddOffsets)[k];
  }

  private boolean isBlocked(int index, int k) {
    long[] cells = blocked[k];
    return cells != null && Bits.get(cells, index);
  }
}
