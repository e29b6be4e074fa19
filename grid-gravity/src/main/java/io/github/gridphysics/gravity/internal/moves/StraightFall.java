package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Trail;
import org.jspecify.annotations.Nullable;

/** The straight lanes of the plain lattice, whose cells jump holes. */
public final class StraightFall implements Track {
  private final Lanes lanes;
  private final long @Nullable [] holes;

  /** Creates the itinerary for these lanes, with these holes in them. */
  public StraightFall(Lanes lanes, long @Nullable [] holes) {
    this.lanes = lanes;
    this.holes = holes;
  }

  @Override
  public void trace(Cell from, Cell to, Trail path) {
    Shape shape = lanes.shape();

    int end = shape.index(to.row(), to.column());
    for (int index = shape.index(from.row(), from.column()); index != end; index = next(index)) {
      path.add(shape.cell(index));
    }
    path.add(to);
  }

  @Override
  public int next(int index) {
    return pastHoles(index, lanes.step());
  }

  @Override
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
