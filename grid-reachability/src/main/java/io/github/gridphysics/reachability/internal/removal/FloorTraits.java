package io.github.gridphysics.reachability.internal.removal;

import io.github.gridphysics.reachability.internal.flood.FloodMap;

/**
 * What is known about a remover's access, whichever loads are on the floor.
 *
 * @param isLocal whether its predicates look at one cell at a time, so that a {@link Clearing} is
 *     exact
 * @param hasTraps whether there may be a <i>trap</i>: a cell that the truck can enter and not leave
 * @param hasLimit whether the truck has a range
 */
public record FloorTraits(boolean isLocal, boolean hasTraps, boolean hasLimit) {
  /** Returns the traits of an access, given any map that it has made. */
  public static FloorTraits of(FloodMap map, boolean isLocal) {
    return new FloorTraits(isLocal, map.hasTraps(), map.limit() != FloodMap.NO_LIMIT);
  }

  /** Returns whether taking loads only extends the floor, so that one flood can go on. */
  public boolean growsOnly() {
    return isLocal && !hasLimit;
  }
}
