package io.github.gridphysics.reachability.internal.search;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.reachability.internal.flood.BoardFlood;
import io.github.gridphysics.reachability.internal.flood.BreadthFirst;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.TileFlood;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds which cells a flood reaches, how far each is from the start, and by which route. This class
 * chooses the kernel for each of those questions. It has one search, which threads use in turn.
 */
public final class Distances {
  private final FloodMap map;
  private @Nullable Search search;
  private @Nullable RouteFinder routes;

  /** Creates the distances of a map. Nothing is searched until it is asked for. */
  public Distances(FloodMap map) {
    this.map = map;
  }

  /** Returns the cells that are reached. The plane must not be written. */
  public long[] reached() {
    if (BoardFlood.supports(map)) {
      return BoardFlood.flood(map);
    }
    if (TileFlood.supports(map)) {
      return TileFlood.flood(map);
    }
    synchronized (this) {
      return search().reached();
    }
  }

  private Search search() {
    if (search == null) {
      search = BreadthFirst.supports(map) ? new StepCounting(map) : new CheapestFirst(map);
    }
    return search;
  }

  private RouteFinder routes() {
    if (routes == null) {
      routes = new RouteFinder(map, search());
    }
    return routes;
  }

  /** Returns the distance of a cell that is reached or exposed, or -1. */
  public int of(int index) {
    long total = total(index);
    if (total > Integer.MAX_VALUE) {
      throw new ArithmeticException(
          Strings.lenientFormat(
              "the distance of row %s, column %s is %s, which overflows an int; use smaller costs",
              map.layout().row(index), map.layout().column(index), total));
    }
    return (int) total;
  }

  /** Does what {@link #of} does, but cannot overflow. */
  public synchronized long total(int index) {
    return search().settle(index);
  }

  /** Returns a cell's route in the order of travel, or no cells if it has no distance. */
  public synchronized ImmutableList<Cell> route(int index) {
    return inTravelOrder(routes().route(index));
  }

  /** Returns the route that keeps nearest to a straight line, in the order of travel. */
  public synchronized ImmutableList<Cell> straightRoute(int index) {
    return inTravelOrder(routes().straightRoute(index));
  }

  private ImmutableList<Cell> inTravelOrder(ImmutableList<Cell> fromCell) {
    return map.reversed() ? fromCell : fromCell.reverse();
  }

  /** Returns the neighbour of a cell on its route. */
  public synchronized Optional<Cell> towardStart(int index) {
    return cellAt(routes().next(index));
  }

  /** Returns the target with the least distance, and the first in reading order among equals. */
  public synchronized Optional<Cell> nearest(long[] targets) {
    int nearest = nearestKnown(targets);
    if (nearest == Passages.NOWHERE && !Bits.isEmpty(targets)) {
      search().searchToAny(targets);
      nearest = nearestKnown(targets);
    }
    return cellAt(nearest);
  }

  private int nearestKnown(long[] targets) {
    Search searched = search();
    int[] nearest = {Passages.NOWHERE};
    long[] least = {Long.MAX_VALUE};
    Bits.forEach(
        searched.nearby(targets),
        index -> {
          long total = searched.known(index);
          if (total != Search.UNKNOWN && total < least[0]) {
            least[0] = total;
            nearest[0] = index;
          }
        });
    return nearest[0];
  }

  private Optional<Cell> cellAt(int index) {
    return index == Passages.NOWHERE ? Optional.empty() : Optional.of(map.layout().cell(index));
  }
}
