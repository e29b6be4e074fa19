package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import java.util.List;

/**
 * The drive that fetches a load, from {@link Remover#trip}. Both lists are immutable, and both are
 * empty if the load can be taken from outside.
 *
 * @param in the cells from the way in to the place where the truck stops, including both
 * @param out the cells from that place to the way out, including both
 * @param cost the cost of driving in, plus the cost of driving out
 * @since 2.0
 */
public record Trip(List<Cell> in, List<Cell> out, long cost) {
  /** Creates a trip, with copies of the lists. */
  public Trip {
    in = ImmutableList.copyOf(checkNotNull(in, "in is null"));
    out = ImmutableList.copyOf(checkNotNull(out, "out is null"));
  }
}
