package io.github.gridphysics.gravity.internal.flow;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Passages;
import java.util.Arrays;

/**
 * Where each cell may slide, if there is a gap. It takes one byte a cell, and does not depend on
 * which cells are fixed.
 *
 * <p>A cell slides one step in its own direction and one to the side, into a place with the same
 * direction. There are two L-shaped ways to get there, and a way is open if both its steps are
 * ordinary steps. Either both ways must be open, or one must be open and have a corner that is not
 * fixed.
 *
 * <pre>{@code
 * A > .     A | .     A | .     A | .
 * v   v     v         v         -
 * . > o     . > o     # > o     . > o
 * slides    slides    stays     stays
 * }</pre>
 *
 * <p>Side 0 is the left, as seen with gravity pointing down, and side 1 is the right.
 */
final class SlideTable {
  private static final ImmutableList<Direction> CLOCKWISE = ImmutableList.of(UP, RIGHT, DOWN, LEFT);
  private static final int BY_BELOW = 1;
  private static final int BY_BESIDE = 2;
  private static final int BOTH = BY_BELOW | BY_BESIDE;

  /**
   * For each index: two bits for its direction, and then for each side, two bits for the open ways.
   */
  private final byte[] entries;

  /** What a step adds to an index, for each direction in clockwise order. */
  private final int[] offsets = new int[4];

  /** Whether slides can lead round in a circle when no cell is fixed. */
  final boolean mayCircle;

  SlideTable(FlowLanes lanes) {
    Layout layout = lanes.passages.layout();
    Arrays.setAll(offsets, turn -> layout.offset(CLOCKWISE.get(turn)));
    entries = new byte[lanes.upstream.length];
    long[] places = lanes.holes == null ? layout.all() : Bits.complement(layout, lanes.holes);
    Bits.forEach(
        places, index -> entries[index] = (byte) CLOCKWISE.indexOf(lanes.directions.apply(index)));
    Bits.forEach(
        places,
        index -> {
          for (int side = 0; side < 2; side++) {
            int to = below(index) + aside(index, side);
            if (Bits.get(places, to) && turn(to) == turn(index)) {
              entries[index] |= (byte) (plainWays(lanes.passages, index, side) << (2 + 2 * side));
            }
          }
        });
    mayCircle = !Bits.isEmpty(SlideCircles.find(lanes, this, layout.all()));
  }

  private int plainWays(Passages passages, int index, int side) {
    Direction down = CLOCKWISE.get(turn(index));
    Direction across = CLOCKWISE.get((turn(index) + 1 + 2 * side) & 3);
    return (passages.isOrdinaryStep(index, down) && passages.isOrdinaryStep(below(index), across)
            ? BY_BELOW
            : 0)
        | (passages.isOrdinaryStep(index, across)
                && passages.isOrdinaryStep(beside(index, side), down)
            ? BY_BESIDE
            : 0);
  }

  private int turn(int index) {
    return entries[index] & 3;
  }

  private int ways(int index, int side) {
    return (entries[index] >> (2 + 2 * side)) & BOTH;
  }

  private int aside(int index, int side) {
    return offsets[(entries[index] + 1 + 2 * side) & 3];
  }

  /** Returns the neighbour in a cell's own direction, whatever its step leads to. */
  int below(int index) {
    return index + offsets[turn(index)];
  }

  /** Returns the neighbour on one side of a cell. */
  int beside(int index, int side) {
    return index + aside(index, side);
  }

  /**
   * Returns the cell that a place may slide into on one side, or {@code NOWHERE}. That cell may be
   * fixed.
   */
  int target(int index, int side, long[] unfixed) {
    int ways = ways(index, side);
    boolean open =
        ways == BOTH
            || (ways != 0
                && Bits.get(unfixed, ways == BY_BELOW ? below(index) : beside(index, side)));
    return open ? below(index) + aside(index, side) : Passages.NOWHERE;
  }

  /**
   * Returns the only index from which a slide to one side could end in a place. It may be off the
   * grid.
   */
  int source(int index, int side) {
    return index - offsets[turn(index)] - aside(index, side);
  }
}
