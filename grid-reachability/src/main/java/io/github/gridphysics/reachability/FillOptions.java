package io.github.gridphysics.reachability;

import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.internal.predicates.ValuePredicate;
import io.github.gridphysics.core.internal.storage.Insides;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link FloodFill} is told. It is a record, so that a special case can ask whether
 * every option is at its default, and none can be forgotten.
 */
record FillOptions<T>(
    CellPredicate<T> passable, Start<T> start, Neighborhood neighborhood, int limit) {
  static final int NO_LIMIT = Integer.MAX_VALUE;
  private static final ImmutableSet<Direction> ALL_SIDES =
      Sets.immutableEnumSet(EnumSet.allOf(Direction.class));

  /** One kind of start: some open sides, or seeds, or doors. */
  record Start<T>(
      ImmutableSet<Direction> sides,
      @Nullable CellPredicate<T> seeds,
      @Nullable CellPredicate<T> doors) {
    @Override
    public String toString() {
      return doors != null ? "fromDoors=" + doors : "from=" + (seeds == null ? sides : seeds);
    }
  }

  static <T> FillOptions<T> through(CellPredicate<T> passable) {
    return new FillOptions<>(passable, new Start<>(ALL_SIDES, null, null), FOUR, NO_LIMIT);
  }

  FillOptions<T> withStart(Start<T> newStart) {
    return new FillOptions<>(passable, newStart, neighborhood, limit);
  }

  FillOptions<T> withNeighborhood(Neighborhood newNeighborhood) {
    return new FillOptions<>(passable, start, newNeighborhood, limit);
  }

  FillOptions<T> withLimit(int newLimit) {
    return new FillOptions<>(passable, start, neighborhood, newLimit);
  }

  /** Returns whether these are the options of {@code through(is(value))}, and nothing else. */
  boolean areJustThrough(T value) {
    return value.equals(ValuePredicate.valueOf(passable)) && equals(through(passable));
  }

  /** Judges the predicates on a grid. */
  FloodMap judge(PackedGrid<T> grid) {
    return new FloodMap(
        grid.shape(),
        grid.bits(passable),
        Insides.of(neighborhood),
        start.sides,
        start.seeds == null ? null : grid.bits(start.seeds),
        start.doors == null ? null : grid.bits(start.doors));
  }
}
