package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.PathList;
import io.github.gridphysics.gravity.internal.PathSource;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The straight lanes of an ordinary grid. Their cells skip over holes. */
public final class StraightLanes implements LaneGeometry, PathSource {
  private final Lanes lanes;
  private final long @Nullable [] holes;

  /**
   * Made on first use, and only if there are holes. Threads may race, since they make equal ones.
   */
  private @Nullable Places places;

  /** Creates the paths for these lanes, with these holes in them. */
  public StraightLanes(Lanes lanes, long @Nullable [] holes) {
    this.lanes = lanes;
    this.holes = holes;
  }

  @Override
  public Layout layout() {
    return lanes.layout();
  }

  @Override
  public long[] trace(int fromRow, int fromColumn, int toRow, int toColumn, int firstTick) {
    Layout layout = lanes.layout();
    long[] path = new long[firstTick + Math.abs(toRow - fromRow + toColumn - fromColumn) + 1];
    int tick = firstTick;
    for (int index = layout.index(fromRow, fromColumn), end = layout.index(toRow, toColumn);
        index != end;
        index = next(index)) {
      path[tick++] = PathList.pack(layout, index);
    }
    path[tick++] = PathList.pack(toRow, toColumn);
    // A hole is a step, but takes no tick.
    return tick == path.length ? path : Arrays.copyOf(path, tick);
  }

  @Override
  public int lastTick(int from, int to, int firstTick) {
    return firstTick
        + (holes == null
            ? distance(from, to)
            : places(holes).numberAt[to] - places(holes).numberAt[from]);
  }

  @Override
  public int indexAt(int from, int firstTick, int tick) {
    return after(from, tick - firstTick);
  }

  @Override
  public int after(int index, int count) {
    return holes == null
        ? index + count * lanes.step()
        : places(holes).indexOf[places(holes).numberAt[index] + count];
  }

  private Places places(long[] skipped) {
    Places known = places;
    if (known == null) {
      known = new Places(lanes, skipped);
      places = known;
    }
    return known;
  }

  @Override
  public int next(int index) {
    return pastHoles(index, lanes.step());
  }

  /** Returns the place before this one, or an index that no plane has set. */
  public int previous(int index) {
    return pastHoles(index, -lanes.step());
  }

  private int pastHoles(int index, int step) {
    int next = index + step;
    while (holes != null && Bits.get(holes, next)) {
      next += step;
    }
    return next;
  }

  @Override
  public int distance(int from, int to) {
    return (to - from) / lanes.step();
  }

  @Override
  public Direction direction(int index) {
    return lanes.toward();
  }

  /** The cells that are not holes, numbered along one lane after another. */
  private static final class Places {
    final int[] numberAt;
    final int[] indexOf;

    Places(Lanes lanes, long[] holes) {
      numberAt = new int[holes.length << 6];
      indexOf = new int[lanes.layout().cells()];
      for (int lane = 0, number = 0; lane < lanes.count(); lane++) {
        for (int k = 0, index = lanes.reversed().end(lane);
            k < lanes.length();
            k++, index += lanes.step()) {
          numberAt[index] = number;
          indexOf[number] = index;
          number += 1 - Bits.bit(holes, index);
        }
      }
    }
  }
}
