package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Strings;
import io.github.gridphysics.core.internal.base.Facade;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import io.github.gridphysics.core.internal.predicates.TopologyGrouping;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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

  /** This grouping without its topology, or null if it has none. */
  private final @Nullable Grouping<T> plain;

  private Grouping(
      GroupingRule<T> rule, @Nullable Grouping<T> plain, String template, Object... arguments) {
    super(rule);
    this.plain = plain;
    this.template = template;
    this.arguments = arguments;
  }

  /** Joins neighbours, whatever their values. */
  public static <T> Grouping<T> touching(Neighborhood neighborhood) {
    return new Grouping<>(
        new GroupingRule.Touching<>(Internals.of("neighborhood", neighborhood)),
        null,
        "touching(%s)",
        neighborhood);
  }

  /** Joins neighbours that have equal values. */
  public static <T> Grouping<T> sameValue(Neighborhood neighborhood) {
    return new Grouping<>(
        new GroupingRule.Alike<>(Internals.of("neighborhood", neighborhood), null),
        null,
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
        null,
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
    return new Grouping<>(new GroupingRule.ByKey<>(key), null, "byKey(%s)", key);
  }

  /**
   * Joins two cells that share a side, if {@code link} is true in at least one of the two
   * directions.
   */
  public static <T> Grouping<T> linked(Link<? super T> link) {
    checkNotNull(link, "link is null");
    return new Grouping<>(new GroupingRule.Linked<T>(link::test), null, "linked(%s)", link);
  }

  /**
   * Returns this grouping following the steps of a topology. Use it to find the rooms of a house
   * with thin walls, or to keep a crate whole while it crosses a wrapped edge.
   *
   * <pre>{@code
   * A | A   A      0 1 1     (sameValue(FOUR), with a thin wall)
   * }</pre>
   *
   * <p>Two cells are neighbours if a step leads from either one to the other.
   *
   * <ul>
   *   <li>A thin wall parts two cells. A portal or a wrapped edge joins them.
   *   <li>A one-way step changes nothing, and the topology's links are ignored.
   *   <li>A {@link Link} is asked with the direction of the step, and from the other end with the
   *       opposite direction.
   * </ul>
   *
   * <p>A second call replaces the first. Grouping then costs about one pass, plus the number of
   * portals and links. It throws {@link IllegalArgumentException} for a grid of another size.
   *
   * @throws IllegalArgumentException if this is {@link #byKey}, or its neighbourhood is not {@code
   *     FOUR}
   * @since 2.1
   */
  public Grouping<T> topology(Topology topology) {
    Passages passages = Internals.of("topology", topology);
    Grouping<T> base = plain == null ? this : plain;
    if (!(Internals.of(base) instanceof GroupingRule.Local<T> rule)
        || rule.stencil() != Stencil.FOUR) {
      throw new IllegalArgumentException(
          "the grouping is "
              + base
              + ", but under a topology it must join the FOUR neighbours of a cell");
    }
    return new Grouping<>(
        new TopologyGrouping<>(rule, passages), base, "%s.topology(%s)", base, topology);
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
