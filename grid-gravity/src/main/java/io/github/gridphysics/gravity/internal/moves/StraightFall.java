package io.github.gridphysics.gravity.internal.moves;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Itinerary;
import org.jspecify.annotations.Nullable;

/** The itinerary of a cell that moves one place along its lane in every tick, and jumps holes. */
public final class StraightFall implements Itinerary {
  private final Lanes lanes;
  private final long @Nullable [] holes;

  /** Creates the itinerary for these lanes, with these holes in them. */
  public StraightFall(Lanes lanes, long @Nullable [] holes) {
    this.lanes = lanes;
    this.holes = holes;
  }

  @Override
  public ImmutableList<Cell> path(Cell from, Cell to) {
    Shape shape = lanes.shape();
    ImmutableList.Builder<Cell> path = ImmutableList.builder();
    int end = shape.index(to.row(), to.column());
    for (int index = shape.index(from.row(), from.column()); index != end; index = next(index)) {
      path.add(shape.cell(index));
    }
    return path.add(to).build();
  }

  /** Returns the next cell of a lane that is not a hole. It may be off the grid. */
  public int next(int index) {
    int next = index + lanes.step();
    while (holes != null && Bits.get(holes, next)) {
      next += lanes.step();
    }
    return next;
  }
}
