package io.github.gridphysics.core.internal.geometry;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The inside of a topology: the lattice, less the steps that are <i>blocked</i>, plus some {@link
 * Jumps}. The step into a portal is both.
 *
 * <pre>{@code
 * A | B   C     blocked to the RIGHT: A and B     B -> A is a jump
 *     '-> A     blocked to the LEFT:  B
 * }</pre>
 */
public final class Passages {
  /** Where a closed step leads. No plane has it set. */
  public static final int NOWHERE = -1;

  private final Shape shape;
  private final Map<Direction, long[]> blocked;

  /** For each side, the places along it at which the outside cannot come in. */
  private final Map<Direction, BitSet> sealed;

  private final Jumps jumps;

  /** The maps have no empty entries, and no step off the grid counts as blocked. */
  Passages(
      Shape shape, Map<Direction, long[]> blocked, Map<Direction, BitSet> sealed, Jumps jumps) {
    this.shape = shape;
    this.blocked = blocked;
    this.sealed = sealed;
    this.jumps = jumps;
  }

  /** Returns the plain lattice. */
  public static Passages plain(Shape shape) {
    return new Passages(shape, ImmutableMap.of(), ImmutableMap.of(), Jumps.NONE);
  }

  /** Returns the dimensions. */
  public Shape shape() {
    return shape;
  }

  /** Returns the portals, seams and links. */
  public Jumps jumps() {
    return jumps;
  }

  /**
   * Returns whether every step is as on the plain lattice. There may be links, and walls on the
   * edge.
   */
  public boolean hasPlainSteps() {
    return blocked.isEmpty() && !jumps.hasSteps();
  }

  /** Returns whether this differs from the plain lattice in nothing. */
  public boolean isPlain() {
    return blocked.isEmpty() && sealed.isEmpty() && jumps.size() == 0;
  }

  /**
   * Returns the cells whose step does not lead to the neighbour that they have, or null for none.
   */
  public long @Nullable [] blocked(Direction way) {
    return blocked.get(way);
  }

  /** Returns where a step leads, or {@link #NOWHERE}. */
  public int step(int index, Direction way) {
    return isPlain(index, way) ? index + shape.offset(way) : jumps.step(index, way);
  }

  /** Returns whether a step leads to the neighbour on that side. */
  public boolean isPlain(int index, Direction way) {
    long[] cells = blocked.get(way);
    return shape.contains(shape.row(index) + way.rowStep(), shape.column(index) + way.columnStep())
        && (cells == null || !Bits.get(cells, index));
  }

  /** Returns, in a new plane, the cells that plain steps lead to from some others. */
  public long[] stepAll(long[] cells, Direction way) {
    long[] closed = blocked.get(way);
    return Lanes.of(shape, way).shift(closed == null ? cells : Bits.andNot(cells, closed));
  }

  /** Returns, in a new plane, the cells at which the outside comes in on some sides. */
  public long[] entrances(Set<Direction> sides) {
    long[] cells = shape.newPlane();
    for (Direction side : sides) {
      Lanes lanes = Lanes.of(shape, side);
      BitSet closed = sealed.get(side);
      if (closed == null) {
        lanes.addEnds(cells);
        continue;
      }
      for (int lane = closed.nextClearBit(0);
          lane < lanes.count();
          lane = closed.nextClearBit(lane + 1)) {
        Bits.set(cells, lanes.end(lane));
      }
    }
    return cells;
  }

  /** Throws unless this has the size of a grid. */
  public void checkSuits(Shape grid) {
    grid.checkSame("topology", shape);
  }
}
