package io.github.gridphysics.reachability.internal.removal;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.Arrays;

/**
 * What taking loads away does to a flood's map, if its predicates look at one cell at a time. A
 * cell is then as it is in one map until it is taken, and as in the other map afterwards.
 *
 * @param before the map with the loads in place
 * @param after the map with no loads. Only its cells under loads have a meaning.
 */
public record Clearing(FloodMap before, FloodMap after) {
  /** Returns the map once these cells have been taken. */
  public FloodMap without(long[] taken) {
    long[] seeds = before.seeds();
    long[] doors = before.doors();
    return new FloodMap(
        before.passages(),
        before.stencil(),
        blend(before.passable(), after.passable(), taken),
        before.openSides(),
        seeds == null ? null : blend(seeds, after.starts(), taken),
        doors == null ? null : blend(doors, after.starts(), taken),
        before.costs(),
        before.limit(),
        before.reversed());
  }

  private static long[] blend(long[] plane, long[] other, long[] cells) {
    long[] result = new long[plane.length];
    Arrays.setAll(result, i -> Bits.blend(plane[i], other[i], cells[i]));
    return result;
  }

  /** Returns those of some cells that stop being passable, a seed or a door when they are taken. */
  public long[] closing(long[] cells) {
    long[] lost = Bits.andNot(before.enterable(), after.enterable());
    return Bits.andInPlace(Bits.orInPlace(lost, startsOnlyIn(before, after)), cells);
  }

  /** Returns those of some cells that become a seed or a door when they are taken. */
  public long[] starting(long[] cells) {
    return Bits.andInPlace(startsOnlyIn(after, before), cells);
  }

  private static long[] startsOnlyIn(FloodMap map, FloodMap other) {
    return map.openSides().isEmpty()
        ? Bits.andNot(map.starts(), other.starts())
        : map.layout().newPlane();
  }
}
