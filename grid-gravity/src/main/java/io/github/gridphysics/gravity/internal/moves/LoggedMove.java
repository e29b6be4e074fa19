package io.github.gridphysics.gravity.internal.moves;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.gravity.internal.PathBuilder;
import io.github.gridphysics.gravity.internal.PathSource;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where one cell went, as a list of <i>legs</i>. A leg is either a fall along a segment, of any
 * length, or one hop: a slide, a join or a push. Between two legs the cell waits.
 */
public final class LoggedMove implements PathSource {
  // A leg is these ints in a row.
  private static final int FIRST_TICK = 0;

  /** Where a fall starts, or where a hop ends. */
  private static final int INDEX = 1;

  /** The places of a fall, or one of the two kinds of hop. */
  private static final int LENGTH = 2;

  private static final int LEG_SIZE = 3;

  private static final int HOP = 0;
  private static final int TELEPORT = -1;

  final LaneLayout lanes;
  final int start;

  /** For a new cell, the ticks at which all the cells of its spawner enter. */
  final @Nullable IntList queue;

  /** For a new cell, its place in that queue, from 1. */
  final int place;

  private int end;
  private int distance;

  /** It is null if only the ends of the move are wanted. */
  private int @Nullable [] legs;

  private int legsEnd;

  LoggedMove(LaneLayout lanes, int start, @Nullable IntList queue, boolean withPath) {
    this.lanes = lanes;
    this.start = start;
    this.queue = queue;
    place = queue == null ? 0 : queue.size();
    end = start;
    legs = withPath ? new int[LEG_SIZE] : null;
  }

  /** Returns where the last leg ended. */
  public int end() {
    return end;
  }

  int distance() {
    return distance;
  }

  /**
   * Notes that the cell fell along its segment, by one place in each tick from {@code firstTick}.
   */
  public void fall(int firstTick, int places, int to) {
    int last = legsEnd - LEG_SIZE;
    if (legs != null
        && last >= 0
        && legs[last + LENGTH] > 0
        && legs[last + FIRST_TICK] + legs[last + LENGTH] == firstTick) {
      legs[last + LENGTH] += places;
    } else {
      addLeg(firstTick, end, places);
    }
    distance += lanes.distance(end, to);
    end = to;
  }

  /** Notes that the cell went anywhere else in one tick, by so many steps. */
  public void hop(int tick, int to, int steps, boolean teleports) {
    addLeg(tick, to, teleports ? TELEPORT : HOP);
    distance += steps;
    end = to;
  }

  private void addLeg(int firstTick, int index, int length) {
    if (legs != null) {
      legs =
          legsEnd < legs.length
              ? legs
              : Arrays.copyOf(legs, legsEnd + LEG_SIZE * (2 + legsEnd / 6));
      legs[legsEnd + FIRST_TICK] = firstTick;
      legs[legsEnd + INDEX] = index;
      legs[legsEnd + LENGTH] = length;
      legsEnd += LEG_SIZE;
    }
  }

  @Override
  public void trace(Cell from, Cell to, PathBuilder path) {
    int[] known = checkNotNull(legs);
    Shape shape = lanes.shape();
    int index = start;
    path.add(shape, index);
    for (int leg = 0; leg < legsEnd; leg += LEG_SIZE) {
      while (path.size() < known[leg + FIRST_TICK]) {
        path.add(shape, index);
      }
      if (known[leg + LENGTH] <= HOP) {
        index = known[leg + INDEX];
        path.add(shape, index);
      }
      for (int places = known[leg + LENGTH]; places > 0; places--) {
        index = lanes.next(index);
        path.add(shape, index);
      }
    }
  }

  @Override
  public boolean teleportsAt(Cell from, Cell to, int tick) {
    int[] known = checkNotNull(legs);
    // A binary search for the number of legs that have begun.
    int begun = 0;
    for (int high = legsEnd / LEG_SIZE; begun < high; ) {
      int middle = (begun + high) >>> 1;
      if (known[LEG_SIZE * middle + FIRST_TICK] <= tick) {
        begun = middle + 1;
      } else {
        high = middle;
      }
    }
    if (begun == 0) {
      return false;
    }
    int leg = LEG_SIZE * (begun - 1);
    int places = tick - known[leg + FIRST_TICK];
    return known[leg + LENGTH] == TELEPORT
        ? places == 0
        : places < known[leg + LENGTH] && lanes.teleportsAfter(known[leg + INDEX], places);
  }
}
