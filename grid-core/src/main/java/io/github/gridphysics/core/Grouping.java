package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.internal.Coder;
import io.github.gridphysics.core.internal.PackedGrid;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A rule for which cells hold together. Groups are its transitive closure: if A holds to B and B to
 * C, all three are one group.
 *
 * <pre>{@code
 *         touching(FOUR)  sameValue(FOUR)  byKey(v -> v)
 * AB.A    00.1            01.2             01.0
 * AB..    00..            01..             01..
 * }</pre>
 *
 * @param <T> the type of the values in the grid
 */
public final class Grouping<T> {
  private final String name;
  private final Object argument;
  private final BiFunction<PackedGrid<T>, long[], Joins> rule;

  private Grouping(String name, Object argument, BiFunction<PackedGrid<T>, long[], Joins> rule) {
    this.name = name;
    this.argument = argument;
    this.rule = rule;
  }

  /** Joins neighbours, whatever their values. */
  public static <T> Grouping<T> touching(Neighborhood neighborhood) {
    checkNotNull(neighborhood, "neighborhood is null");
    return new Grouping<>(
        "touching",
        neighborhood,
        (grid, cells) -> Joins.neighbors(grid.shape(), cells, new long[0][], neighborhood));
  }

  /** Joins neighbours that have equal values. */
  public static <T> Grouping<T> sameValue(Neighborhood neighborhood) {
    checkNotNull(neighborhood, "neighborhood is null");
    return new Grouping<>(
        "sameValue",
        neighborhood,
        (grid, cells) -> Joins.neighbors(grid.shape(), cells, grid.planes(), neighborhood));
  }

  /** Joins cells whose values have equal keys, touching or not. A key must not be null. */
  public static <T> Grouping<T> byKey(Function<? super T, ?> key) {
    checkNotNull(key, "key is null");
    return new Grouping<>(
        "byKey",
        key,
        (grid, cells) -> {
          Coder<Object> keys = new Coder<>();
          long[][] codes = grid.encode(cells, key, keys);
          return Joins.sameCode(grid.shape(), cells, codes, keys.size());
        });
  }

  /** Joins cells that share a side, if the link holds from either of them to the other. */
  public static <T> Grouping<T> linked(Link<? super T> link) {
    checkNotNull(link, "link is null");
    return new Grouping<>(
        "linked",
        link,
        (grid, cells) ->
            new SideJoins(
                grid.shape(),
                cells,
                Links.tested(grid, cells, LEFT, link),
                Links.tested(grid, cells, UP, link)));
  }

  /**
   * Sorts the given cells into groups, in about one pass. Other cells join nothing, and are not
   * shown to a key or a link.
   */
  public <U extends T> Groups split(Grid<U> grid, CellPredicate<U> cells) {
    return new Groups(joins(PackedGrid.from(grid), cells).label());
  }

  <U extends T> Joins joins(PackedGrid<U> grid, CellPredicate<U> cells) {
    return rule.apply(PackedGrid.from(grid), grid.bits(cells));
  }

  @Override
  public String toString() {
    return name + "(" + argument + ")";
  }

  /**
   * Says whether a cell holds on to its neighbour, for {@link Grouping#linked}.
   *
   * @param <T> the type of the values in the grid
   */
  @FunctionalInterface
  public interface Link<T> {
    /**
     * Returns whether {@code value} holds on to {@code neighbor}, one step {@code toward} of it.
     */
    boolean test(T value, Direction toward, T neighbor);
  }
}
