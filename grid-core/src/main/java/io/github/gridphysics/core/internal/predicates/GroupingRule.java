package io.github.gridphysics.core.internal.predicates;

import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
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
 * The internal form of a {@code Grouping}. It evaluates a whole grid at once, or one cell at a
 * time.
 */
public interface GroupingRule<T> {

  /** Returns all the joins among some cells. */
  JoinedCells joinAll(PackedGrid<? extends T> grid, long[] cells);

  /** Returns the joins among some cells, evaluated only on demand. */
  LazyJoins joinOnDemand(PackedGrid<? extends T> grid, long[] cells);

  /** Throws {@link IllegalArgumentException} if this rule is for grids of another size. */
  default void checkFits(Layout layout) {}

  /** Returns the neighbourhood in which cells are joined. */
  default Stencil stencil() {
    return Stencil.FOUR;
  }

  /** A rule that joins only neighbours, and so can be asked about the two ends of any step. */
  interface Local<T> extends GroupingRule<T> {
    /**
     * Returns whether two cells are joined, if a step in a direction leads from one to the other.
     */
    boolean joins(PackedGrid<? extends T> grid, int from, Direction way, int to);
  }

  /** Says whether a value is joined to its neighbour, which lies in a direction. */
  @FunctionalInterface
  interface Link<T> {
    /** Returns whether the two are joined. */
    boolean test(T value, Direction toward, T neighbor);
  }

  /** Joins neighbours, whatever their values. */
  record Touching<T>(Stencil stencil) implements Local<T> {
    @Override
    public boolean joins(PackedGrid<? extends T> grid, int from, Direction way, int to) {
      return true;
    }

    @Override
    public JoinedCells joinAll(PackedGrid<? extends T> grid, long[] cells) {
      return JoinedCells.neighbors(grid.layout(), cells, Planes.NONE, stencil);
    }

    @Override
    public LazyJoins joinOnDemand(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.among(grid.layout(), cells, stencil, (a, b) -> true);
    }
  }

  /** Joins neighbours that have equal keys, or with no key, equal values. */
  record Alike<T>(Stencil stencil, @Nullable Function<? super T, ?> key) implements Local<T> {
    @Override
    public JoinedCells joinAll(PackedGrid<? extends T> grid, long[] cells) {
      return JoinedCells.neighbors(grid.layout(), cells, grid.keyCodes(cells, key), stencil);
    }

    @Override
    public LazyJoins joinOnDemand(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.among(grid.layout(), cells, stencil, (a, b) -> areAlike(grid, a, b));
    }

    @Override
    public boolean joins(PackedGrid<? extends T> grid, int from, Direction way, int to) {
      return areAlike(grid, from, to);
    }

    private boolean areAlike(PackedGrid<? extends T> grid, int a, int b) {
      if (key == null) {
        return Planes.haveSameCode(grid.planes(), a, b);
      }
      return grid.apply(key, Planes.get(grid.planes(), a))
          .equals(grid.apply(key, Planes.get(grid.planes(), b)));
    }
  }

  /** Joins cells that have equal keys, wherever they are. */
  record ByKey<T>(Function<? super T, ?> key) implements GroupingRule<T> {
    @Override
    public JoinedCells joinAll(PackedGrid<? extends T> grid, long[] cells) {
      PaletteBuilder<Object> keys = new PaletteBuilder<>();
      long[][] codes = grid.encode(cells, key, keys);
      return JoinedCells.sameCode(grid.layout(), cells, codes, keys.size());
    }

    @Override
    public LazyJoins joinOnDemand(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.ofGroups(joinAll(grid, cells).label());
    }
  }

  /** Joins cells that share a side, if a link holds from either end. */
  record Linked<T>(Link<T> link) implements Local<T> {
    @Override
    public JoinedCells joinAll(PackedGrid<? extends T> grid, long[] cells) {
      return JoinedCells.acrossSides(
          grid.layout(), cells, linked(grid, cells, LEFT), linked(grid, cells, UP));
    }

    private long[] linked(PackedGrid<? extends T> grid, long[] cells, Direction toward) {
      int step = Lanes.of(grid.layout(), toward).step();
      long[] links = grid.layout().newPlane();
      Bits.forEach(
          EqualNeighbors.find(grid.layout(), cells, Planes.NONE, Step.of(toward)),
          index -> {
            if (joins(grid, index, toward, index + step)) {
              Bits.set(links, index);
            }
          });
      return links;
    }

    @Override
    public LazyJoins joinOnDemand(PackedGrid<? extends T> grid, long[] cells) {
      return LazyJoins.among(
          grid.layout(),
          cells,
          Stencil.FOUR,
          (a, b) -> joins(grid, Math.max(a, b), Math.abs(a - b) == 1 ? LEFT : UP, Math.min(a, b)));
    }

    @Override
    public boolean joins(PackedGrid<? extends T> grid, int from, Direction way, int to) {
      T here = grid.valueAt(from);
      T there = grid.valueAt(to);
      return link.test(here, way, there) || link.test(there, way.opposite(), here);
    }
  }
}
