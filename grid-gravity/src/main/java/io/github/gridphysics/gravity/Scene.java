package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Orientation;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.ValuePredicate;
import org.jspecify.annotations.Nullable;

/** A grid about to fall, with the options of a rule judged on it. Null planes have no cells. */
final class Scene<T> {
  private final PackedGrid<T> grid;
  private final Direction direction;
  private final int emptyCode;

  /** The code of the fixed cells if they are named by value, which leaves {@link #fixed} null. */
  private final int wallCode;

  private final long @Nullable [] fixed;
  private final long @Nullable [] holes;

  Scene(
      Gravity<T> rule,
      PackedGrid<T> grid,
      @Nullable CellPredicate<T> fixed,
      @Nullable CellPredicate<T> holes) {
    this.grid = grid;
    this.direction = rule.direction;
    this.emptyCode = grid.codeOf(rule.empty);
    if (fixed instanceof ValuePredicate<T> walls && holes == null) {
      this.wallCode = grid.codeOf(walls.value());
      this.fixed = null;
      this.holes = null;
    } else {
      this.wallCode = Planes.ABSENT;
      this.fixed = fixed == null ? null : grid.bits(fixed);
      long[] named = holes == null ? null : grid.bits(holes);
      this.holes = named == null || this.fixed == null ? named : Bits.andNot(named, this.fixed);
    }
  }

  PackedGrid<T> grid() {
    return grid;
  }

  Direction direction() {
    return direction;
  }

  int emptyCode() {
    return emptyCode;
  }

  boolean hasFixed() {
    return fixed != null || wallCode != Planes.ABSENT;
  }

  boolean hasHoles() {
    return holes != null;
  }

  /** Returns the scene as it stands in the grid. */
  View upright() {
    return view(DOWN);
  }

  /** Returns the scene turned so that gravity points down. */
  View pointingDown() {
    return view(direction);
  }

  private View view(Direction down) {
    Orientation turn = new Orientation(grid.shape(), down);
    return new View(
        turn,
        turn.turn(grid.planes()),
        emptyCode,
        wallCode,
        fixed == null ? null : turn.turn(fixed),
        holes == null ? null : turn.turn(holes));
  }

  /** Returns the cells that are neither empty nor holes, in this grid or a rearrangement of it. */
  long[] occupiedOutsideHoles(PackedGrid<T> state) {
    long[] occupied = Planes.selectOthers(grid.shape(), state.planes(), emptyCode);
    return holes == null ? occupied : Bits.andNot(occupied, holes);
  }

  /** Returns the result in which nothing has moved. */
  Fall<T> still() {
    return new Fall<>(this, grid, 0);
  }

  /** Returns the result that has these planes. */
  Fall<T> fall(long[][] planes, long totalDistance) {
    return totalDistance == 0 ? still() : new Fall<>(this, grid.rearranged(planes), totalDistance);
  }

  /** Returns the result that has these planes when seen in {@code view}. */
  Fall<T> fall(View view, long[][] planes, long totalDistance) {
    return totalDistance == 0 ? still() : fall(view.orientation().turnBack(planes), totalDistance);
  }
}
