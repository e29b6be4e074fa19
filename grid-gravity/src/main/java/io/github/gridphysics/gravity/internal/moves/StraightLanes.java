package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.PathList;
import io.github.gridphysics.gravity.internal.PathSource;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The straight lanes of an ordinary grid. Their cells skip over holes. */
public final class StraightLanes implements LaneLayout, PathSource {
  private final Lanes lanes;
  private final long @Nullable [] holes;

  /** Creates the paths for these lanes, with these holes in them. */
  public StraightLanes(Lanes lanes, long @Nullable [] holes) {
    this.lanes = lanes;
    this.holes = holes;
  }

  @Override
  public Shape shape() {
    return lanes.shape();
  }

  @Override
  public long[] trace(int fromRow, int fromColumn, int toRow, int toColumn, int firstTick) {
    Shape shape = lanes.shape();
    long[] path = new long[firstTick + Math.abs(toRow - fromRow + toColumn - fromColumn) + 1];
    int tick = firstTick;
    for (int index = shape.index(fromRow, fromColumn), end = shape.index(toRow, toColumn);
        index != end;
        index = next(index)) {
      path[tick++] = PathList.pack(shape, index);
    }
    path[tick++] = PathList.pack(toRow, toColumn);
    // A hole is a step, but takes no tick.
    return tick == path.length ? path : Arrays.copyOf(path, tick);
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
}
