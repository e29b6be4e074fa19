package io.github.gridphysics.gravity.internal.moves;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.gravity.internal.PathList;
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

  /** The number of places in a fall, or else {@code HOP} or {@code TELEPORT}. */
  private static final int LENGTH = 2;

  private static final int LEG_SIZE = 3;

  private static final int HOP = 0;
  private static final int TELEPORT = -1;

  final LaneGeometry lanes;
  final int start;

  /** The tick at whose end the cell enters the board, or 0 if it was there from the start. */
  final int entersAt;

  private int end;
  private int distance;
  private int lastTick;

  /** It is null if only the ends of the move are wanted. */
  private int @Nullable [] legs;

  private int legsEnd;

  LoggedMove(LaneGeometry lanes, int start, int entersAt, boolean withPath) {
    this.lanes = lanes;
    this.start = start;
    this.entersAt = entersAt;
    lastTick = entersAt;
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
   * Records that the cell fell along its segment, by one place in each tick from {@code firstTick}.
   */
  public void fall(int firstTick, int places, int to) {
    int last = legsEnd - LEG_SIZE;
    if (legs != null && last >= 0 && legs[last + LENGTH] > 0 && lastTick + 1 == firstTick) {
      legs[last + LENGTH] += places;
    } else {
      addLeg(firstTick, end, places);
    }
    distance += lanes.distance(end, to);
    lastTick = firstTick + places - 1;
    end = to;
  }

  /** Records a slide, a join or a push, which takes one tick and counts as {@code steps} steps. */
  public void hop(int tick, int to, int steps, boolean teleports) {
    addLeg(tick, to, teleports ? TELEPORT : HOP);
    distance += steps;
    lastTick = tick;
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
  public long[] trace(int fromRow, int fromColumn, int toRow, int toColumn, int firstTick) {
    int[] known = checkNotNull(legs);
    long[] path = new long[lastTick + 1];
    path[firstTick] = PathList.pack(fromRow, fromColumn);
    int index = start;
    for (int tick = firstTick + 1, leg = 0, toFall = 0; tick < path.length; tick++) {
      if (toFall <= 0 && known[leg + FIRST_TICK] == tick) {
        index = known[leg + INDEX];
        toFall = known[leg + LENGTH];
        leg += LEG_SIZE;
      }
      if (toFall-- > 0) {
        index = lanes.next(index);
      }
      path[tick] = PathList.pack(lanes.layout(), index);
    }
    return path;
  }

  @Override
  public int lastTick(int from, int to, int firstTick) {
    return lastTick;
  }

  @Override
  public int indexAt(int from, int firstTick, int tick) {
    int[] known = checkNotNull(legs);
    int leg = lastLegBy(known, tick);
    if (leg < 0) {
      return start;
    }
    int places = Math.min(tick - known[leg + FIRST_TICK] + 1, known[leg + LENGTH]);
    return places > 0 ? lanes.after(known[leg + INDEX], places) : known[leg + INDEX];
  }

  /** Returns the position of the last leg that has begun by a tick, or a negative number. */
  private int lastLegBy(int[] known, int tick) {
    int begun = 0;
    for (int high = legsEnd / LEG_SIZE; begun < high; ) {
      int middle = (begun + high) >>> 1;
      if (known[LEG_SIZE * middle + FIRST_TICK] <= tick) {
        begun = middle + 1;
      } else {
        high = middle;
      }
    }
    return LEG_SIZE * (begun - 1);
  }

  @Override
  public boolean teleportsAt(int tick) {
    int[] known = checkNotNull(legs);
    int leg = lastLegBy(known, tick);
    if (leg < 0) {
      return false;
    }
    int places = tick - known[leg + FIRST_TICK];
    return known[leg + LENGTH] == TELEPORT
        ? places == 0
        : places < known[leg + LENGTH] && lanes.teleportsAfter(known[leg + INDEX], places);
  }
}
