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
import io.github.gridphysics.core.internal.groups.LazyJoins;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.Outcome;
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
 * <p>A push starts from some cells, the <i>movers</i>. It pushes their bodies, then the bodies that
 * those run into, and so on. Either all of them move, or none does. Nothing moves if:
 *
 * <ul>
 *   <li>a cell would enter a fixed cell or leave the grid,
 *   <li>a mover is fixed, or
 *   <li>more bodies are in the way than the {@link #limit} allows.
 * </ul>
 *
 * <p>A body of hexagons would change its shape if it moved by a row. With a hexagonal grouping, a
 * push toward {@code UP} or {@code DOWN} throws {@link IllegalArgumentException}.
 *
 * <p>A push costs a few passes, plus the number of cells pushed. It does not group the whole grid,
 * except under {@link Grouping#byKey}.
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

  /** Returns a pusher. Cells equal to {@code empty} are free space. */
  public static <T> Pusher<T> withEmpty(T empty) {
    return new Pusher<>(GravityOptions.withEmpty(empty), null, NO_LIMIT);
  }

  /**
   * Returns this rule with fixed cells, which never move and stop a push. An empty cell may be
   * fixed.
   */
  public Pusher<T> fixed(CellPredicate<T> cells) {
    return new Pusher<>(options.withFixed(cells), bodies, limit);
  }

  /** Returns this rule with a grouping that forms bodies. By default, each cell is its own body. */
  public Pusher<T> bodies(Grouping<? super T> grouping) {
    return new Pusher<>(options, checkNotNull(grouping, "grouping is null"), limit);
  }

  /**
   * Returns this rule with a limit on how many bodies one push can move, not counting the movers'
   * own bodies. For Sokoban it is 1. With 0, the movers move only into free cells, as the cars of
   * Rush Hour do. By default there is no limit.
   *
   * <p>The limit is for all the movers together. With a limit of 1, two movers that each push a
   * crate do not move.
   *
   * @throws IllegalArgumentException if {@code bodies} is negative
   */
  public Pusher<T> limit(int bodies) {
    Checks.checkAtLeast("bodies", bodies, 0);
    return new Pusher<>(options, this.bodies, bodies);
  }

  /**
   * Returns this rule with a topology. Each cell goes where its own step leads, so a portal may
   * split a body, and a full row on a wrapped board rotates.
   *
   * <p>A push is also blocked by a closed step, or if two cells would land in the same place. Links
   * are ignored. To keep a body whole across a wrapped edge, also give the topology to the
   * {@linkplain Grouping#topology grouping}. A grid of another size than the topology throws {@link
   * IllegalArgumentException}.
   *
   * @since 1.2
   */
  public Pusher<T> topology(Topology topology) {
    return new Pusher<>(options.withTopology(topology), bodies, limit);
  }

  /** Pushes from several cells at once. Movers that are empty and not fixed are ignored. */
  public PushResult<T> push(Grid<T> grid, Region movers, Direction toward) {
    IntList indexes = new IntList();
    Bits.forEach(
        PackedRegion.bitsOf("movers", movers, PackedGrid.from(grid).layout()), indexes::add);
    return pushFrom(grid, indexes.toArray(), toward);
  }

  /**
   * Pushes from one cell.
   *
   * @throws IndexOutOfBoundsException if it is off the grid
   */
  public PushResult<T> push(Grid<T> grid, Cell mover, Direction toward) {
    int index = PackedGrid.from(grid).layout().checkedIndex("mover", mover);
    return pushFrom(grid, new int[] {index}, toward);
  }

  private PushResult<T> pushFrom(Grid<T> grid, int[] movers, Direction toward) {
    Board<T> board = options.evaluate(grid, checkNotNull(toward, "toward is null"));

    LazyJoins joins =
        bodies == null
            ? LazyJoins.NONE
            : Bodies.movingToward(bodies, toward)
                .joinOnDemand(PackedGrid.from(grid), board.loose());
    Pushing<T> pushing = new Pushing<>(board, joins);
    Outcome<T> outcome = pushing.push(movers, options.passages(), limit);
    return new PushResult<>(
        outcome.applyTo(PackedGrid.from(grid)), outcome.moves(), pushing.pushed());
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
