package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.MoreObjects;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.groups.Partners;
import io.github.gridphysics.core.internal.predicates.GroupingRule;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.bodies.Pushing;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rule for pushing things by one cell, as in Sokoban.
 *
 * <pre>{@code
 * PBBa.      .PBBa
 * .BBb.  ->  ..BBb     (bodies(sameValue(FOUR)); P pushes RIGHT)
 * c....      c....
 * }</pre>
 *
 * <p>The bodies of the loose cells among the movers are pushed, and so are all the bodies that
 * those run into, and so on. They all move, or none does: if one would enter a fixed cell or leave
 * the grid, if a mover is fixed, or if they are more than the limit allows.
 *
 * <p>A push costs a few passes plus the cells pushed. It does not group the whole grid, except
 * under {@link Grouping#byKey}. On a hex grid, a body that is pushed up or down does not keep its
 * shape.
 *
 * @param <T> the type of the values in the grid
 * @since 1.1
 */
public final class Pusher<T> {
  private static final int NO_LIMIT = Integer.MAX_VALUE;

  private final GravityOptions<T> options;
  private final @Nullable Grouping<? super T> bodies;
  private final int limit;

  private Pusher(GravityOptions<T> options, @Nullable Grouping<? super T> bodies, int limit) {
    this.options = options;
    this.bodies = bodies;
    this.limit = limit;
  }

  /** Returns the rule that pushes into cells equal to {@code empty}. */
  public static <T> Pusher<T> withEmpty(T empty) {
    return new Pusher<>(GravityOptions.withEmpty(empty), null, NO_LIMIT);
  }

  /** Returns this rule with cells that never move, and stop a push. They may be empty cells. */
  public Pusher<T> fixed(CellPredicate<T> cells) {
    return new Pusher<>(options.withFixed(cells), bodies, limit);
  }

  /** Returns this rule with a way to form bodies. Each cell is on its own unless told. */
  public Pusher<T> bodies(Grouping<? super T> grouping) {
    return new Pusher<>(options, checkNotNull(grouping, "grouping is null"), limit);
  }

  /**
   * Returns this rule with the most bodies that can be pushed, besides those of the movers. There
   * is no limit unless told. For Sokoban it is 1.
   *
   * @throws IllegalArgumentException if {@code bodies} is negative
   */
  public Pusher<T> limit(int bodies) {
    Checks.checkAtLeast("bodies", bodies, 0);
    return new Pusher<>(options, this.bodies, bodies);
  }

  /**
   * Returns this rule with each cell going where its own step leads. So a portal may split a body,
   * and a full row on a wrapped board rotates. A push is also blocked by a closed step, or if two
   * cells would land in one place. Bodies are still grouped on the plain lattice, and links are
   * ignored. A push refuses a grid of another size than the topology.
   *
   * @since 1.2
   */
  public Pusher<T> topology(Topology topology) {
    return new Pusher<>(options.withTopology(topology), bodies, limit);
  }

  /** Pushes from some cells at once. Those that are empty, and not fixed, are ignored. */
  public PushResult<T> push(Grid<T> grid, Region movers, Direction toward) {
    IntList indexes = new IntList();
    Bits.forEach(
        PackedRegion.bitsOf("movers", movers, PackedGrid.from(grid).shape()), indexes::add);
    return pushFrom(grid, indexes, toward);
  }

  /**
   * Pushes from one cell.
   *
   * @throws IndexOutOfBoundsException if it is off the grid
   */
  public PushResult<T> push(Grid<T> grid, Cell mover, Direction toward) {
    IntList indexes = new IntList();
    indexes.add(PackedGrid.from(grid).shape().checkedIndex("mover", mover));
    return pushFrom(grid, indexes, toward);
  }

  private PushResult<T> pushFrom(Grid<T> grid, IntList movers, Direction toward) {
    Board<T> board = options.withDirection(checkNotNull(toward, "toward is null")).judge(grid);

    Partners partners =
        bodies == null
            ? Partners.NONE
            : GroupingRule.<T>of(bodies).partners(PackedGrid.from(grid), board.loose());
    return new PushResult<>(grid, Pushing.push(board, options.passages(), partners, movers, limit));
  }

  @Override
  public String toString() {
    return MoreObjects.toStringHelper("Pusher")
        .omitNullValues()
        .add("empty", options.empty())
        .add("fixed", options.fixed())
        .add("topology", options.topology())
        .add("bodies", bodies)
        .add("limit", limit == NO_LIMIT ? null : limit)
        .toString();
  }
}
