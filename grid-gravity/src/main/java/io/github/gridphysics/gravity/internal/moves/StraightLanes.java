package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.PathBuilder;
import io.github.gridphysics.gravity.internal.PathSource;
import org.jspecify.annotations.Nullable;

/** The straight lanes of the plain lattice, whose cells jump holes. */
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
  public void trace(Cell from, Cell to, PathBuilder path) {
    Shape shape = lanes.shape();

    int end = shape.index(to.row(), to.column());
    for (int index = shape.index(from.row(), from.column()); index != end; index = next(index)) {
      path.add(shape, index);
    }
    path.add(to.row(), to.column());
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
