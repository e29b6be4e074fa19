package io.github.gridphysics.core.internal.predicates;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.internal.base.FieldAccessor;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import io.github.gridphysics.core.internal.groups.EqualNeighbors;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import io.github.gridphysics.core.internal.groups.LazyJoins;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PaletteBuilder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The internal form of a {@link Grouping}. It evaluates a whole grid at once, or one cell at a
 * time.
 */
public interface GroupingRule<T> {
  /** Registered by {@link Grouping}. */
  FieldAccessor<Grouping<?>, GroupingRule<?>> RULES = new FieldAccessor<>();

  /** Returns the rule of a grouping. */
  @SuppressWarnings("unchecked") // A rule is of its grouping's type, and only reads values.
  static <T> GroupingRule<T> of(Grouping<? super T> grouping) {
    return (GroupingRule<T>) RULES.get(checkNotNull(grouping, "grouping is null"));
  }

  /** Returns all the joins among some cells. */
  JoinedCells join(PackedGrid<? extends T> grid, long[] cells);

  /** Returns the joins among some cells, evaluated only on demand. */
  LazyJoins joins(PackedGrid<? extends T> grid, long[] cells);

  /** Joins neighbours, whatever their values. */
  record Touching<T>(Stencil stencil) implements GroupingRule<T> {
    @Override
    public JoinedCells join(PackedGrid<? extends T> grid, long[] cells) {
      return JoinedCells.neighbors(grid.shape(), cells, Planes.NONE, stencil);
    }

    @Override
    public LazyJoins joins(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.among(grid.shape(), cells, stencil, (a, b) -> true);
    }
  }

  /** Joins neighbours that have equal keys, or with no key, equal values. */
  record Alike<T>(Stencil stencil, @Nullable Function<? super T, ?> key)
      implements GroupingRule<T> {
    @Override
    public JoinedCells join(PackedGrid<? extends T> grid, long[] cells) {
      return JoinedCells.neighbors(grid.shape(), cells, grid.keyCodes(cells, key), stencil);
    }

    @Override
    public LazyJoins joins(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.among(
          grid.shape(),
          cells,
          stencil,
          (a, b) -> {
            int first = Planes.get(grid.planes(), a);
            int second = Planes.get(grid.planes(), b);
            return key == null
                ? first == second
                : grid.apply(key, first).equals(grid.apply(key, second));
          });
    }
  }

  /** Joins cells that have equal keys, wherever they are. */
  record ByKey<T>(Function<? super T, ?> key) implements GroupingRule<T> {
    @Override
    public JoinedCells join(PackedGrid<? extends T> grid, long[] cells) {
      PaletteBuilder<Object> keys = new PaletteBuilder<>();
      long[][] codes = grid.encode(cells, key, keys);
      return JoinedCells.sameCode(grid.shape(), cells, codes, keys.size());
    }

    @Override
    public LazyJoins joins(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.ofGroups(join(grid, cells).label());
    }
  }

  /** Joins cells that share a side, if a link holds from either end. */
  record Linked<T>(Grouping.Link<? super T> link) implements GroupingRule<T> {
    @Override
    public JoinedCells join(PackedGrid<? extends T> grid, long[] cells) {
      return JoinedCells.acrossSides(
          grid.shape(), cells, linked(grid, cells, LEFT), linked(grid, cells, UP));
    }

    private long[] linked(PackedGrid<? extends T> grid, long[] cells, Direction toward) {
      int step = Lanes.of(grid.shape(), toward).step();
      long[] links = grid.shape().newPlane();
      Bits.forEach(
          EqualNeighbors.find(grid.shape(), cells, Planes.NONE, Step.of(toward)),
          index -> {
            if (holds(grid.valueAt(index), toward, grid.valueAt(index + step))) {
              Bits.set(links, index);
            }
          });
      return links;
    }

    @Override
    public LazyJoins joins(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.among(
          grid.shape(),
          cells,
          Stencil.FOUR,
          (a, b) ->
              holds(
                  grid.valueAt(Math.max(a, b)),
                  Math.abs(a - b) == 1 ? LEFT : UP,
                  grid.valueAt(Math.min(a, b))));
    }

    private boolean holds(T here, Direction toward, T there) {
      return link.test(here, toward, there) || link.test(there, toward.opposite(), here);
    }
  }
}
