package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Strings;
import io.github.gridphysics.core.internal.base.Facade;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.function.Function;

/**
 * Says which cells belong together. If A is joined to B and B to C, then all three are one group.
 *
 * <pre>{@code
 *         touching(FOUR)  sameValue(FOUR)  byKey(v -> v)
 * AB.A    00.1            01.2             01.0
 * AB..    00..            01..             01..
 * }</pre>
 *
 * @param <T> the type of the values in the grid
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Grouping<T> extends Facade<GroupingRule<T>> {
  private final String template;
  private final Object[] arguments;

  private Grouping(GroupingRule<T> rule, String template, Object... arguments) {
    super(rule);
    this.template = template;
    this.arguments = arguments;
  }

  /** Joins neighbours, whatever their values. */
  public static <T> Grouping<T> touching(Neighborhood neighborhood) {
    return new Grouping<>(
        new GroupingRule.Touching<>(Internals.of("neighborhood", neighborhood)),
        "touching(%s)",
        neighborhood);
  }

  /** Joins neighbours that have equal values. */
  public static <T> Grouping<T> sameValue(Neighborhood neighborhood) {
    return new Grouping<>(
        new GroupingRule.Alike<>(Internals.of("neighborhood", neighborhood), null),
        "sameValue(%s)",
        neighborhood);
  }

  /**
   * Joins neighbours whose values have equal keys. A key must not be null.
   *
   * @since 1.1
   */
  public static <T> Grouping<T> sameKey(Neighborhood neighborhood, Function<? super T, ?> key) {
    checkNotNull(key, "key is null");
    return new Grouping<>(
        new GroupingRule.Alike<>(Internals.of("neighborhood", neighborhood), key),
        "sameKey(%s, %s)",
        neighborhood,
        key);
  }

  /**
   * Joins cells whose values have equal keys, even if they do not touch. For matches, use {@link
   * #sameKey} instead. A key must not be null.
   */
  public static <T> Grouping<T> byKey(Function<? super T, ?> key) {
    checkNotNull(key, "key is null");
    return new Grouping<>(new GroupingRule.ByKey<>(key), "byKey(%s)", key);
  }

  /**
   * Joins two cells that share a side, if {@code link} is true in at least one of the two
   * directions.
   */
  public static <T> Grouping<T> linked(Link<? super T> link) {
    checkNotNull(link, "link is null");
    return new Grouping<>(new GroupingRule.Linked<T>(link::test), "linked(%s)", link);
  }

  /**
   * Splits the selected cells into groups, in about one pass. Other cells belong to no group, and
   * are never passed to a key function or a link.
   */
  public <U extends T> Groups split(Grid<U> grid, CellPredicate<U> cells) {
    PackedGrid<U> packed = PackedGrid.from(grid);
    return new Groups(Internals.of(this).joinAll(packed, packed.bits(cells)).label());
  }

  @Override
  public String toString() {
    return Strings.lenientFormat(template, arguments);
  }

  /**
   * Says whether a cell is joined to its neighbour, for {@link Grouping#linked}.
   *
   * @param <T> the type of the values in the grid
   */
  @FunctionalInterface
  public interface Link<T> {
    /**
     * Returns whether {@code value} is joined to {@code neighbor}, which lies one step away in the
     * direction {@code toward}.
     */
    boolean test(T value, Direction toward, T neighbor);
  }
}
