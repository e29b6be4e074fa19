package io.github.gridphysics.core.internal.predicates;

import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Jumps;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.core.internal.groups.LazyJoins;
import io.github.gridphysics.core.internal.storage.PackedGrid;

/**
 * A grouping under a topology. It takes the joins of an ordinary grid, cuts those that no step
 * crosses in either direction, and adds one for each portal and each step across a wrapped edge.
 */
public record TopologyGrouping<T>(GroupingRule.Local<T> rule, Passages passages)
    implements GroupingRule<T> {
  @Override
  public JoinedCells joinAll(PackedGrid<? extends T> grid, long[] cells) {
    checkFits(grid.layout());
    Jumps jumps = passages.jumps();
    IntList pairs = new IntList();
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (joinsAcross(jump, grid, cells)) {
        pairs.add(jumps.start(jump));
        pairs.add(jumps.target(jump));
      }
    }
    return rule.joinAll(grid, cells).rewired(passages.walls(LEFT), passages.walls(UP), pairs);
  }

  @Override
  public LazyJoins joinOnDemand(PackedGrid<? extends T> grid, long[] cells) {
    checkFits(grid.layout());
    Jumps jumps = passages.jumps();
    return (index, action) -> {
      for (Direction way : Direction.values()) {
        int next = index + grid.layout().offset(way);
        if (Bits.get(cells, next)
            && (passages.isOrdinaryStep(index, way)
                || passages.isOrdinaryStep(next, way.opposite()))
            && rule.joins(grid, index, way, next)) {
          action.accept(next);
        }
      }
      for (int k = 0, jump = jumps.from(index, 0); jump >= 0; jump = jumps.from(index, ++k)) {
        if (joinsAcross(jump, grid, cells)) {
          action.accept(jumps.target(jump));
        }
      }
      for (int k = 0, jump = jumps.into(index, 0); jump >= 0; jump = jumps.into(index, ++k)) {
        if (joinsAcross(jump, grid, cells)) {
          action.accept(jumps.start(jump));
        }
      }
    };
  }

  @Override
  public void checkFits(Layout layout) {
    passages.checkFits(layout);
  }

  private boolean joinsAcross(int jump, PackedGrid<? extends T> grid, long[] cells) {
    Jumps jumps = passages.jumps();
    return jumps.linkCost(jump) == 0
        && Bits.get(cells, jumps.start(jump))
        && Bits.get(cells, jumps.target(jump))
        && rule.joins(grid, jumps.start(jump), jumps.direction(jump), jumps.target(jump));
  }
}
